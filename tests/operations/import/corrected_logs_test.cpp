#include "support/logs.h"

namespace towerlab::test {
namespace {

using testing::AllOf;
using CorrectedLog = Logs;

TEST_F(CorrectedLog, ACodeWithSessionsIsNotTakenForTheSamePersonUnasked) {
  output({"import", "--db", "study.db", writeLog("here.csv", rowsOf("001", "baseline", "ss"))});
  output({"import", "--db", "study.db", write("list.csv", "participant,group\n001,a\n002,b\n")});
  output({"import", "--db", "study.db", "here.csv", writeLog("listed.csv", rowsOf("002", "baseline", "ss"))});
  const std::string before = sessionsOf("study.db");
  writeLog("there.csv", rowsOf("001", "week 1", "ss", 1300) + rowsOf("003", "week 1", "ss"));
  EXPECT_THAT(refusal({"import", "--db", "study.db", "there.csv"}),
              AllOf(HasSubstr("\"001\""), HasSubstr("--same-people")));
  EXPECT_THAT(refusal({"import", "--db", "study.db", "there.csv", "--replace"}), HasSubstr("--same-people"));
  EXPECT_EQ(sessionsOf("study.db"), before);
  output({"import", "--db", "study.db", "there.csv", "--same-people"});
  EXPECT_THAT(column("study.db", "visit"), ElementsAre("1", "1", "2", "1"));
}

TEST_F(CorrectedLog, ItIsKnownByItsLabelOrItsDay) {
  auto isTakenForCorrection = [&, number = 0](const std::string& first, const std::string& second) mutable {
    const std::string database = fmt::format("{}.db", ++number);
    output({"import", "--db", database, writeLog("first.csv", first)});
    return refusal({"import", "--db", database, writeLog("second.csv", second)}).find("--replace") !=
           std::string::npos;
  };
  EXPECT_TRUE(
      isTakenForCorrection(rowsOf("p", "a", "ss", 1, "2025-01-01"), rowsOf("p", "a", "ss", 2, "2025-02-01")));
  EXPECT_TRUE(isTakenForCorrection(rowsOf("p", "", "ss", 1, "2025-01-01 09:00"),
                                   rowsOf("p", "", "ss", 2, "2025-01-01")));
  EXPECT_TRUE(isTakenForCorrection(rowsOf("p", "", "ss", 1, "2025-01-01"), rowsOf("p", "", "sss", 2)));
  EXPECT_FALSE(isTakenForCorrection(rowsOf("p", "a", "ss", 1), rowsOf("p", "b", "ss", 2)));
  EXPECT_FALSE(
      isTakenForCorrection(rowsOf("p", "", "ss", 1, "2025-01-01"), rowsOf("p", "", "ss", 2, "2025-01-02")));
  EXPECT_FALSE(isTakenForCorrection(rowsOf("p", "a", "ss"), "p,a,,other,4,A,B,1,2\n"));
}

TEST_F(CorrectedLog, ItKeepsNotesAndMarksAndNoMergeBringsTheOldOneBack) {
  output({"import", "--db", "study.db", writeLog("first.csv", rowsOf("p", "baseline", "ss"))});
  const std::string old = column("study.db", "session").front();
  addNoteToSession(path("study.db"), old, "tired");
  markInvalid(path("study.db"), old, TrialIndex{0, 1}, "phone rang");
  output({"backup", "--db", "study.db", "--output", "ward.db"});
  addNoteToSession(path("ward.db"), old, "written elsewhere");
  output({"export", "--db", "ward.db", "--format", "json", "--output", "old.json"});

  // The marked trial is now the first.
  const std::string rows = rowsOf("p", "baseline", "ss", 1050);
  const std::size_t second = rows.find('\n') + 1;
  writeLog("corrected.csv", rows.substr(second) + rows.substr(0, second));
  output({"import", "--db", "study.db", "corrected.csv", "--replace"});
  EXPECT_THAT(output({"audit", "--db", "study.db"}), HasSubstr("\"replace\""));
  output({"import", "--db", "study.db", "first.csv", "old.json", "--same-people"});
  output({"merge", "--db", "study.db", "ward.db"});
  output({"merge", "--db", "ward.db", "study.db"});
  output({"recover", "--db", "study.db", "--from", "ward.db"});
  for (const char* database : {"study.db", "ward.db"}) {
    Columns trials = columnsIn(output({"export", "--db", database}));
    EXPECT_THAT(trials["planning_ms"], ElementsAre("1050", "1050"));
    EXPECT_THAT(trials["trial"], ElementsAre("t2", "t1"));
    EXPECT_THAT(trials["invalid"], ElementsAre("1", "0"));
    EXPECT_THAT(columnsIn(output({"export", "--db", database, "--table", "notes"}))["text"],
                testing::UnorderedElementsAre("tired", "written elsewhere", "phone rang"));
    output({"verify", "--db", database});
  }
}

TEST_F(CorrectedLog, AReplacementCanBeUndone) {
  output({"import", "--db", "study.db", writeLog("first.csv", rowsOf("p", "", "ss"))});
  output({"import", "--db", "study.db", writeLog("second.csv", rowsOf("p", "", "ss", 1050)), "--replace"});
  output({"backup", "--db", "study.db", "--output", "ward.db"});
  output({"import", "--db", "study.db", "first.csv", "--replace"});
  output({"import", "--db", "study.db", "first.csv"});
  output({"merge", "--db", "study.db", "ward.db"});
  EXPECT_THAT(column("study.db", "planning_ms_mean"), ElementsAre("1000"));
}

TEST_F(CorrectedLog, NothingIsReplacedWhereItIsNotClearWhat) {
  output({"import", "--db", "study.db", writeLog("a.csv", rowsOf("p", "", "ss", 1))});
  output({"import", "--db", "study.db", writeLog("b.csv", rowsOf("p", "", "ss", 2)), "--same-people"});
  EXPECT_THAT(
      refusal({"import", "--db", "study.db", writeLog("c.csv", rowsOf("p", "", "ss", 3)), "--replace"}),
      HasSubstr("nothing shows which"));
  output({"import", "--db", "study.db", "a.csv", "c.csv", "--replace", "--order", "a,c"});
  EXPECT_THAT(column("study.db", "planning_ms_mean"), ElementsAre("1", "3"));
}

TEST_F(CorrectedLog, ScoringOptionsAreNotLostByLeavingThemOut) {
  output({"import", "--db", "study.db", writeLog("a.csv", rowsOf("p", "", "ss")), "--family", "mine"});
  output({"import", "--db", "study.db", "a.csv", "--replace"});
  EXPECT_THAT(column("study.db", "protocol_family"), ElementsAre("mine"));
  writeLog("b.csv", rowsOf("p", "", "ss", 1050));
  EXPECT_THAT(refusal({"import", "--db", "study.db", "b.csv", "--replace"}), HasSubstr("--family mine"));
  output({"import", "--db", "study.db", "b.csv", "--replace", "--family", "mine"});
  EXPECT_THAT(column("study.db", "planning_ms_mean"), ElementsAre("1050"));
  output({"import", "--db", "study.db", "b.csv", "--replace", "--penalty-moves", "0"});
  EXPECT_THAT(column("study.db", "protocol_family"), ElementsAre(testing::StartsWith("imported-")));
}

TEST_F(CorrectedLog, TwoStationsVersionsOfOneVisitAreNoRetest) {
  output({"import", "--db", "study.db", write("list.csv", "participant,group\np,a\n")});
  output({"merge", "--db", "apart.db", "study.db"});
  output({"import", "--db", "study.db", writeLog("first.csv", rowsOf("p", "baseline", "ss"))});
  output({"merge", "--db", "ward.db", "study.db"});
  writeLog("right.csv", rowsOf("p", "baseline", "ss", 1050));
  writeLog("wrong.csv", rowsOf("p", "baseline", "ss", 1070));

  output({"import", "--db", "apart.db", "wrong.csv"});
  EXPECT_THAT(refusal({"merge", "--db", "study.db", "apart.db"}), HasSubstr("another station imported"));

  output({"import", "--db", "study.db", "right.csv", "--replace"});
  output({"import", "--db", "ward.db", "wrong.csv", "--replace"});
  EXPECT_THAT(refusal({"merge", "--db", "study.db", "ward.db", "--same-people"}),
              HasSubstr("corrected differently"));
  output({"import", "--db", "ward.db", "right.csv", "--replace"});
  output({"merge", "--db", "study.db", "ward.db"});
  EXPECT_THAT(column("study.db", "planning_ms_mean"), ElementsAre("1050"));
}

TEST_F(CorrectedLog, BesideItsOriginalItIsNoRetest) {
  writeLog("logs/first.csv", rowsOf("p", "baseline", "ss", 1000, "2025-01-01"));
  writeLog("logs/mended.csv", rowsOf("p", "baseline", "ss", 1050, "2025-01-01"));
  EXPECT_THAT(refusal({"score", "logs"}), HasSubstr("both have the session \"baseline\""));
  EXPECT_THAT(scoredSessions({"logs", "--same-people"})["visit"], ElementsAre("1", "2"));
}

TEST_F(CorrectedLog, ALogThatNowReadsAsCutShortIsNeverASecondVisit) {
  output({"import", "--db", "study.db", writeLog("short.csv", rowsOf("r", "", "s"))});
  output({"backup", "--db", "study.db", "--output", "before.db"});
  EXPECT_THAT(cli({"import", "--db", "study.db", writeLog("whole.csv", rowsOf("p", "", "sss"))}).err,
              HasSubstr("stored with fewer trials than their test now has: \"r\""));
  EXPECT_THAT(column("study.db", "status"), ElementsAre("completed", "completed"));
  EXPECT_THAT(refusal({"import", "--db", "study.db", "short.csv"}),
              AllOf(HasSubstr("now reads as incomplete"), HasSubstr("--replace")));
  output({"import", "--db", "study.db", "short.csv", "--same-people"});
  EXPECT_THAT(column("study.db", "status"), ElementsAre("completed", "completed"));

  output({"import", "--db", "other.db", "short.csv", "whole.csv"});
  EXPECT_THAT(refusal({"merge", "--db", "other.db", "before.db", "--same-people"}),
              HasSubstr("different endings"));
  output({"import", "--db", "study.db", "short.csv", "--replace"});
  output({"merge", "--db", "study.db", "before.db"});
  EXPECT_THAT(column("study.db", "status"), ElementsAre("incomplete", "completed"));
}

}  // namespace

}  // namespace towerlab::test
