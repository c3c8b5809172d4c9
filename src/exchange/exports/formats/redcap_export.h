#pragma once

#include "exchange/exports/sheet.h"

namespace towerlab {

/// A data dictionary of three instruments, and a file to import into them. Those for sessions and trials
/// repeat.
void writeRedcap(const SessionSource& source, const FileSink& files);

}  // namespace towerlab
