#pragma once

#include <string_view>

#include "exchange/logged_session.h"

namespace towerlab {

/// Reads a CSV with one row for each attempted move. Throws, naming the row, unless all of it is sound.
LogContents readMoveLog(std::string_view csv, const LogOptions& options);

}  // namespace towerlab
