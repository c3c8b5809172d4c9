#include <nlohmann/json.hpp>

#include "protocol/json_reading.h"
#include "support/logs.h"
#include "support/workbooks.h"

namespace towerlab::test {
namespace {

class Layouts : public Logs {
 protected:
  void put(const std::string& name, std::string_view text) const {
    QDir().mkpath(QFileInfo(QString::fromStdString(path(name))).path());
    write(name, text);
  }

  /// Those columns of each trial, with spaces between them.
  std::vector<std::string> scored(std::vector<std::string> arguments, const std::string& names) const {
    arguments.insert(arguments.begin(), "score");
    Columns trials = columnsIn(output(arguments));
    std::vector<std::string> rows(trials["participant"].size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
      for (const QString& name : QString::fromStdString(names).split(' ')) {
        const std::string& cell = trials.at(name.toStdString()).at(row);
        rows[row] += (rows[row].empty() ? "" : " ") + (cell.empty() ? "-" : cell);
      }
    }
    return rows;
  }
};

constexpr auto factoryJson = R"([{"trial_id": "instruction", "rt": 900},
    {"trial_id": "to_hand", "exp_stage": "test", "problem_id": 4, "rt": 1500, "mouse_click": "tol_peg_2",
     "current_position": [[1, 2, 0], [0, 0], [0]], "target": [[1, 2, 0], [0, 0], [3]]},
    {"trial_id": "to_board", "exp_stage": "test", "problem_id": 4, "rt": 250, "mouse_click": "tol_peg_3",
     "current_position": [[1, 2, 0], [0, 0], [3]], "target": [[1, 2, 0], [0, 0], [3]]}])";

TEST_F(Layouts, ExperimentFactorysOwnFilesAreNamedAfterTheirPeople) {
  put("own/anna.csv",
      "trial_id,exp_stage,problem_id,rt,mouse_click,current_position,target\n"
      "to_hand,test,4,1500,tol_peg_2,\"1,2,0,0,0,0\",\"1,2,0,0,0,3\"\nto_board,test,4,250,tol_peg_3,\"1,2,0,"
      "0,0,3\",\"1,2,0,0,0,3\"\n");
  put("own/bo.json", Json{{"data", factoryJson}}.dump());
  put("own/cy.json", factoryJson);
  EXPECT_THAT(
      scored({"own"}, "participant start solved planning_ms total_ms"),
      ElementsAre("anna [1 2][3][] 1 1500 1750", "bo [1 2][3][] 1 1500 1750", "cy [1 2][3][] 1 1500 1750"));
  EXPECT_THAT(typed(factoryJson, {"score", "-"}).err, HasSubstr("standard input has none"));
}

TEST_F(Layouts, AWorkbookIsReadLikeAFolderOfItsSheets) {
  const std::string head = "participant,trial,disks,from,to,place_ms\n";
  const auto rows = [](const std::string& csv) { return rowsOfCsv(QString::fromStdString(csv)); };
  put("study.xlsx", workbookOf({{"Notes", rows("Collected in March")},
                                {"Moves", rows("A title\n\n" + head + "007,1,1,A,C,900")},
                                {"People", rows("id,Age (years)\n007,64")}}));
  EXPECT_THAT(scored({"study.xlsx", "--table", "sessions"}, "participant age_years"), ElementsAre("007 64"));
  EXPECT_THAT(cli({"score", "study.xlsx"}).err, HasSubstr(R"(study.xlsx, sheet "Notes": skipped)"));

  put("bad.xlsx", workbookOf({{"A", rows(head + "1,1,1,A,C,900")}, {"B", rows(head + "\n2,1,1,B,C,900")}}));
  EXPECT_THAT(cli({"score", "bad.xlsx"}).err, HasSubstr(R"(bad.xlsx, sheet "B": row 3: a move from peg B)"));
  put("lazy.xlsx", workbookOf({{"A", rows(head + "1,1,1,A,C,900") + "<row><c><f>A2</f></c></row>"}}));
  EXPECT_THAT(cli({"score", "lazy.xlsx"}).err,
              HasSubstr("row 3: the formula in column 1 was never calculated"));

  put("each.xlsx",
      workbookOf({{"P1", rows("trial,from,to\n1,A,C")}, {"P2", rows("trial,from,to\n1,A,B\n1,B,C")}}));
  put("problems.xlsx", workbookOf({{"Problems", rows("trial,disks\n1,1")}}));
  EXPECT_THAT(scored({"each.xlsx", "--map", "participant=@sheet", "--problems", "problems.xlsx"},
                     "participant moves"),
              ElementsAre("P1 1", "P2 2"));
  EXPECT_THAT(cli({"score", "study.xlsx", "--problems", "each.xlsx"}).err,
              HasSubstr(R"(several sheets ("P1", "P2"))"));
}

TEST_F(Layouts, AnExportedWorkbookAmongTheLogsIsPassedOver) {
  put("logs/a.csv", "participant,trial,disks,from,to\n1,1,1,A,C\n");
  output({"score", "logs", "--output", "logs/scores.xlsx", "--format", "xlsx"});
  const ProgramResult again = cli({"score", "logs"});
  EXPECT_EQ(again.out, output({"score", "logs/a.csv"}));
  EXPECT_THAT(again.err, HasSubstr("scores.xlsx: skipped"));
}

TEST_F(Layouts, OneCodeAtTwoSitesIsNotTakenForOnePersonUnasked) {
  const std::string log = "participant,trial,disks,from,to,place_ms\nP1,1,1,A,C,";
  for (const std::string kind : {"site", "wave"}) {
    put(fmt::format("{0}s/{0}1/P1.csv", kind), log + "900\n");
    put(fmt::format("{0}s/{0}2/P1.csv", kind), log + "800\n");
  }
  EXPECT_THAT(cli({"score", "sites"}).err, HasSubstr("two sites may have given to different people"));
  EXPECT_THAT(scored({"sites", "--same-people"}, "total_ms"), ElementsAre("900", "800"));
  EXPECT_THAT(scored({"waves"}, "total_ms"), ElementsAre("900", "800"));
}

TEST_F(Layouts, SecondsAreNoticedWhereEveryTrialHasOneMove) {
  put("one.csv", "participant,trial,disks,from,to,place_ms\nP1,1,1,A,C,1.5\nP1,2,1,A,C,1.25\nP1,3,1,A,C,2\n");
  EXPECT_THAT(cli({"score", "one.csv"}).err, HasSubstr("too fast for milliseconds"));
  EXPECT_THAT(scored({"one.csv", "--map", "unit=s"}, "total_ms"), ElementsAre("1500", "1250", "2000"));
}

std::string wardRows(const std::string& code, int trials, bool isCutShort) {
  std::string text =
      "trial_id\texp_stage\tproblem_id\tcondition\tresponse_time\tcurrent_position\tstart_state\tgoal_"
      "state\tworker_id\n";
  const auto add = [&](const char* kind, const char* stage, int problem, const char* seconds,
                       const char* board) {
    text += fmt::format("{}\t{}\t{}.0\tflat\t{}\t{}\t1,2,3,0,0,0,0,0,0\t1,2,0,0,0,0,3,0,0\t{}\n", kind, stage,
                        problem, seconds, board, code);
  };
  for (int trial = -1; trial < trials; ++trial) {
    const char* stage = trial < 0 ? "practice" : "test";
    add("to_hand", stage, std::max(trial, 0), "1.250", "1,2,0,0,0,0,0,0,0");
    add("to_board", stage, std::max(trial, 0), "0.5", "1,2,0,0,0,0,3,0,0");
    add("feedback", stage, std::max(trial, 0), "n/a", "n/a");
  }
  if (isCutShort) {
    add("to_hand", "test", trials, "2.0", "1,2,0,0,0,0,0,0,0");
    add("to_board", "test", trials, "n/a", "1,2,0,0,0,0,0,0,0");
  }
  return text;
}

TEST_F(Layouts, ABidsFolderOfWardAndAllportsTaskGivesWholeSessionsWithAges) {
  put("set/sub-a/ses-1/func/sub-a_ses-1_task-x_events.tsv", wardRows("a", 3, false));
  put("set/sub-b/ses-2/func/sub-b_ses-2_task-x_events.tsv", wardRows("b", 1, true));
  put("set/sub-b/ses-2/func/sub-b_ses-2_task-stroop_events.tsv",
      "onset\ttrial_id\tresponse_time\tworker_id\n1\tstim\t0.5\tb\n");
  put("set/participants.tsv", "participant_id\tAge (years)\tGender\nsub-a\t30.0\tFemale\nsub-b\t89+\tMale\n");
  EXPECT_THAT(
      scored({"set", "--table", "sessions"},
             "participant label status trials trials_optimal planning_ms age_years sex protocol_family"),
      ElementsAre("a ses-1 completed 3 3 3750 30 female imported-ward-allport",
                  "b ses-2 completed 1 1 1250 - male imported-ward-allport"));
  EXPECT_EQ(scored({"set"}, "role trial condition total_ms violations").at(1), "test 0 flat 1750 -");
  EXPECT_THAT(cli({"import", "--db", "study.db", "set"}).err,
              HasSubstr("89+ or 20-25 is taken as not known"));
  EXPECT_THAT(column("study.db", "age_years"), ElementsAre("30", ""));
}

TEST_F(Layouts, JsPsychNeedsItsPegsAndIsNotBelievedOnWhatIsOptimal) {
  const std::string boards =
      R"("start_state": [["red", "green"], ["blue"], []], "goal_state": [["red"], ["blue"], ["green"]], "subject": 7)";
  put("log.json", fmt::format(R"([{{"trial_type": "instructions", "subject": 7}},
      {{{0}, "final_state": [["red"], ["blue"], ["green"]], "num_moves": 1, "optimal": false, "rt": 1202,
       "moves": [{{"from": 0, "to": 2, "ball": "green", "time": 1200.6}}]}},
      {{{0}, "final_state": [["red", "green"], ["blue"], []], "num_moves": 0, "optimal": false, "rt": 9000, "moves": []}}])",
                              boards));
  EXPECT_THAT(refusal({"score", "log.json"}), HasSubstr("--puzzle london"));
  EXPECT_THAT(scored({"log.json", "--puzzle", "london"},
                     "participant trial start optimal total_ms planning_ms violations"),
              ElementsAre("7 1 [3 2][1][] 1 1201 - -", "7 2 [3 2][1][] 0 9000 - -"));
  EXPECT_THAT(cli({"score", "log.json", "--puzzle", "london"}).err, HasSubstr("is said not to be optimal"));
}

TEST_F(Layouts, PeblsPointsAreTheRiseInItsScore) {
  put("tol-p.csv",
      "sub,trial,current,end,step,reset,tries,trialtime\n"
      "p,1,|21|3||,|2|3|1|,0,0,1,0\np,1,|2|3|1|,|2|3|1|,1,0,1,900\n"
      "p,2,|21|3||,|2|31||,0,0,1,0\np,2,|2|3|1|,|2|31||,1,1,1,800\np,2,|21|3||,|2|31||,0,0,2,0\np,2,|2|31||,|"
      "2|31||,1,0,2,700\n");
  put("tol-summary-p.csv",
      "sub,trial,shortest,startconf,endconf,success,tries,score\n"
      "p,1,1,|21|3||,|2|3|1|,1,1,3\np,2,1,|21|3||,|2|31||,0,1,4\np,2,1,|21|3||,|2|31||,1,2,6\n");
  EXPECT_THAT(scored({"tol-p.csv"}, "points"), ElementsAre("3", "0", "2"));
  output({"import", "--db", "study.db", "tol-p.csv"});
  EXPECT_THAT(column("study.db", "points"), ElementsAre("5"));
}

TEST_F(Layouts, CodesAndSessionsComeFromNamesAndProblemsFromATable) {
  for (const char* name : {"logs/north/sub-01_pre.csv", "logs/south/sub-02_post.csv"}) {
    put(name, "item,from,to\n1.0,A,C\n2,A,B\n");
  }
  put("logs/problems.csv",
      "trial,start,goal,role,level,condition\n1,[1][][],[][][1],practice,,\n2,[1][][],[][1][],,4,near\n");
  put("logs/people.tsv", "participant_id\tage\nsub-01\t20-25\nsub-02\t44\n");
  const auto with = [](std::vector<std::string> more) {
    more.insert(more.end(), {"logs", "--map", "trial=item", "--problems", "logs/problems.csv"});
    return more;
  };
  EXPECT_THAT(scored(with({"--names", "sub-{participant}_{session}", "--table", "sessions"}),
                     "participant label age_years trials_solved"),
              ElementsAre("01 pre - 1", "02 post 44 1"));
  EXPECT_THAT(
      scored(with({"--map", "participant=@folder,session=@file"}), "participant role level condition"),
      ElementsAre("north practice - -", "north test 4 near", "south practice - -", "south test 4 near"));
  EXPECT_THAT(refusal({"score", "logs/north/sub-01_pre.csv", "--map", "trial=item"}),
              testing::AllOf(HasSubstr("seems to be a move log"), HasSubstr("participant=@file")));
  EXPECT_THAT(refusal({"score", "logs/north", "--map", "trial=item", "--names", "P{participant}",
                       "--problems", "classic"}),
              HasSubstr("does not fit the pattern"));
  put("more.csv", "participant,trial,from,to\np,9,A,C\n");
  EXPECT_THAT(refusal({"score", "more.csv", "--problems", "logs/problems.csv"}),
              HasSubstr(R"(trial "9" is not among the problems)"));
}

TEST_F(Layouts, ProblemsCanComeFromAProtocol) {
  put("mine.json",
      protocolJson(
          R"({"id": "warm", "role": "practice", "trials": [{"id": "1", "disks": 1}]}, {"id": "real", "trials": [{"id": "1", "disks": 2}]})"));
  put("log.csv", "participant,block,trial,from,to\np,warm,1,A,C\np,real,1,A,B\np,,1,A,C\np,,1,B,C\n");
  EXPECT_THAT(scored({"log.csv", "--problems", "mine.json"}, "block role moves solved"),
              ElementsAre("warm practice 1 1", "real test 3 1"));
  put("bare.csv", "participant,trial,from,to\np,1,A,C\n");
  EXPECT_THAT(refusal({"score", "bare.csv", "--problems", "mine.json"}), HasSubstr("several trials called"));
}

TEST_F(Layouts, ClicksPositionsAndMovesOfOneTrialGiveTheSameScores) {
  const std::string columns = "moves optimal first_move_ms total_ms";
  put("moves.csv",
      "participant,trial,disks,from,to,pick_ms,place_ms\np,t,2,L,M,1000,200\np,t,,L,R,300,400\np,t,,M,R,500,"
      "600\n");
  put("clicks.csv",
      "participant,trial,disks,side,rt\np,t,2,r,400\np,t,,l,600\np,t,,m,200\np,t,,l,300\np,t,,r,400\np,t,,m,"
      "500\np,t,,r,600\n");
  put("boards.csv",
      "participant,trial,goal,board,at\np,t,[][][2 1],[2 "
      "1][][],\np,t,,[2][1][],1200\np,t,,[2][1][],1300\np,t,,[][1][2],1900\np,t,,[][][2 1],3000\n");
  put("clicks.txt", "peg=side\r\ntime_ms=rt\r\n\r\nclock=previous\r\npegs=L/M/R\r\n");
  EXPECT_THAT(scored({"moves.csv", "--map", "pegs=L/M/R,clock=previous"}, columns),
              ElementsAre("3 1 1200 3000"));
  EXPECT_THAT(scored({"clicks.csv", "--map", "clicks.txt"}, columns + " planning_ms violations"),
              ElementsAre("3 1 1200 3000 1000 0"));
  EXPECT_THAT(
      scored({"boards.csv", "--map", "position=board,time_ms=at"}, columns + " planning_ms violations"),
      ElementsAre("3 1 1200 3000 - -"));
  EXPECT_THAT(refusal({"score", "clicks.csv", "--map", "peg=sied"}),
              testing::AllOf(HasSubstr("a log of clicks"), HasSubstr(R"(is it "side"?)")));
  put("leap.csv", "participant,trial,disks,position\np,t,2,[][][2 1]\n");
  EXPECT_THAT(refusal({"score", "leap.csv"}), HasSubstr("row 2: no legal move"));
}

TEST_F(Layouts, TimesThatCountFromTheRowBeforeAreNotTakenForOthers) {
  std::string log = "participant,trial,disks,from,to,place_ms\n";
  for (const char* trial : {"a", "b"}) {
    log += fmt::format("p,{0},2,A,B,2000\np,{0},2,A,C,700\np,{0},2,B,C,800\n", trial);
  }
  put("log.csv", log);
  EXPECT_THAT(refusal({"score", "log.csv"}), HasSubstr("clock=previous"));
  EXPECT_THAT(scored({"log.csv", "--map", "clock=previous"}, "total_ms"), ElementsAre("3500", "3500"));
}

TEST_F(Layouts, ALastRowWithOnlyATimeEndsAnUnsolvedTrial) {
  put("clicks.csv",
      "participant,trial,disks,peg,time_ms\np,1,2,A,1000\np,1,2,B,500\np,1,2,,18500\np,2,2,,20000\n");
  EXPECT_THAT(scored({"clicks.csv", "--map", "clock=previous"}, "moves total_ms"),
              ElementsAre("1 20000", "0 20000"));
}

TEST_F(Layouts, TheRowThatShowsTheStartIsTheOnset) {
  put("boards.csv",
      "participant,trial,goal,position,time_ms\n"
      "p,1,[][][1],[1][][],50000\np,1,,[][][1],51900\n"
      "p,2,[][][1],[1][][],60000\np,2,,[][1][],61200\np,2,,[][1][],80000\n");
  EXPECT_THAT(scored({"boards.csv"}, "first_move_ms total_ms"), ElementsAre("1900 1900", "1200 20000"));
  EXPECT_THAT(scored({"boards.csv", "--map", "clock=session"}, "first_move_ms"), ElementsAre("1900", "1200"));
}

TEST_F(Layouts, RunsAndDaysInOneFileAreSessionsOfTheirOwn) {
  const auto trial = [](const std::string& more) {
    return R"({"subject": 7, "start_state": [["red"], [], []], "goal_state": [[], ["red"], []], "final_state": [[], ["red"], []],
  "num_moves": 1, "moves": [{"from": 0, "to": 1, "time": 900}], )" +
           more + "}";
  };
  put("runs.json",
      fmt::format("[{0}, {1}, {0}]", trial(R"("trial_index": 1)"), trial(R"("trial_index": 2)")));
  EXPECT_THAT(scored({"runs.json", "--puzzle", "london"}, "visit trial"), ElementsAre("1 1", "1 2", "2 1"));
  put("days.json",
      fmt::format("[{}, {}]", trial(R"("date": "2026-03-04")"), trial(R"("date": "2026-09-09")")));
  EXPECT_THAT(scored({"days.json", "--puzzle", "london", "--table", "sessions"}, "visit date"),
              ElementsAre("1 2026-03-04", "2 2026-09-09"));
  const std::string run =
      "to_hand,4,1500,1500,tol_peg_2,\"1,2,0,0,0,0\",\"1,2,0,0,0,3\"\nto_board,4,250,1750,tol_peg_3,\"1,2,0,"
      "0,0,3\",\"1,2,0,0,0,3\"\n";
  put("anna.csv", "trial_id,problem_id,rt,time_elapsed,mouse_click,current_position,target\n" + run + run);
  EXPECT_THAT(scored({"anna.csv"}, "visit attempt total_ms"), ElementsAre("1 1 1750", "2 1 1750"));
}

TEST_F(Layouts, TwoRunsOfWardAndAllportsTaskInOneFileAreTwoSessions) {
  const std::string run =
      "to_hand;0;2.5;1.5;1,2,0,0,0,0,0,0,0;1,2,3,0,0,0,0,0,0;1,2,0,0,0,0,3,0,0\n"
      "to_board;0;3;0.5;1,2,0,0,0,0,3,0,0;1,2,3,0,0,0,0,0,0;1,2,0,0,0,0,3,0,0\nfeedback;0;4;;;;\n";
  put("anna.csv",
      "trial_id;problem_id;onset;response_time;current_position;start_state;goal_state\n" + run + run);
  EXPECT_THAT(scored({"anna.csv"}, "visit attempt counted total_ms"),
              ElementsAre("1 1 1 2000", "2 1 1 2000"));
}

TEST_F(Layouts, AFilesNameDoesNotMakeOnePersonOfSeveral) {
  put("all.csv", "Subject,trial,disks,from,to\na,1,1,A,C\nb,2,1,A,C\n");
  EXPECT_THAT(refusal({"score", "all.csv", "--map", "participant=@file"}),
              HasSubstr(R"(column has "a", "b")"));
}

TEST_F(Layouts, TheKindOfRowIsTheOneAskedForAndNoSlipMakesAnother) {
  put("both.csv", "participant,trial,disks,from,to,side,place_ms\np,1,1,,,A,700\np,1,1,,,C,900\n");
  EXPECT_THAT(scored({"both.csv", "--map", "peg=side"}, "solved total_ms"), ElementsAre("1 900"));
  put("slip.csv", "participant,trial,disks,from,too,peg\np,1,1,A,C,A\n");
  EXPECT_THAT(refusal({"score", "slip.csv"}), HasSubstr("no column named to"));
}

TEST_F(Layouts, AListNeedNotNameItsCodesAsTheLogsDo) {
  put("list.csv", "participant_id,sex\np,F\n");
  put("moves.csv", "Proband,trial,disks,from,to\np,1,1,A,C\n");
  EXPECT_THAT(scored({"moves.csv", "list.csv", "--table", "sessions", "--map", "participant=Proband"}, "sex"),
              ElementsAre("female"));
}

TEST_F(Layouts, JsPsychKeepsRolesAndNeedsCodesOnlyOnItsOwnRows) {
  put("log.json",
      R"([{"trial_type": "instructions"}, {"subject": 7, "role": "motor", "start_state": [["red"], [], []],
  "goal_state": [[], ["red"], []], "final_state": [[], ["red"], []], "num_moves": 1, "moves": [{"from": 0, "to": 1}]},
  {"subject": 7, "start_state": [["red"], [], []], "goal_state": [[], ["red"], []], "final_state": [["red"], [], []],
  "num_moves": 0, "moves": []}])");
  EXPECT_THAT(scored({"log.json", "--puzzle", "london"}, "participant role"),
              ElementsAre("7 motor", "7 test"));
}

TEST_F(Layouts, BlocksLevelsConditionsAndVariablesComeAlong) {
  put("study.json", R"({"variables": [{"name": "dose", "type": "number"}], )" + twoDisks("").substr(1));
  put("log.csv",
      "participant,block,trial,level,condition,dose,disks,from,to\np,one,1,2,None,5,1,A,C\np,two,1,3,noise,5,"
      "1,A,B\n");
  EXPECT_THAT(scored({"log.csv", "--variables", "study.json"}, "block trial level condition dose solved"),
              ElementsAre("one 1 2 None 5 1", "two 1 3 noise 5 0"));
  output({"import", "--db", "study.db", "log.csv", "--variables", "study.json"});
  EXPECT_THAT(column("study.db", "dose"), ElementsAre("5"));
  put("words.csv", "participant,trial,level,disks,from,to\np,1,easy,1,A,C\n");
  EXPECT_THAT(cli({"score", "words.csv"}).err, HasSubstr(R"(ignored the columns "level")"));
}

TEST_F(Layouts, ANameIsSuggestedOnlyIfItIsClose) {
  put("near.csv", "participant,trial,disks,form,to\np,1,1,A,C\n");
  put("far.csv", "participant,trial,disks,source,to\np,1,1,A,C\n");
  EXPECT_THAT(refusal({"score", "near.csv"}), HasSubstr(R"(no column named from (is it "form"?))"));
  EXPECT_THAT(refusal({"score", "far.csv"}),
              testing::AllOf(HasSubstr("no column named from"), testing::Not(HasSubstr("is it"))));
  EXPECT_THAT(errorOf([] { protocolFrom(twoDisks(R"("remarks": 1)")); }),
              testing::AllOf(HasSubstr("unknown key"), testing::Not(HasSubstr("did you mean"))));
}

TEST_F(Layouts, AMappingsDecimalCommaDoesNotChangeAWorkbooksNumbers) {
  put("a.xlsx", workbookOf({{"A", rowsOfCsv("participant,trial,disks,from,to,place_ms\np,1,1,A,C,1.234")}}));
  EXPECT_THAT(scored({"a.xlsx", "--map", "unit=s,decimal=comma"}, "total_ms"), ElementsAre("1234"));
}

TEST_F(Layouts, BothTimesOfARowMayCountFromTheRowBefore) {
  put("a.csv",
      "participant,trial,disks,from,to,pick_ms,place_ms\n"
      "p,t,2,A,B,2000,2500\np,t,,A,C,700,1100\np,t,,B,C,600,900\n");
  EXPECT_THAT(scored({"a.csv", "--map", "clock=previous"}, "planning_ms first_move_ms total_ms"),
              ElementsAre("2000 2500 4500"));
  EXPECT_THAT(cli({"score", "a.csv", "--map", "clock=previous"}).err, HasSubstr("both taken to count"));
}

TEST_F(Layouts, SignsOfAWrongGoalOrUnitOrAnIgnoredColumnAreNoted) {
  const std::string head = "participant,trial,from,to,place_ms\n";
  put("problems.csv", "trial,disks,Type\n1,1,practice\n2,1,test\n3,1,test\n");
  put("b.csv", head + "p,1,A,B,900\np,2,A,B,800\np,3,A,B,700\n");
  put("c.csv", head + "p,1,A,C,900\np,2,A,B,800\np,3,A,B,700\n");
  EXPECT_THAT(cli({"score", "b.csv", "--problems", "problems.csv", "--map", "unit=s"}).err,
              testing::AllOf(HasSubstr("no trial was solved"), HasSubstr("check the unit"),
                             HasSubstr(R"("Type" in the table of problems)")));
  EXPECT_THAT(cli({"score", "c.csv", "--problems", "problems.csv"}).err,
              testing::Not(testing::AnyOf(HasSubstr("no trial was solved"), HasSubstr("check the unit"))));
}

TEST_F(Layouts, AListMayCallItsCodesSubjectId) {
  put("a.csv", "participant,trial,disks,from,to\n007,1,1,A,C\n");
  put("people.csv", "Subject ID,Age (years)\n007,64\n");
  EXPECT_THAT(scored({"a.csv", "people.csv", "--table", "sessions"}, "age_years"), ElementsAre("64"));
}

TEST_F(Layouts, ATrialOfNAIsMissingLikeAnEmptyOne) {
  for (const std::string trial : {"", "NA", "#N/A"}) {
    put("a.csv", "participant,trial,disks,from,to\np," + trial + ",2,A,B\np,1,2,A,C\n");
    EXPECT_THAT(refusal({"score", "a.csv"}), HasSubstr("row 2: the trial is missing"));
  }
}

TEST_F(Layouts, AWorkbookThatCannotBeOpenedStopsAFolder) {
  writeLog("logs/a.csv", rowsOf("p", "", "s"));
  put("logs/Thumbs.db", "\xD0\xCF\x11\xE0");
  put("logs/~$old.xls", "\xD0\xCF\x11\xE0");
  EXPECT_THAT(scored({"logs"}, "participant"), ElementsAre("p"));
  put("logs/old.XLS", "\xD0\xCF\x11\xE0");
  EXPECT_THAT(refusal({"score", "logs"}), HasSubstr("old.XLS: an old Office file"));
}

TEST_F(Layouts, TheOutputReplacesNoInput) {
  put("a.csv", "participant,trial,from,to\np,1,A,C\n");
  put("bad.csv", "participant,trial,from\n");
  put("problems.csv", "trial,disks\n1,1\n");
  const auto before = files();
  for (const char* name : {"problems.csv", "bad.csv"}) {
    EXPECT_THAT(
        refusal({"score", "a.csv", "bad.csv", "--skip-bad", "--problems", "problems.csv", "--output", name}),
        HasSubstr("choose another file"));
  }
  EXPECT_EQ(files(), before);
}

TEST_F(Layouts, OfTwoExportsOfASessionTheCorrectedOneHolds) {
  addPerson("study.db", "p");
  output({"export", "--db", "study.db", "--format", "json", "--output", "early.json"});
  output({"correct", "session", "--db", "study.db", "--participant", "p", "--session", "1", "--date",
          "2026-02-02", "--reason", "clock"});
  output({"export", "--db", "study.db", "--format", "json", "--output", "late.json"});
  EXPECT_THAT(scoredSessions({"early.json", "late.json"})["date"], ElementsAre("2026-02-02"));
  EXPECT_THAT(scoredSessions({"late.json", "early.json"})["date"], ElementsAre("2026-02-02"));
}

}  // namespace

}  // namespace towerlab::test
