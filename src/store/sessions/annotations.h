#pragma once

#include <span>

#include "session/annotations.h"
#include "store/sql.h"

namespace towerlab {

/// Both in the order in which they were written.
std::vector<Note> loadNotes(Connection& connection, std::int64_t sessionRow);
std::vector<Invalidation> loadInvalidations(Connection& connection, std::int64_t sessionRow);

/// Both leave out those that are already there, and belong inside a transaction.
void addNotes(Connection& connection, std::int64_t sessionRow, std::span<const Note> notes);
void addInvalidations(Connection& connection, std::int64_t sessionRow, std::span<const Invalidation> entries);

/// Keeps one that is there, unless it has no reason: an export without notes has none, and a later one may
/// bring it.
constexpr std::string_view onKnownInvalidation =
    "ON CONFLICT (uuid) DO UPDATE SET reason = excluded.reason, sealing_key_id = excluded.sealing_key_id "
    "WHERE length(reason) = 0";

}  // namespace towerlab
