#include "exchange/csv/csv_file.h"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "exchange/exports/formula_guard.h"
#include "platform/unicode.h"

namespace towerlab {
namespace {

/// Where files were joined, each header may still have its byte-order mark.
bool repeats(std::span<const std::string_view> cells, std::span<const std::string> header) {
  return cells.size() == header.size() && cells.back() == header.back() &&
         std::ranges::equal(cells.subspan(1), header.subspan(1)) &&
         (cells.front() == header.front() || cells.front().starts_with("\uFEFF"));
}

}  // namespace

bool isMissing(std::string_view cell) {
  constexpr std::array<std::string_view, 14> marks{"",    "NA",   "N/A",  "n/a",  "na",  "#N/A", "NaN",
                                                   "nan", "NULL", "null", "None", "\\N", ".",    "-"};
  static_assert(std::ranges::none_of(marks, [](std::string_view mark) { return mark >= "0" && mark < "N"; }),
                "CsvRow::value() takes such a cell for a number or a peg");
  return std::ranges::find(marks, trimmed(cell)) != marks.end();
}

void CsvRow::checkShape() const {
  if (scanner_.hasTextAfterQuote()) {
    throw Error("there is text after a closing quote; a quote inside a cell must be doubled");
  }
  const auto cells = scanner_.cells();
  if (cells.size() > header_.cells.size() &&
      !std::ranges::all_of(cells.subspan(header_.cells.size()),
                           [](std::string_view cell) { return cell.empty(); })) {
    throw Error("it has {} cells, but the header has {}", cells.size(), header_.cells.size());
  }
}

std::string CsvRow::text(CsvColumn column) const { return composed(withoutFormulaGuard(cell(column))); }

CsvFile::CsvFile(const Spool& spool, Spool::Range range, CsvHeader header)
    : spool_(spool),
      header_(std::move(header)),
      all_{{range.begin + static_cast<std::int64_t>(header_.bytes), range.end}, header_.row} {}

/// `visit` also gets where the row begins. It returns how the next rows begin if it need not see them, or
/// nothing.
template <class Visit>
void CsvFile::scan(Run run, const Visit& visit) const {
  // A row is read only where the window has room for the longest that there may be.
  constexpr std::size_t margin = maxRowBytes + 16;
  while (run.range.size() > 0) {
    const Spool::Range window{run.range.begin,
                              std::min<std::int64_t>(run.range.end, run.range.begin + (4 * margin))};
    const std::string text = spool_.read(window);
    CsvScanner scanner(text, header_.separator, run.rowsBefore);
    while ((window.end == run.range.end || scanner.bytesLeft() > margin) && scanner.next()) {
      const auto cells = scanner.cells();
      if (!std::ranges::all_of(cells, [](std::string_view cell) { return cell.empty(); }) &&
          !repeats(cells, header_.cells)) {
        if (const std::string_view unneeded = visit(CsvRow(scanner, header_), run.range.begin);
            !unneeded.empty()) {
          scanner.skipRowsBeginning(unneeded);
        }
      }
      run = {{window.end - static_cast<std::int64_t>(scanner.bytesLeft()), run.range.end}, scanner.row()};
    }
  }
}

std::vector<Notice> CsvFile::noteOfIgnored(std::span<const CsvColumn> used) const {
  std::vector<std::string> ignored;
  for (std::size_t index = 0; index < header_.cells.size(); ++index) {
    if (const std::string& name = header_.cells[index];
        !name.empty() && std::ranges::count(used, index) == 0) {
      ignored.push_back(inQuotes(name));
    }
  }
  if (ignored.empty()) {
    return {};
  }
  return {Notice(fmt::format("ignored the columns {}", fmt::join(ignored, ", ")),
                 {{Option::Map, "gives one a meaning"}})};
}

void CsvFile::forEachRow(const Rows& rows, const std::function<void(const CsvRow&)>& visit) const {
  for (const Run& run : rows) {
    scan(run, [&](const CsvRow& row, std::int64_t /*begin*/) {
      visit(row);
      return std::string_view();
    });
  }
}

std::vector<CsvFile::Group> CsvFile::groupBy(CsvColumn column) const {
  std::vector<Group> groups;
  std::unordered_map<std::string, std::size_t> indexes;
  std::string latestCell;
  Run* latest = nullptr;
  std::optional<Run> fromBlankRow;
  std::string prefix;
  scan(all_, [&](const CsvRow& row, std::int64_t begin) {
    const std::string_view cell = row.cell(column);
    const Run fromHere{{begin, all_.range.end}, row.number() - 1};
    if (latest == nullptr || (cell != latestCell && !cell.empty())) {
      latestCell = cell;
      prefix = column == 0 && latestCell.find_first_of(",;|\t\"\r\n ") == std::string::npos
                   ? latestCell + header_.separator
                   : "";
      if (latest != nullptr) {
        latest->range.end = begin;
      }
      const auto [group, isNew] = indexes.try_emplace(row.text(column), groups.size());
      if (isNew) {
        groups.push_back({group->first});
      }
      latest = &groups[group->second].rows.emplace_back(fromBlankRow.value_or(fromHere));
    }
    fromBlankRow = cell.empty() ? std::optional(fromHere) : std::nullopt;
    return fromBlankRow ? std::string_view() : std::string_view(prefix);
  });
  if (groups.empty()) {
    throw Error("there are no rows under the header");
  }
  return groups;
}

}  // namespace towerlab
