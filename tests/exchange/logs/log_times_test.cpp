#include "cli/notice_text.h"
#include "support/workspace.h"

namespace towerlab::test {
namespace {

LogOptions mapped(std::string_view entries) {
  LogOptions options;
  if (!entries.empty()) {
    options.map.add(entries);
  }
  return options;
}

/// One column of the first session's trials, or why there is none.
std::string trialsRead(const std::string& csv, std::string_view column, std::string_view map = "") {
  try {
    return cells(readLog(csv, mapped(map)).sessions.at(0), Table::Trials, column);
  } catch (const Error& error) {
    return withFlags(error.notice());
  }
}

/// Trials of two disks, whose presses come half a second apart after two seconds of planning.
std::string onOneClock(const char* code, std::initializer_list<std::int64_t> onsets, bool withOnsets) {
  std::string rows;
  for (const std::int64_t onset : onsets) {
    for (std::int64_t time = onset + 2000; const char* move : {"A,B", "A,C", "B,C"}) {
      rows += fmt::format("{},t{},2,{},{},{},{}\n", code, onset, move, time, time + 500,
                          withOnsets && time == onset + 2000 ? std::to_string(onset) : "");
      time += 1000;
    }
  }
  return rows;
}

constexpr auto clockHeader = "participant,trial,disks,from,to,pick_ms,place_ms,onset_ms\n";

TEST(LogTimes, ADecimalMarkIsNeverGuessed) {
  const auto time = [](char separator, const char* cell, std::string_view map = "") {
    return trialsRead(
        fmt::format("participant{0}trial{0}disks{0}from{0}to{0}place_ms\np{0}t{0}1{0}A{0}C{0}{1}\n",
                    separator, cell),
        "total_ms", map);
  };
  EXPECT_EQ(time(',', "812.345"), "812");
  EXPECT_EQ(time(',', "\"1,800\""), "1800");
  EXPECT_EQ(time(';', "0,750"), "1");
  EXPECT_THAT(time(';', "812.345"), HasSubstr("decimal=point"));
  EXPECT_THAT(time('\t', "812,345"), HasSubstr("decimal=point"));
  EXPECT_EQ(time(';', "812.345", "decimal=point"), "812");
  EXPECT_EQ(time(';', "812.345", "decimal=comma"), "812345");
  EXPECT_EQ(time(';', "1,850", "unit=s"), "1850");
}

TEST(LogTimes, WholeSecondsAreNotTakenForMilliseconds) {
  const auto log = [](int step) {
    return clockHeader +
           fmt::format("p,t,2,A,B,,{},\np,t,,A,C,,{},\np,t,,B,C,,{},\n", step, 2 * step, 3 * step);
  };
  EXPECT_THAT(trialsRead(log(49), "total_ms"), HasSubstr("unit=s"));
  EXPECT_EQ(trialsRead(log(50), "total_ms"), "150");
  EXPECT_EQ(trialsRead(log(3), "total_ms", "unit=s"), "9000");
  EXPECT_EQ(trialsRead(log(3), "total_ms", "unit=ms"), "9");
}

TEST(LogTimes, OnsetsAreUsedUnlessATimeIsBeforeItsOwn) {
  EXPECT_EQ(trialsRead(clockHeader + onOneClock("p", {30'000, 40'000}, true), "planning_ms"), "2000 2000");
  EXPECT_EQ(trialsRead(clockHeader + onOneClock("p", {1'750'000'000'000}, true), "total_ms"), "4500");
  EXPECT_EQ(trialsRead(clockHeader + onOneClock("p", {30'000}, true), "planning_ms", "clock=trial"), "32000");
  EXPECT_EQ(
      trialsRead(std::string(clockHeader) + "p,a,1,A,C,700,900,0\np,b,1,A,C,600,800,5000\n", "planning_ms"),
      "700 600");
}

TEST(LogTimes, TheExperimentsClockGivesNoTimeSinceTheOnset) {
  const std::string log = clockHeader + onOneClock("p", {30'000, 40'000, 50'000}, false);
  EXPECT_THAT(trialsRead(log, "planning_ms"), HasSubstr("clock=session"));
  EXPECT_EQ(trialsRead(log, "planning_ms", "clock=trial"), "32000 42000 52000");
  EXPECT_EQ(trialsRead(log + onOneClock("q", {30'000, 40'000}, false), "planning_ms"), "32000 42000 52000");
  for (const std::string& each : {log, clockHeader + onOneClock("p", {1'750'000'000'000}, false)}) {
    const ScoredSession scored = readLog(each, mapped("clock=session")).sessions.at(0);
    EXPECT_EQ(values(scored, Table::Trials,
                     "planning_ms first_move_ms total_ms execution_ms pauses longest_wait_ms"),
              "planning_ms=- first_move_ms=- total_ms=- execution_ms=2500 pauses=0 longest_wait_ms=500");
    EXPECT_THAT(cells(scored, Table::Moves, "latency_ms"), testing::StartsWith("- 1000 1000"));
  }
}

TEST(LogTimes, ALateClickOfExperimentFactoryEndsItsTrial) {
  const std::string log =
      "worker_id,trial_id,problem_id,rt,mouse_click,current_position,target\n"
      "w,to_hand,1,20400,tol_peg_1,\"[[1,0,0],[3,0],[0]]\",\"[[1,0,0],[3,0],[2]]\"\n"
      "w,to_board,1,-1,-1,\"[[1,0,0],[3,0],[0]]\",\"[[1,0,0],[3,0],[2]]\"\n";
  EXPECT_EQ(trialsRead(log, "total_ms"), "20400");
  EXPECT_THAT(readLog(log).warnings, testing::IsEmpty());
}

}  // namespace

}  // namespace towerlab::test
