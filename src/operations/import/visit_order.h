#pragma once

#include "exchange/logs/planned_lengths.h"
#include "operations/import/log_entry.h"

namespace towerlab {

/// A session's index in `order`, by its label or else by the last of those names in its path.
std::optional<std::size_t> rankInOrder(const std::string& label, const std::string& path,
                                       const std::vector<std::string>& order);

/// Gives one participant's sessions that have no date their order, by changing `orderedAt`. The order is
/// shown by `options.order`, by rows in one file, by labels or paths that differ only in a number or a date,
/// or by paths that were given in another order than the alphabet's. Returns why it is not; empty if it is.
std::optional<Notice> orderUndatedVisits(std::vector<LogEntry*> visits, const LogOptions& options,
                                         const PlannedLengths& tests);

}  // namespace towerlab
