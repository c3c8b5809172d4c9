#pragma once

#include <memory>

#include "report/text_table.h"
#include "scoring/measures/measures.h"
#include "tables/scored_session.h"

namespace towerlab {

/// The scores that a clinician files, each with a plain sentence. Those that the record cannot support are
/// left out.
TextTable scoresTable(const ScoredSession& scored);

/// The measures in one row of the desk's summary.
std::vector<std::string_view> summaryMeasures(const ScoredSession& scored, SummaryRow row);

/// A row for each attempt.
TextTable trialsTable(const ScoredSession& scored);

/// A row for each move. Its cells are made when they are asked for, since there may be very many.
TextTable movesTable(std::shared_ptr<const Attempt> attempt);

}  // namespace towerlab
