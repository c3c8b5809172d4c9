#include "exchange/csv_export.h"

#include <fmt/format.h>

#include "exchange/csv_scanner.h"
#include "exchange/formula_guard.h"

namespace towerlab {
namespace {

void appendCell(std::string& /*line*/, std::monostate /*empty*/) {}

void appendCell(std::string& line, bool yes) { line += yes ? '1' : '0'; }

void appendCell(std::string& line, std::int64_t number) { line += fmt::format_int(number).c_str(); }

/// With as many digits as it takes to read the same number back.
void appendCell(std::string& line, double number) { fmt::format_to(std::back_inserter(line), "{}", number); }

void appendCell(std::string& line, const std::string& text) {
  // A spreadsheet set for semicolons or tabs would otherwise start a new cell there, perhaps with a formula.
  const bool isQuoted = text.find_first_of(",\"\r\n;\t") != std::string::npos || trimmed(text) != text;
  line.append(isQuoted ? "\"" : "").append(needsFormulaGuard(text) ? "'" : "");
  for (const char letter : text) {
    line.append(letter == '"' ? 2 : 1, letter);
  }
  line.append(isQuoted ? "\"" : "");
}

}  // namespace

void writeCsv(Table table, const SessionFeed& sessions, const TextSink& sink) {
  const std::vector<Column<TableRow>>& columns = columnsOf(table);
  std::string text;
  for (const ColumnInfo& column : columns) {
    text.append(column.name).append(",");
  }
  text.back() = '\n';
  sink(text);

  sessions([&](const ScoredSession& session) {
    text.clear();
    for (const TableRow& row : rowsOf(table, session)) {
      for (const Column<TableRow>& column : columns) {
        std::visit([&](const auto& value) { appendCell(text, value); }, column.get(row));
        text += ',';
      }
      text.back() = '\n';
    }
    sink(text);
  });
}

}  // namespace towerlab
