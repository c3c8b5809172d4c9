#pragma once

#include <string>

#include "session/event.h"
#include "store/sql.h"

namespace towerlab {

/// The columns of `events` after its key, with commas between.
std::string eventColumnList();
/// As many question marks.
std::string eventPlaceholders();

void bindEvent(Statement& statement, int firstIndex, const Event& event);
Event readEvent(const Statement& row);

}  // namespace towerlab
