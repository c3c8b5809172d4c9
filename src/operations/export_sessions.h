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
  /// Notes are free text, and may say who the participant is.
  bool withNotes = false;
};

/// Writes nothing if the database or the participant is not there. Returns the number of notes that whole
/// sessions went without.
std::size_t exportSessions(const ExportRequest& request, const TextSink& sink);
std::size_t exportSessionsToFile(const ExportRequest& request, const std::string& path);

/// Writes one session into a folder, as a CSV for each table and one JSON. Returns the files' names.
std::vector<std::string> exportSessionToFolder(const ScoredSession& scored, const std::string& folder);

}  // namespace towerlab
