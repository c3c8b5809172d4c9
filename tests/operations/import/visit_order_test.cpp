#include "support/logs.h"

namespace towerlab::test {
namespace {

using VisitOrder = Logs;

TEST_F(VisitOrder, TheAlphabetIsNoOrder) {
  writeLog("logs/pre/p.csv", rowsOf("p", "", "ss", 1));
  writeLog("logs/post/p.csv", rowsOf("p", "", "ss", 2));
  writeLog("logs/p_followup.csv", rowsOf("p", "", "ss", 3));
  EXPECT_THAT(refusal({"score", "logs"}), HasSubstr("--order"));
  EXPECT_THAT(refusal({"score", "logs/post/p.csv", "logs/pre/p.csv"}), HasSubstr("--order"));
  EXPECT_THAT(refusal({"score", "logs", "--order", "pre,post"}), HasSubstr("p_followup.csv"));
  EXPECT_THAT(scoredSessions({"logs/pre", "logs/post"})["planning_ms_mean"], ElementsAre("1", "2"));
  output({"import", "--db", "study.db", "logs", "--order", "Pre, post, followup"});
  EXPECT_THAT(column("study.db", "planning_ms_mean"), ElementsAre("1", "2", "3"));
  EXPECT_THAT(column("study.db", "visit"), ElementsAre("1", "2", "3"));
}

TEST_F(VisitOrder, StoredVisitsTakeAnOrderAndThenNeedNone) {
  output({"import", "--db", "study.db", writeLog("logs/post/p.csv", rowsOf("p", "", "ss", 2))});
  writeLog("logs/pre/p.csv", rowsOf("p", "", "ss", 1));
  output({"import", "--db", "study.db", "logs", "--order", "pre,post", "--same-people"});
  output({"import", "--db", "study.db", "logs"});
  EXPECT_THAT(column("study.db", "planning_ms_mean"), ElementsAre("1", "2"));
  output({"import", "--db", "study.db", "logs", "--order", "post,pre"});
  EXPECT_THAT(column("study.db", "planning_ms_mean"), ElementsAre("2", "1"));
  EXPECT_THAT(column("study.db", "visit"), ElementsAre("1", "2"));
}

TEST_F(VisitOrder, ANumberInTheNamesShowsIt) {
  writeLog("wave10.csv", rowsOf("p", "", "ss", 10));
  writeLog("wave9.csv", rowsOf("p", "", "ss", 9));
  EXPECT_THAT(scoredSessions({"wave10.csv", "wave9.csv"})["planning_ms_mean"], ElementsAre("9", "10"));
  writeLog("a.csv", rowsOf("p", "week 2", "ss"));
  writeLog("b.csv", rowsOf("p", "week 1", "ss"));
  EXPECT_THAT(scoredSessions({"a.csv", "b.csv"})["label"], ElementsAre("week 1", "week 2"));
}

TEST_F(VisitOrder, AnUndatedVisitCanComeBeforeADatedOne) {
  writeLog("logs/a.csv", rowsOf("p", "after", "ss", 2, "2025-01-01"));
  writeLog("logs/b.csv", rowsOf("p", "before", "ss", 1));
  EXPECT_THAT(refusal({"score", "logs"}), HasSubstr("--order"));
  EXPECT_THAT(scoredSessions({"logs", "--order", "before,after"})["label"], ElementsAre("before", "after"));
}

TEST_F(VisitOrder, ASuffixMeansOneLabelForEverybody) {
  writeLog("log.csv",
           rowsOf("late", "post", "s", 13, "2024-01-01") + rowsOf("gap", "pre", "s", 21, "2025-01-01") +
               rowsOf("gap", "post", "s", 23, "2025-03-01") + rowsOf("all", "pre", "s", 31, "2025-06-01") +
               rowsOf("all", "treated", "s", 32, "2025-07-01") +
               rowsOf("all", "post", "s", 33, "2025-08-01"));
  output({"import", "--db", "study.db", "log.csv"});
  for (Columns wide :
       {exported("wide"),
        columnsIn(output({"export", "--db", "study.db", "--table", "wide", "--deidentify"}))}) {
    EXPECT_THAT(wide["planning_ms_1"], ElementsAre("", "21", "31"));
    EXPECT_THAT(wide["planning_ms_2"], ElementsAre("", "", "32"));
    EXPECT_THAT(wide["planning_ms_3"], ElementsAre("13", "23", "33"));
  }
}

}  // namespace

}  // namespace towerlab::test
