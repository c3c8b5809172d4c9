#pragma once

#include "stats/history.h"
#include "store/database.h"
#include "store/sessions/score_cache.h"

namespace towerlab {

/// Throws if the code is unknown.
History readHistory(DatabaseReader& database, const std::string& participantCode);

/// Of every session of that participant or, with none, of everybody.
AssessmentsByCode loadAssessments(Connection& connection, const std::optional<std::string>& participantCode);

}  // namespace towerlab
