#pragma once

#include "exchange/exports/sheet.h"

namespace towerlab {

/// An SPSS file, with each column's meaning for its label.
void writeSav(const Sheet& sheet, const TextSink& sink);

}  // namespace towerlab
