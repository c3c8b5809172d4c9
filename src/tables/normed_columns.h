#pragma once

#include "stats/norms/profile.h"
#include "tables/scored_session.h"

namespace towerlab {

/// One measure of one session against its norms or, with no score, why there are none.
struct NormedRow {
  const ScoredSession* scored = nullptr;
  std::string normSet;
  std::optional<NormedScore> score;
  std::string cautions;
};

const std::vector<Column<NormedRow>>& normedColumns();

/// Against the one of `sets` that normsFor() chooses. A set with members needs the participant in `people`,
/// so that they can be taken out of it, and is refused otherwise.
std::vector<NormedRow> normedRowsOf(const ScoredSession& scored, std::span<const NormSet> sets,
                                    const AssessmentsByCode& people);

}  // namespace towerlab
