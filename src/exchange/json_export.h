#pragma once

#include "exchange/output_file.h"
#include "tables/catalogue.h"

namespace towerlab {

constexpr int jsonExportFormat = 1;

/// An array with one object for each row.
void writeJsonTable(Table table, const SessionFeed& sessions, const TextSink& sink);

/// Whole sessions: all that is stored of each, and its scores.
void writeJsonSessions(const SessionFeed& sessions, const TextSink& sink);

}  // namespace towerlab
