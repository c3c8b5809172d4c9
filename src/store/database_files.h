#pragma once

#include <string>

#include "platform/output_guard.h"

namespace towerlab {

/// Where a link leads, so that a database has one lock and one set of backups under any name.
std::string realPathOf(const std::string& path);

void removeDatabaseFiles(const std::string& path);

}  // namespace towerlab
