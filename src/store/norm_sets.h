#pragma once

#include "stats/norms/norm_set.h"
#include "store/sql.h"

namespace towerlab {

/// Newest first.
std::vector<NormSet> loadNormSets(Connection& connection);

/// It replaces any with the same title.
void insertNormSet(Connection& connection, const NormSet& norms);
/// Throws if there is none with that title.
void deleteNormSet(Connection& connection, const std::string& title);

}  // namespace towerlab
