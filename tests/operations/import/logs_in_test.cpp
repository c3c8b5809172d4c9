#include <QDir>

#include "support/workspace.h"

namespace towerlab::test {
namespace {

class LogsIn : public Workspace {
 protected:
  static std::string oneMove(const std::string& code, const std::string& date) {
    return fmt::format("participant,date,trial,disks,from,to\n{},{},t,1,A,C\n", code, date);
  }
  ProgramResult shell(const std::string& command) const {
    return run("bash", {"-o", "pipefail", "-c", command, CLI_PROGRAM});
  }
};

TEST_F(LogsIn, AFolderGzipAndStandardInputAreReadByTheirContent) {
  QDir().mkpath(QString::fromStdString(path("logs/old")));
  write("logs/b.csv", oneMove("p", "2026-05-01"));
  write("logs/notes.txt", "Nothing to score.\n");
  write("early", oneMove("p", "2026-01-01"));
  write("late.csv", oneMove("p", "2026-09-01"));
  const ProgramResult result =
      shell(R"(gzip <early >logs/old/a.dat; gzip <late.csv | "$0" score - logs late.csv --table sessions)");
  EXPECT_THAT(columnsIn(result.out)["date"], ElementsAre("2026-01-01", "2026-05-01", "2026-09-01"));
  EXPECT_THAT(columnsIn(result.out)["visit"], ElementsAre("1", "2", "3"));
  EXPECT_EQ(
      result.err,
      "warning: logs/notes.txt: skipped, because it is not a log\nwarning: late.csv: left out 1 session "
      "already read\n");
  EXPECT_THAT(shell(R"(gzip <early | head -c 40 | "$0" score -)").err, HasSubstr("cut short"));
  EXPECT_THAT(shell(R"(yes | head -c 99999999 | gzip | "$0" score -)").err, HasSubstr("400 times its size"));
}

TEST_F(LogsIn, JoinedGzipPartsAreAllReadOrRefused) {
  write("first", "participant,trial,disks,from,to\np,t,1,A,B\n");
  write("rest", "p,t,1,B,C\n");
  const auto scored = [this](const std::string& secondPart) {
    return shell("{ gzip <first; " + secondPart + R"(; } | "$0" score - --table moves)");
  };
  EXPECT_THAT(columnsIn(scored("gzip <rest").out)["to"], ElementsAre("B", "C"));
  EXPECT_THAT(scored("gzip <rest | tail -c +2").err, HasSubstr("its gzip data is damaged"));
  EXPECT_THAT(scored("cat rest").err, HasSubstr("its gzip data is damaged"));
}

TEST_F(LogsIn, NothingIsImportedUnlessAllIsValidOrFaultsAreSkipped) {
  write("good.csv", oneMove("p", ""));
  write("bad.csv", oneMove("q", "soon") + "r,,t,1,B,C\ns,,t,1,A,C\n");
  const ProgramResult refused = cli({"import", "--db", "study.db", "good.csv", "bad.csv", "gone.csv"});
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(
      refused.err,
      matchesPattern(
          "error: bad.csv: row 2: [^\n]*\nerror: bad.csv: row 3: [^\n]*\nerror: gone.csv: no such file\n"));
  EXPECT_FALSE(files().contains("study.db"));
  const ProgramResult skipped = cli({"import", "--db", "study.db", "good.csv", "bad.csv", "--skip-bad"});
  EXPECT_THAT(skipped.err,
              containsPattern("left out all of \"q\".*left out the session of \"r\".*Imported 2 sessions"));
  EXPECT_THAT(exported("sessions")["participant"], ElementsAre("p", "s"));
}

TEST_F(LogsIn, AListGivesDetailsAndAgesAndOverwritesOnlyWhenAsked) {
  write("log.csv", oneMove("007", "2020-07-01") + "7,,t,1,A,C\n");
  write("people.csv", "participant,group,age,birth_date\n007,patients,,1960-01-01\n7,controls,31,\n");
  Columns scored = columnsIn(output({"score", "log.csv", "people.csv", "--table", "sessions"}));
  EXPECT_THAT(scored["age_years"], ElementsAre("60.4", "31"));
  output({"import", "--db", "study.db", "log.csv"});
  output({"import", "--db", "study.db", "people.csv"});
  EXPECT_EQ(exported("sessions"), scored);

  write("people.csv", "participant,group\n007,controls\n");
  EXPECT_THAT(cli({"import", "--db", "study.db", "people.csv"}).err, HasSubstr("\"007\" has another group"));
  EXPECT_THAT(exported("sessions")["group"], ElementsAre("patients", "controls"));
  output({"import", "--db", "study.db", "people.csv", "--replace-details"});
  EXPECT_THAT(exported("sessions")["group"], ElementsAre("controls", "controls"));
}

TEST_F(LogsIn, ADamagedSessionOfAnExportCostsOnlyItself) {
  output({"simulate", "--db", "study.db", "--protocol", "screen", "--participants", "3"});
  std::string json = output({"export", "--db", "study.db", "--format", "json"});
  EXPECT_THAT(cli({"score", write("short.json", json.substr(0, json.size() / 2))}).err,
              HasSubstr("cut short"));
  json.replace(json.rfind("\"trial_ms\":0"), 12, "\"trial_ms\":1");
  EXPECT_THAT(cli({"score", write("all.json", json)}).err,
              HasSubstr("all.json: session 3: its events or its protocol were changed"));
  EXPECT_EQ(columnsIn(output({"score", "all.json", "--skip-bad", "--table", "sessions"}))["session"].size(),
            2);
}

TEST_F(LogsIn, SimulatedPeopleFollowFromTheSeedAndDiffer) {
  const auto simulate = [&](const char* database, const char* seed) {
    output({"simulate", "--db", database, "--protocol", "london-a", "--participants", "6", "--visits", "2",
            "--seed", seed});
    return output({"export", "--db", database, "--table", "moves"});
  };
  const std::string moves = simulate("study.db", "5");
  EXPECT_EQ(simulate("study.db", "5"), moves);
  EXPECT_EQ(simulate("again.db", "5"), moves);
  EXPECT_NE(columnsIn(simulate("other.db", "6"))["trial_ms"], columnsIn(moves)["trial_ms"]);
  Columns sessions = exported("sessions");
  EXPECT_THAT(sessions["source"], testing::AllOf(testing::SizeIs(12), testing::Each("simulated")));
  EXPECT_EQ(std::set(sessions["total_ms"].begin(), sessions["total_ms"].end()).size(), 12);
  // The moves are read from the database by a shorter way than whole sessions are.
  output({"export", "--db", "study.db", "--format", "json", "--output", "all.json"});
  EXPECT_EQ(output({"score", "all.json", "--table", "moves"}), moves);
}

TEST_F(LogsIn, NoOutputReplacesALogADatabaseOrAUsersEdits) {
  QDir().mkpath(QString::fromStdString(path("logs")));
  write("logs/a.csv", oneMove("p", ""));
  output({"import", "--db", "study.db", "logs"});
  EXPECT_THAT(cli({"score", "logs", "--output", "logs/a.csv"}).err, HasSubstr("the log itself"));
  EXPECT_THAT(cli({"score", "logs", "--output", "study.db"}).err, HasSubstr("that is a database"));
  EXPECT_THAT(exported("sessions")["participant"], ElementsAre("p"));
  for (const char* table : {"sessions", "trials", "moves", "events", "sessions"}) {
    output({"score", "logs", "--table", table, "--output", "logs/out.csv"});
    EXPECT_EQ(cli({"score", "logs"}).err, "warning: logs/out.csv: skipped, because it is not a log\n");
  }
  output({"score", "logs", "--format", "bids", "--output", "bids"});
  write("bids/README", "Mine.");
  output({"score", "logs", "--format", "bids", "--output", "bids"});
  EXPECT_EQ(read("bids/README"), "Mine.");
}

TEST_F(LogsIn, CopiesOfASessionPoolTheirInvalidations) {
  output({"import", "--db", "study.db", write("log.csv", oneMove("p", ""))});
  output({"export", "--db", "study.db", "--format", "json", "--output", "old.json"});
  run(SQLITE3_PROGRAM, {"study.db",
                        "INSERT INTO invalidations (uuid, session_id, written_at, reason) VALUES "
                        "('0c0c0c0c-0000-4000-8000-000000000000', 1, '2026-01-01T00:00:00+00:00', x'')"});
  output({"export", "--db", "study.db", "--format", "json", "--output", "new.json"});
  EXPECT_THAT(columnsIn(output({"score", "old.json", "new.json", "--table", "sessions"}))["invalid"],
              ElementsAre("1"));
}

TEST_F(LogsIn, OneBadRowChangesNobodyElsesValues) {
  const std::string header = "participant,trial,disks,from,to,place_ms\n";
  const auto scored = [&](const std::string& text) {
    return columnsIn(output({"score", write("log.csv", text), "--skip-bad"}));
  };
  EXPECT_THAT(scored(header + "p,t,1,A,C,\"1,800\"\nq,t,1,A,C,\"n,a\"\n")["total_ms"], ElementsAre("1800"));
  EXPECT_THAT(scored(header + "p,t,1,A,C,1\n,u,1,A,C,1\nq,t,1,A,C,1\nr,t,1,A,C,1\n")["participant"],
              ElementsAre("r"));
  EXPECT_THAT(scored(header + "Zoë,t,1,A,C,1\n\uFEFF" + header + "Zoë,u,1,A,C,1\n")["participant"],
              ElementsAre("Zoë", "Zoë"));
}

TEST_F(LogsIn, WhatIsDoubtfulIsSaid) {
  const auto remarks = [&](const std::string& text) { return cli({"score", write("log.csv", text)}).err; };
  EXPECT_THAT(remarks(oneMove("007", "") + "7,,t,1,A,C\n"), HasSubstr(R"(different people: "007" and "7")"));
  EXPECT_THAT(remarks(oneMove("p", "") + "p,,u,1,A"), HasSubstr("row 3: the file ends part-way"));
  EXPECT_THAT(remarks(oneMove("p", "2962-03-04")), HasSubstr("yet to come"));
  EXPECT_THAT(remarks(oneMove("p", "46114")), HasSubstr("day number"));
  EXPECT_THAT(remarks("participant,session,trial,disks,from,to,rt\np,post,t,1,A,C,5\np,pre,t,1,A,C,5\n"),
              testing::AllOf(HasSubstr(R"(ignored the columns "rt")"), HasSubstr("visits with no date")));
  EXPECT_THAT(cli({"score", "log.csv", write("list.csv", "participant,group\nq,a\n")}).err,
              testing::AllOf(HasSubstr(R"(participants: "p")"), HasSubstr(R"(these logs: "q")")));

  output({"import", "--db", "study.db", write("log.csv", oneMove("007", ""))});
  EXPECT_THAT(cli({"import", "--db", "study.db", write("log.csv", oneMove("7", ""))}).err,
              HasSubstr(R"(though the database has "007")"));
  QDir().mkpath(QString::fromStdString(path("logs")));
  write("logs/crashed.csv", oneMove("p", "") + std::string(9, '\0'));
  EXPECT_THAT(cli({"score", "log.csv", "logs"}).err,
              HasSubstr("error: logs/crashed.csv: not a text file, or a damaged one"));
}

TEST_F(LogsIn, EventsAreStillAppendOnlyAfterAnImport) {
  output({"import", "--db", "study.db", write("log.csv", oneMove("p", ""))});
  EXPECT_THAT(run(SQLITE3_PROGRAM,
                  {"study.db", "INSERT OR REPLACE INTO events (session_id, sequence, kind) VALUES (1, 1, 0)"})
                  .err,
              HasSubstr("append-only"));
}

}  // namespace
}  // namespace towerlab::test
