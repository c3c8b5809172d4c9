#include "scoring/points.h"

#include "protocol/shipped.h"
#include "support/sessions.h"

namespace towerlab::test {
namespace {

using enum Table;

TEST(Points, AreTheSumOfTheirPartsOnThePassingAttempt) {
  const std::string protocol =
      trialsJson(R"({"id": "t", "disks": 1})", R"("attempts": 3, "move_limit": 3, "points": {
      "by_attempt": [300, 200], "by_excess_moves": [20, 10],
      "time_bonus": [{"within_ms": 5000, "points": 1}, {"within_ms": 2000, "points": 2}]})");
  const std::string failure = "A B B A A B | ";
  for (const auto& [presses, points] :
       std::vector<std::pair<std::string, std::string>>{{"A C@2000", "322"},
                                                        {"A C@2001", "321"},
                                                        {"A B B C@5001", "310"},
                                                        {"A B B A A C@9000", "300"},
                                                        {failure + "A C", "0 222"},
                                                        {failure + failure + "A C", "0 0 22"},
                                                        {"skip", "0"},
                                                        {"repeat | A C", "- 322"}}) {
    EXPECT_EQ(cells(play(protocol, presses), Trials, "points"), points) << presses;
  }
}

TEST(Points, TheSessionSumsItsTestTrialsOnly) {
  const std::string blocks = R"({"id": "p", "role": "practice", "trials": [{"id": "p", "disks": 1}]},
      {"id": "m", "discontinue_after": 1,
       "trials": [{"id": "a", "disks": 1}, {"id": "b", "disks": 1}, {"id": "c", "disks": 1}, {"id": "d", "disks": 1}]})";
  const std::string presses = "A C | A C | A C | skip";
  EXPECT_EQ(
      cells(play(protocolJson(blocks, R"("points": {"by_attempt": [3]})"), presses), Sessions, "points"),
      "6");
  EXPECT_EQ(cells(play(protocolJson(blocks), presses), Sessions, "points"), "-");
}

TEST(Points, TheMostIsThatOfEveryTestTrialAtItsFirstAttempt) {
  // Twelve problems, scored 3, 2, 1.
  EXPECT_EQ(maxPoints(*protocolFrom(findShippedProtocol("shallice").value())), 36);
}

}  // namespace
}  // namespace towerlab::test
