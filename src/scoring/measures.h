#pragma once

#include <map>
#include <string>
#include <vector>

#include "scoring/analysis.h"
#include "scoring/column.h"

namespace towerlab {

const std::vector<Column<MoveRecord>>& moveMeasures();
const std::vector<Column<Attempt>>& trialMeasures();
const std::vector<Column<Analysis>>& sessionMeasures();

/// Every session measure, by name.
using SessionScores = std::map<std::string, Value, std::less<>>;
SessionScores sessionScores(const Analysis& analysis);

struct SessionSummary {
  Status status = Status::Interrupted;
  bool isInvalid = false;
  /// As in the input_device column.
  std::string devices;
  SessionScores scores;
  /// Its events fail their check, so every score is empty.
  bool isDamaged = false;
};
SessionSummary summaryOf(const Analysis& analysis);

}  // namespace towerlab
