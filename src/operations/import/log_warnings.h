#pragma once
#include "operations/import/log_entry.h"

namespace towerlab {

// What shows only when all logs and lists are seen together.

/// Why one code's sessions may not be different visits of one person; empty if nothing says so.
std::optional<Notice> findSharedCode(std::span<LogEntry* const> visits);

/// Codes that may be one person or two, people whom only a log or only a list has, and visits that go by the
/// order of their rows.
void reportWarnings(std::span<LogEntry* const> sessions, const std::map<std::string, ListedPerson>& people,
                    const LogOptions& options, LogReport& report);

}  // namespace towerlab
