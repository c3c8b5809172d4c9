#pragma once

#include <string_view>

#include "exchange/logs/log_options.h"

namespace towerlab {

using KnownTrials = decltype(LogOptions::problems);

struct ProblemTable {
  KnownTrials trials;
  /// Of the columns that were ignored.
  std::vector<Notice> notes;
};

/// A CSV with `trial`, and `start` and `goal` or `disks`. `puzzle` is for rows that name none. Throws, naming
/// the row.
ProblemTable readProblemTable(std::string_view csv, const Puzzle& puzzle);

/// Without the demonstrations, and the motor trials that replay others.
KnownTrials trialsOf(const Protocol& protocol);

}  // namespace towerlab
