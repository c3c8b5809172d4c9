#pragma once

#include <optional>

#include "exchange/exports/sheet.h"

namespace towerlab {

enum class ExportFormat { Csv, PlainJson, CsvExcel, Xlsx, Sav, Bids, Redcap };
constexpr auto namesOf(ExportFormat /*tag*/) {
  return nameList("csv", "json", "csv-excel", "xlsx", "sav", "bids", "redcap");
}

struct ExportChoice {
  ExportFormat format = ExportFormat::Csv;
  /// Without one, JSON gives whole sessions, xlsx every table, and the other formats of one file the trials.
  std::optional<SheetKind> sheet;
  /// Notes and the reasons for invalidations are free text, and may say who the participant is.
  bool withNotes = false;
  /// An export from a database fills in what is missing here.
  SheetExtras extras;

  bool hasFreeText() const {
    return withNotes || sheet == SheetKind::Notes || sheet == SheetKind::Identities;
  }
  bool isWholeSessions() const { return format == ExportFormat::PlainJson && !sheet; }
};

struct FormatTraits {
  /// For people.
  std::string_view title;
  /// Empty for a folder.
  std::string_view extension;
  bool isBinary = false;
  /// One of the two is null.
  void (*writeStream)(const ExportChoice&, const SessionSource&, const TextSink&) = nullptr;
  void (*writeFiles)(const SessionSource&, const FileSink&) = nullptr;
  /// Those of a folder that the user is meant to complete.
  std::array<std::string_view, 2> usersFiles{};
};
FormatTraits traitsOf(ExportFormat format);

/// Throws if the format is a folder.
void writeExport(const ExportChoice& choice, const SessionSource& source, const TextSink& sink);
/// The file or the folder appears whole or not at all.
void writeExportTo(const std::string& path, const ExportChoice& choice, const SessionSource& source);

}  // namespace towerlab
