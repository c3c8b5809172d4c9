#pragma once

#include "exchange/exports/export_format.h"

namespace towerlab {

/// An Excel workbook with a worksheet for each. Throws, before it writes anything, if one is too large for
/// Excel.
void writeXlsx(const std::vector<Sheet>& sheets, const TextSink& sink);

}  // namespace towerlab
