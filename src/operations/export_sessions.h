#pragma once

#include <optional>
#include <string>
#include <vector>

#include "exchange/export_format.h"
#include "store/session_reading.h"

namespace towerlab {

struct ExportRequest {
  std::string databasePath;
  SessionFilter filter;
  ExportFormat format = ExportFormat::Csv;
  std::optional<Table> table;
};

/// Writes nothing if the database or the participant is not there.
void exportSessions(const ExportRequest& request, const TextSink& sink);
void exportSessionsToFile(const ExportRequest& request, const std::string& path);

/// Writes one session into a folder, as a CSV for each table and one JSON. Returns the files' names.
std::vector<std::string> exportSessionToFolder(const ScoredSession& scored, const std::string& folder);

}  // namespace towerlab
