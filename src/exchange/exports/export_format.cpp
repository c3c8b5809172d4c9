#include "exchange/exports/export_format.h"

#include "exchange/exports/formats/bids_export.h"
#include "exchange/exports/formats/csv_export.h"
#include "exchange/exports/formats/json_export.h"
#include "exchange/exports/formats/redcap_export.h"
#include "exchange/exports/formats/sav_export.h"
#include "exchange/exports/formats/xlsx_export.h"

namespace towerlab {
namespace {

Sheet chosenSheet(const ExportChoice& choice, const SessionSource& source) {
  return makeSheet(choice.sheet.value_or(SheetKind::Trials), source, choice.extras);
}

void exportCsv(const ExportChoice& choice, const SessionSource& source, const TextSink& sink) {
  writeCsv(chosenSheet(choice, source),
           choice.format == ExportFormat::CsvExcel ? CsvStyle::forExcel() : CsvStyle(), sink);
}

void exportJson(const ExportChoice& choice, const SessionSource& source, const TextSink& sink) {
  if (choice.isWholeSessions()) {
    writeJsonSessions(source, sink);
  } else {
    writeJsonSheet(chosenSheet(choice, source), sink);
  }
}

void exportXlsx(const ExportChoice& choice, const SessionSource& source, const TextSink& sink) {
  std::vector<Sheet> sheets;
  for (std::size_t place = 0; place < namesOf(SheetKind{}).size(); ++place) {
    const auto kind = static_cast<SheetKind>(place);
    if (kind == choice.sheet || kind == SheetKind::Dictionary || (!choice.sheet && tableOf(kind)) ||
        (kind == SheetKind::Notes && choice.withNotes)) {
      sheets.push_back(makeSheet(kind, source, choice.extras));
    }
  }
  writeXlsx(sheets, sink);
}

void exportSav(const ExportChoice& choice, const SessionSource& source, const TextSink& sink) {
  writeSav(chosenSheet(choice, source), sink);
}

}  // namespace

FormatTraits traitsOf(ExportFormat format) {
  static constexpr auto traits = std::to_array<FormatTraits>({
      {"CSV", "csv", false, exportCsv},
      {"JSON", "json", false, exportJson},
      {"CSV for this computer’s Excel", "csv", false, exportCsv},
      {"Excel workbook", "xlsx", true, exportXlsx},
      {"SPSS", "sav", true, exportSav},
      {"BIDS folder", "", false, nullptr, writeBids, {"README", "dataset_description.json"}},
      {"REDCap folder", "", false, nullptr, writeRedcap},
  });
  static_assert(traits.size() == namesOf(ExportFormat{}).size());
  return traits.at(static_cast<std::size_t>(format));
}

void writeExport(const ExportChoice& choice, const SessionSource& source, const TextSink& sink) {
  const FormatTraits traits = traitsOf(choice.format);
  if (traits.writeStream == nullptr) {
    throw Error("{} is a folder, and needs a path", nameOf(choice.format));
  }
  traits.writeStream(choice, source, sink);
}

void writeExportTo(const std::string& path, const ExportChoice& choice, const SessionSource& source) {
  if (const FormatTraits traits = traitsOf(choice.format); traits.writeFiles != nullptr) {
    writeFolder(path, [&](const FileSink& files) { traits.writeFiles(source, files); }, traits.usersFiles);
  } else {
    writeFile(path, [&](const TextSink& sink) { writeExport(choice, source, sink); });
  }
}

}  // namespace towerlab
