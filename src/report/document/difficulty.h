#pragma once

#include <QString>

#include "scoring/analysis.h"

namespace towerlab {

using StartTime = std::optional<Millis> Attempt::*;
/// The time to the first pick-up or, for a session that has none, to the end of the first move.
StartTime startTimeOf(const Analysis& analysis);

/// The test's problems of about one length, and how those that were given went.
struct DifficultyGroup {
  std::int64_t shortest = 0;
  std::int64_t longest = 0;
  int planned = 0;
  std::vector<const Attempt*> given;

  int solved() const;
  int optimal() const;
  std::optional<double> efficiency() const;
  std::optional<FractionalMillis> meanOf(StartTime time) const;
  /// The median.
  std::optional<FractionalMillis> timeToRightAnswer() const;
};

/// Up to three of about equal size, from the shortest problems to the longest. Equal lengths stay together.
std::vector<DifficultyGroup> difficultyGroups(const Analysis& analysis);

/// Whether the moves that led away fell on hard choices or easy ones. Empty with no model, or fewer than
/// three of them.
QString errorsByChoice(const Analysis& analysis);

}  // namespace towerlab
