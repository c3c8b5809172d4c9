#pragma once

#include <chrono>
#include <cstdint>
#include <vector>

namespace towerlab {

struct TimeBonus {
  std::chrono::milliseconds within{};
  int points = 0;
};

/// What the attempt that passes a trial earns: the sum of three parts, any of which may be left empty.
struct PointsRule {
  /// For the first attempt, the second, and so on.
  std::vector<int> byAttempt;
  /// For no excess moves, one, and so on.
  std::vector<int> byExcessMoves;
  /// Only the largest that applies is given.
  std::vector<TimeBonus> timeBonuses;
};

}  // namespace towerlab
