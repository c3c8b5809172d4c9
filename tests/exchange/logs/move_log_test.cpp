#include "support/workspace.h"

namespace towerlab::test {
namespace {

using enum Table;

std::string log(std::string_view rows, std::string_view moreColumns = "") {
  return fmt::format("participant,trial,disks,from,to,pick_ms,place_ms,end_ms{}\n{}", moreColumns, rows);
}

ScoredSession only(const std::string& bytes, const LogOptions& options = {}) {
  const ReadLog read = readLog(bytes, options);
  EXPECT_EQ(read.sessions.size(), 1);
  return read.sessions.at(0);
}

TEST(MoveLog, TheWorkedExample) {
  const PressScript presses = scriptFrom(workedExamplePresses);
  std::string rows;
  for (std::size_t i = 0; i < presses.size(); i += 2) {
    rows += fmt::format("007,t,3,{},{},{},{},\n", pegName(*presses[i].input.peg),
                        pegName(*presses[i + 1].input.peg), presses[i].at.count(), presses[i + 1].at.count());
  }
  expectWorkedExample(only(log(rows), {.penaltyMoves = 1}));
}

TEST(MoveLog, WhatTheLogCannotSupportIsEmpty) {
  const std::string names = "solved planning_ms first_move_ms total_ms execution_ms pauses";
  EXPECT_EQ(values(only(log("p,t,1,A,C,,900,\n")), Trials, names),
            "solved=1 planning_ms=- first_move_ms=900 total_ms=900 execution_ms=- pauses=0");
  EXPECT_EQ(values(only(log("p,t,1,1,3,-1,NA,\n")), Trials, names),
            "solved=1 planning_ms=- first_move_ms=- total_ms=- execution_ms=- pauses=-");
  EXPECT_EQ(values(only(log("p,t,1,,,,,\n")), Trials, names),
            "solved=0 planning_ms=- first_move_ms=- total_ms=- execution_ms=- pauses=-");
  EXPECT_EQ(cells(only(log("p,t,2,A,B,,100,\np,t,,A,C,,,\np,t,,B,C,,9000,\n")), Moves, "latency_ms"),
            "100 - -");
}

TEST(MoveLog, ViolationsAreEmptyIfTheSourceDidNotRecordThem) {
  const auto scored = only(log("p,t,1,A,C,,,\n"), {.violationsUnrecorded = true});
  EXPECT_EQ(values(scored, Trials, "violations violations_peg_full"), "violations=- violations_peg_full=-");
  EXPECT_EQ(values(scored, Sessions, "violations violations_per_trial"),
            "violations=- violations_per_trial=-");
}

TEST(MoveLog, LogsOfTheSameProblemsAreOneFamily) {
  const auto family = [](std::string_view rows) { return only(log(rows)).session.protocol->family; };
  EXPECT_EQ(family("p,a,1,,,,,\np,b,2,,,,,\n"), family("q,x,2,,,,,\nq,y,1,,,,,\n"));
  EXPECT_NE(family("p,a,1,,,,,\n"), family("p,a,2,,,,,\n"));
}

TEST(MoveLog, AnUnsolvedTrialEndsAtItsEndOrItsLastTime) {
  const auto scored =
      only(log("p,a,2,A,B,100,200,9000\np,b,2,A,B,100,200,\np,b,,A,,700,,\np,c,2,,,,,5000\n"));
  EXPECT_EQ(cells(scored, Trials, "total_ms"), "9000 700 5000");
  EXPECT_EQ(cells(scored, Trials, "outcome"), "unsolved unsolved unsolved");
  EXPECT_EQ(cells(scored, Trials, "moves"), "1 1 0");
}

TEST(MoveLog, TimesThatRunBackwardsCostOnlyThatTrialItsTimes) {
  const std::string csv =
      log("p,a,2,A,B,100,500,\np,a,,A,C,400,900,\np,a,,B,C,100,200,\np,b,1,A,C,300,600,\n");
  EXPECT_THAT(readLog(csv).warnings, ElementsAre(HasSubstr("row 3: time runs backwards")));
  EXPECT_EQ(cells(only(csv), Trials, "total_ms"), "- 600");
  EXPECT_EQ(values(only(csv), Sessions, "moves planning_ms_mean time_per_move_ms"),
            "moves=4 planning_ms_mean=300 time_per_move_ms=600");
}

TEST(MoveLog, AttemptsAndRolesNeedOnlyStandOnTheirFirstRow) {
  const auto scored =
      only(log("p,1,1,A,B,,,,practice,\np,1,,B,C,,,,,\np,1,2,A,C,,,,test,1\n"
               "p,1,,A,B,,,,,2\np,1,,A,C,,,,,\np,1,,B,C,,,,,\n",
               ",role,attempt"));
  EXPECT_EQ(cells(scored, Trials, "role"), "practice test test");
  EXPECT_EQ(cells(scored, Trials, "moves"), "2 1 3");
  EXPECT_EQ(values(scored, Sessions, "trials trials_solved trials_passed"),
            "trials=1 trials_solved=0 trials_passed=1");
}

TEST(MoveLog, RowsPastTheLimitOfTrialsAreNotEachAFault) {
  std::string rows;
  for (int trial = 0; trial < maxTrials + 5000; ++trial) {
    rows += fmt::format("p,{},1,A,C\n", trial);
  }
  EXPECT_THAT(errorOf([&] { readLog("participant,trial,disks,from,to\n" + rows); }),
              testing::AllOf(testing::HasSubstr("row 10002: the session has more than the limit"),
                             testing::HasSubstr("and 80 more")));
}

TEST(MoveLog, SessionsAreToldApartByLabelOrElseByDay) {
  const auto sessions = [](std::string_view rows) {
    std::string text;
    for (const ScoredSession& scored : readLog(log(rows, ",session,date")).sessions) {
      const Session& session = scored.session;
      text += fmt::format("{}/{}/{} ", session.participant.code, session.label, session.date);
    }
    return text;
  };
  EXPECT_EQ(sessions("007,t,1,A,B,,,,pre,\n7,t,1,A,C,,,,pre,\n007,t,,B,C,,,,,\n007,t,1,A,C,,,,post,\n"),
            "007/pre/ 007/post/ 7/pre/ ");
  EXPECT_EQ(sessions("p,a,1,A,C,,,,,2026-01-01 23:59\np,b,1,A,C,,,,,2026-01-02 00:01\n"),
            "p//2026-01-01T23:59:00 ");
  EXPECT_EQ(sessions("NA,t,1,A,C,,,,,03/04/2026\nNA,t,1,A,C,,,,,25/04/2026\n"),
            "NA//2026-04-03 NA//2026-04-25 ");
}

TEST(MoveLog, AnErrorNamesTheRowAndTheCause) {
  for (const auto& [row, cause] : std::vector<std::pair<std::string, std::string>>{
           {"p,t,,C,A,,,", "peg C, which is empty"},
           {"p,t,,A,D,,,", "no peg D"},
           {"p,t,,A,left,,,", R"(to: "left" is not a peg)"},
           {"p,t,,,C,,,", "none under"},
           {"p,t,,A,C,soon,,", R"(pick_ms: "soon" is not a time)"},
           {"p,t,,A,C,1e400,,", "not a time"},
           {"p,t,,A,C,1700000000000,,", "limit of 24 hours"},
           {"p,t,3,A,C,,,", "problem differs"},
           {"p,u,,A,C,,,", "needs start and goal, or disks"},
           {"p,u,21,A,C,,,", "from 1 to 20"},
           {",t,,A,C,,,", "code is empty"},
           {"p,,,A,C,,,", "trial is missing"},
           {"p,t,,A,C,,,,,x", "has 10 cells"},
           {"p,t,,\"A,C,,,", "never closed"}}) {
    const std::string message = errorOf([&] { readLog(log("p,t,2,A,B,,,\n" + row)); });
    EXPECT_THAT(message, testing::StartsWith("row 3: "));
    EXPECT_THAT(message, HasSubstr(cause));
  }
  const auto refusal = [](const std::string& csv) { return errorOf([&] { only(csv); }); };
  EXPECT_THAT(refusal(log("p,t,1,A,C,,,\np,t,,C,A,,,\n")), HasSubstr("row 3: a move after the goal"));
  EXPECT_THAT(refusal(log("p,t,2,A,,,,\np,t,,A,B,,,\n")), HasSubstr("never put down"));
  EXPECT_THAT(refusal(log("p,t,2,A,B,,,\np,u,1,A,C,,,\np,t,2,A,C,,,\n")), HasSubstr("begins a second time"));
  EXPECT_THAT(refusal(log("p,t,1,A,C,,,,03/04/2026\n", ",date")), HasSubstr("--date-order"));
  EXPECT_THAT(refusal(log("")), HasSubstr("no rows"));
  EXPECT_THAT(refusal(log("", ",To")), HasSubstr("two columns named to"));
  EXPECT_THAT(refusal("participant,trial,disks,from\n"), HasSubstr("no column named to"));
  EXPECT_THAT(refusal(std::string("\x89PNG\0\0", 6)), HasSubstr("not a text file"));
}

TEST(MoveLog, HoweverItWasSavedItIsTheSameSession) {
  const std::string clean = log("Zoë,t,1,A,C,1800,12300,\n");
  std::string utf16 = "\xFF\xFE";
  for (const char letter : log("Zo\xEB,t,1,A,C,1800,12300,\n")) {
    utf16.append({letter, '\0'});
  }
  for (const std::string& variant : {
           "\xEF\xBB\xBF" + clean,
           utf16,
           log("Zoe\u0308,t,1,A,C,1800 ms,12300ms,\n"),
           log("Zoë , t ,1.0, a , 3 ,\"1,800\",12300.0"),
           std::string("Study 4\r\n\r\nParticipant;Trial;Disks;From;To;Pick (ms);Place ms;Note\r\n;;;\r\n"
                       "Zoë;t;1;A;C;1.800;12 300,0;\"a;\nb\"\r\n"),
           std::string(
               "to\tfrom\tdisks\ttrial\tparticipant\tplace_ms\tpick_ms\rC\tA\t1\tt\tZoë\t12300\t1800\r"),
       }) {
    EXPECT_EQ(only(variant).session.uuid, only(clean).session.uuid) << variant;
  }
  EXPECT_NE(only(log("Zoë,t,1,A,C,1800,12301,\n")).session.uuid, only(clean).session.uuid);
}

TEST(MoveLog, ALabelInAnotherCaseIsTheSameSession) {
  EXPECT_EQ(cells(only(log("p,a,1,A,C,,,,Pre\np,b,1,A,C,,,,pre\n", ",session")), Sessions, "trials"), "2");
}

TEST(MoveLog, OtherTimesShowThatAMarkIsDecimal) {
  EXPECT_EQ(values(only(log("p,t,1,A,C,812.250,1400.750,\n")), Trials, "planning_ms total_ms"),
            "planning_ms=812 total_ms=1401");
}

TEST(MoveLog, ItsUuidIsTheSameInEveryVersion) {
  // From the bytes that docs/reference/storage.md sets out, hashed by another program.
  EXPECT_EQ(only(log("p,t,1,A,C,300,600,\n")).session.uuid, "da3a64b5-3fc6-864e-9ed7-225c915618fe");
}

TEST(MoveLog, AMapNamesAnotherLayout) {
  LogOptions options;
  options.map.add("participant=Subj, trial=Item,from=src,to=from,place_ms=RT (s, total),unit=s,first_peg=0");
  const std::string csv = "Subj;Item;disks;src;from;RT (s, total)\nZoë;t;1;0;2;1,800\n";
  EXPECT_EQ(only(csv, options).session.uuid, only(log("Zoë,t,1,A,C,,1800,\n")).session.uuid);
  options.map.add("pick_ms=Lift");
  EXPECT_THAT(errorOf([&] { readLog(csv, options); }), HasSubstr(R"(no column named "Lift")"));
  EXPECT_THAT(errorOf([&] { options.map.add("colour=x"); }), HasSubstr("not one of unit"));
  EXPECT_THAT(errorOf([&] { readLog(csv); }), HasSubstr("--map names the columns"));
}

TEST(MoveLog, EachGuessIsStated) {
  const auto assumed = [](const std::string& csv) { return readLog(csv).assumptions; };
  EXPECT_THAT(assumed(log("p,t,1,A,C,300,600,,2026-03-04\n", ",date")), ElementsAre());

  EXPECT_THAT(assumed(log("p,t,1,A,C,,1.5,\n")), ElementsAre(HasSubstr("rounded")));

  EXPECT_THAT(assumed(log("p,t,1,A,C,,,,03/04/2026\nq,t,1,A,C,,,,04/25/2026\n", ",date")),
              ElementsAre(HasSubstr("month first")));
}

TEST(MoveLog, TheFirstTwentyErrorsAreListedAndNoneThatOnlyFollowsFromAnother) {
  std::string rows;
  for (int person = 0; person < 25; ++person) {
    rows += fmt::format("p{0},t,2,A,?,,,\np{0},t,,B,C,,,\n", person);
  }
  const QStringList lines = QString::fromStdString(errorOf([&] { readLog(log(rows)); })).split('\n');
  ASSERT_EQ(lines.size(), 21);
  EXPECT_THAT(lines[19].toStdString(), testing::StartsWith(R"(row 40: to: "?")"));
  EXPECT_THAT(lines[20].toStdString(), testing::StartsWith("and 5 more"));
}

TEST(MoveLog, SkippingLeavesOutWholeSessionsAndListsThem) {
  const ReadLog read = readLog(log("p,a,1,A,C,,,,pre\np,b,1,B,C,,,,pre\np,a,1,A,C,,,,post\nq,a,1,A,B,,,,"
                                   "pre\n,a,,B,C,,,,pre\nq,b,1,A,C,,,,pre\nr,a,1,A,C,,,,pre\n",
                                   ",session"),
                               {.skipsBad = true});
  ASSERT_EQ(read.sessions.size(), 2);
  EXPECT_EQ(read.sessions[0].session.label + read.sessions[1].session.participant.code, "postr");
  EXPECT_THAT(read.leftOut, ElementsAre(HasSubstr(R"(the session "pre" of "p" (row 3: a move from peg B)"),
                                        HasSubstr(R"(all of "q" (row 6: )")));
  EXPECT_THAT(errorOf([] { readLog(log("p,b,1,B,C,,,\n"), {.skipsBad = true}); }), HasSubstr("row 2"));
}

TEST(MoveLog, ALongOneIsReadTheSameWhereverItsPiecesEnd) {
  // Several megabytes, with two people's rows mixed, and characters and quoted line breaks across every
  // boundary.
  std::string csv = log("", ",note");
  constexpr int moves = 30'000;
  for (int move = 0; move < moves; ++move) {
    for (const char* code : {"研究", "ë"}) {
      csv += fmt::format(
          "{},t,3,{},,{},,\"{}\r\n\"\"\"\r\n", code, move % 2 == 0 ? "A,B" : "B,A", 100 * move,
          "研究研究研究研究研究研究研究研究研究研究研究研究研究研究研究研究研究研究研究研究研究研究");
    }
  }
  const ReadLog read = readLog(csv);
  ASSERT_EQ(read.sessions.size(), 2);
  EXPECT_THAT(read.assumptions, ElementsAre(HasSubstr("ignored the columns \"note\"")));
  for (const ScoredSession& scored : read.sessions) {
    EXPECT_EQ(values(scored, Trials, "moves revisits total_ms"),
              "moves=30000 revisits=29999 total_ms=2999900");
  }
}

TEST(MoveLog, Dates) {
  for (const auto& [text, iso] : std::vector<std::pair<std::string, std::string>>{
           {"2026/3/4", "2026-03-04"},
           {"04.03.2026", "2026-03-04"},
           {"3/25/26", "2026-03-25"},
           {"March 4th, 2026", "2026-03-04"},
           {"04-Mar-26", "2026-03-04"},
           {"4 Oct 2026 12:05 am", "2026-10-04T00:05:00"},
           {"2026-03-04T10:15:30.5Z", "2026-03-04T10:15:30+00:00"},
           {"2026-03-04 10:15:30-0530", "2026-03-04T10:15:30-05:30"}}) {
    EXPECT_EQ(parseDate(text, std::nullopt).iso, iso);
  }
  EXPECT_EQ(parseDate("03/04/2026", DateOrder::MonthFirst).iso, "2026-03-04");
  EXPECT_EQ(parseDate("1970-01-01T01:00:01+01:00", std::nullopt).instant, Instant(Millis(1000)));
  EXPECT_THAT(errorOf([] { parseDate("2026-02-30", std::nullopt); }), HasSubstr("not a date"));
}

}  // namespace
}  // namespace towerlab::test
