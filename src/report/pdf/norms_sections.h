#pragma once

#include "report/pdf/page_flow.h"
#include "report/pdf/report.h"

namespace towerlab {

/// Null if no norm set is of the session's family.
const NormSet* normsOf(const ReportData& data);

/// Each writes nothing where it has nothing to say.
void writeProfile(PageFlow& flow, const ReportData& data);
void writeChange(PageFlow& flow, const ReportData& data);

}  // namespace towerlab
