#pragma once

#include "report/page_flow.h"
#include "report/report.h"

namespace towerlab {

/// The report's contents, from its title to its last figure.
void writeReport(PageFlow& flow, const ReportData& data);

}  // namespace towerlab
