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

}  // namespace towerlab
