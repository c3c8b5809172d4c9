#pragma once

#include "report/pdf/page_flow.h"
#include "report/pdf/report.h"

namespace towerlab {

/// The report's contents, from its title to its last figure.
void writeReport(PageFlow& flow, const ReportData& data);

}  // namespace towerlab
