#include "support/workspace.h"

// The rows here are made up, in the layouts that PEBL and Experiment Factory write.

namespace towerlab::test {
namespace {

std::string peblLondon(std::string_view rows) {
  return fmt::format("sub,trial,size,current,end,step,reset,tries,trialtime\n{}", rows);
}

TEST(Pebl, AStepIsAMoveOrAPutBackAndARunIsASession) {
  const std::string run =
      "007,1,2,11,13,0,0\n007,1,2,11,13,1,900\n007,1,2,13,13,2,2500\n007,2,1,1,3,0,0\n007,2,1,2,3,1,700\n";
  const ReadLog read = readLog("sub,trial,size,current,end,step,trialtime\n" + run + run);
  ASSERT_EQ(read.sessions.size(), 2);
  EXPECT_EQ(values(read.sessions[0], Table::Trials,
                   "start goal moves put_backs violations planning_ms first_move_ms total_ms"),
            "start=[2 1][][] goal=[2][][1] moves=1 put_backs=1 violations=- planning_ms=- first_move_ms=2500 "
            "total_ms=2500");
  EXPECT_EQ(cells(read.sessions[0], Table::Trials, "outcome"), "solved unsolved");
  EXPECT_EQ(values(read.sessions[1], Table::Sessions, "participant visit label protocol_id"),
            "participant=007 visit=2 label=run 2 protocol_id=pebl-hanoi");
}

TEST(Pebl, AResetEndsAnAttemptAndIsNoPutBack) {
  const ReadLog read = readLog(peblLondon(
      "1,1,3,|21|3||,|2|3|1|,0,0,1,0\n1,1,3,|2|31||,|2|3|1|,1,0,1,800\n1,1,3,|2|31||,|2|3|1|,2,1,1,1500\n"
      "1,1,3,|21|3||,|2|3|1|,0,0,2,0\n1,1,3,|2|3|1|,|2|3|1|,1,0,2,600\n"));
  ASSERT_EQ(read.sessions.size(), 1);
  EXPECT_EQ(values(read.sessions[0], Table::Trials, "outcome put_backs total_ms"),
            "outcome=restarted put_backs=0 total_ms=1500");
  EXPECT_EQ(cells(read.sessions[0], Table::Trials, "attempt"), "1 2");
  EXPECT_EQ(values(read.sessions[0], Table::Sessions, "trials trials_solved trials_passed"),
            "trials=1 trials_solved=0 trials_passed=1");
}

TEST(Pebl, ThePegsSizesAreAssumedFromAllOfARunOrGiven) {
  const std::string first = "1,1,3,|21|3||,|12|3||,0,0,1,0\n";
  const auto puzzles = [](const std::string& rows, const char* given = "hanoi") {
    return cells(readLog(peblLondon(rows), {.puzzle = Puzzle::parse(given)}).sessions.at(0), Table::Trials,
                 "puzzle");
  };
  EXPECT_EQ(puzzles(first), "london 3/2/1");
  EXPECT_EQ(puzzles(first, "london 3/3/3"), "london 3/3/3");
  EXPECT_EQ(puzzles("1,1,3,||3|21|,||3|12|,0,0,1,0\n"), "london 1/2/3");
  EXPECT_EQ(puzzles(first + "1,2,4,|4321|||,|432|1||,0,0,1,0\n"), "london 3/3/3 london 4/4/4");
  EXPECT_THAT(readLog(peblLondon(first)).assumptions, testing::Contains(HasSubstr("fits london 3/2/1")));
  EXPECT_THAT(errorOf([&] { readLog(peblLondon(first + "1,1,3,|12|3||,|12|3||,1,0,1,50\n")); }),
              testing::StartsWith("row 3: no legal move"));
}

using PeblFiles = Workspace;

TEST_F(PeblFiles, TheSummaryBesideALogHasItsMinimumsChecked) {
  write("tol-9.csv", peblLondon("9,1,3,|21|3||,|2|3|1|,0,0,1,0\n"));
  write("tol-summary-9.csv",
        "sub,trial,shortest,startconf,endconf\n9,1,4,|21|3||,|2|3|1|\n9,2,-1,|21|3||,|2|31||\n");
  const ProgramResult result = cli({"score", "tol-9.csv"});
  EXPECT_THAT(columnsIn(result.out)["min_moves"], ElementsAre("1"));
  EXPECT_THAT(result.err,
              testing::AllOf(HasSubstr("warning: tol-summary-9.csv: row 2: trial 1 is said to need 4 moves, "
                                       "but its true minimum is 1, which is used\n"),
                             HasSubstr("incomplete, with fewer trials than their test: \"9\"")));
}

TEST_F(PeblFiles, ASummaryWithAColumnTwiceIsNamed) {
  write("tol-summary-9.csv",
        "sub,trial,shortest,startconf,startconf,endconf\n9,1,1,|21|3||,|21|3||,|2|3|1|\n");
  EXPECT_THAT(cli({"score", "tol-summary-9.csv"}).err,
              HasSubstr("tol-summary-9.csv: the header has two columns named startconf"));
}

TEST_F(PeblFiles, ASummaryWithoutItsStepsIsNamed) {
  write("tol-9.csv", peblLondon("9,1,3,|21|3||,|2|3|1|,0,0,1,0\n"));
  for (const char* name : {"tol-summary-9.csv", "tol-summary-10.csv"}) {
    write(name, "sub,trial,shortest,startconf,endconf\n9,1,1,|21|3||,|2|3|1|\n9,1,1,|21|3||,|2|3|1|\n");
  }
  EXPECT_THAT(cli({"score", "./tol-9.csv", "tol-summary-10.csv"}).err,
              testing::AllOf(testing::HasSubstr("tol-summary-10.csv: nobody is scored"),
                             testing::Not(testing::HasSubstr("cut short"))));
}

TEST(ExperimentFactory, ClicksAddUpAndATimeOutEndsTheTrial) {
  std::string csv = "worker_id,exp_stage,trial_id,problem_id,mouse_click,rt,current_position,target\n";
  for (const char* row :
       {R"(practice,to_hand,practice,tol_peg_1,700,"[[1, 0, 0], [3, 0], [0]]")",
        R"(practice,to_board,practice,tol_peg_3,300,"[[1, 0, 0], [3, 0], [2]]")", "practice,feedback,,,-1,",
        R"(test,to_hand,0,tol_peg_2,4000,"[[1, 2, 0], [0, 0], [0]]")",
        R"(test,to_board,0,-1,-1,"[[1, 2, 0], [0, 0], [0]]")",
        R"(test,to_hand,0,tol_peg_1,50,"[[1, 0, 0], [0, 0], [0]]")", "test,feedback,,,-1,",
        R"(test,to_hand,1,-1,-1,"[[1, 2, 0], [3, 0], [0]]")"}) {
    csv += fmt::format("s1,{},\"[[1, 0, 0], [3, 0], [2]]\"\n", row);
  }
  const ScoredSession scored = readLog(csv).sessions.at(0);
  EXPECT_EQ(cells(scored, Table::Trials, "start"), "[1 2][3][] [1 2][3][] [1 2][3][]");
  EXPECT_EQ(cells(scored, Table::Trials, "outcome"), "solved time_limit time_limit");
  EXPECT_EQ(cells(scored, Table::Trials, "planning_ms"), "700 4000 -");
  EXPECT_EQ(cells(scored, Table::Trials, "total_ms"), "1000 20000 20000");
  EXPECT_EQ(values(scored, Table::Sessions, "trials planning_ms_mean violations"),
            "trials=2 planning_ms_mean=4000 violations=-");
}

TEST(ParticipantList, IsReadAsPeopleSaveIt) {
  const ReadLog read = readLog(
      "Study 4\nID;Gender;Years of "
      "education;Group;DOB;Handedness\n007;F;12,5;NA;25/03/1954;L\n7;diverse;;a;03/04/1960;\n7;diverse;;a;03/"
      "04/1960;\n");
  EXPECT_EQ(readLog("id,handedness\na,Ambidextrous\n").people.at(0).demographics.handedness, "mixed");
  ASSERT_EQ(read.people.size(), 2);
  const auto& [sex, education, handedness, language, group] = read.people[0].demographics;
  EXPECT_EQ(std::tie(read.people[0].code, sex, education, handedness, group),
            std::tuple("007", "female", 12.5, "left", "NA"));
  EXPECT_EQ(read.people[1].identity.birthDate + " " + read.people[1].demographics.sex, "1960-04-03 diverse");
  EXPECT_EQ(
      errorOf([] { readLog("code,age\na,x\nb,30\nb,31\n"); }),
      "row 2: age: \"x\" is not a number from 1 to 130\nrow 4: \"b\" stands in row 3 too, with other values");
}

}  // namespace
}  // namespace towerlab::test
