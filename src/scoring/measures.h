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

}  // namespace towerlab
