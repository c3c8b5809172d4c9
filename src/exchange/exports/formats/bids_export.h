#pragma once

#include "exchange/exports/sheet.h"

namespace towerlab {

/// A behavioural data set in the Brain Imaging Data Structure. Throws if there is no session, since that is
/// no data set.
void writeBids(const SessionSource& source, const FileSink& files);

}  // namespace towerlab
