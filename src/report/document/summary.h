#pragma once

#include <QStringList>

#include "report/document/report_data.h"

namespace towerlab {

/// At most five sentences, by the fixed rules of docs/clinicians/report.md. They describe, and call nothing
/// fast, slow or poor unless a norm does.
QStringList summarySentences(const ReportData& data);

}  // namespace towerlab
