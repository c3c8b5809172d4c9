#include "exchange/csv_table.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

#include "puzzle/error.h"

namespace towerlab {
namespace {

constexpr int rowsSearchedForHeader = 50;

/// Names match whatever their case and whatever stands between their words.
std::string matchingKey(std::string_view name) {
  std::string key = plainName(name);
  std::erase(key, '_');
  return key;
}

std::vector<std::string> matchingKeys(const std::vector<std::string>& cells) {
  std::vector<std::string> keys(cells.size());
  std::ranges::transform(cells, keys.begin(), matchingKey);
  return keys;
}

CsvScanner findHeader(std::string_view text, const std::vector<std::string_view>& required) {
  std::vector<std::string_view> fewestMissing = required;
  std::optional<std::string> scanFailure;
  for (const char separator : {',', ';', '\t', '|'}) {
    try {
      for (CsvScanner scanner(text, separator); scanner.row() < rowsSearchedForHeader && scanner.next();) {
        std::vector<std::string_view> missing = required;
        for (const std::string& key : matchingKeys(scanner.cells())) {
          std::erase_if(missing, [&](std::string_view name) { return matchingKey(name) == key; });
        }
        if (missing.empty()) {
          return scanner;
        }
        if (missing.size() < fewestMissing.size()) {
          fewestMissing = missing;
        }
      }
    } catch (const Error& error) {
      // Under the wrong separator, sound quotes look broken.
      scanFailure = scanFailure.value_or(error.what());
    }
  }
  if (fewestMissing.size() < required.size()) {
    throw Error("the header has no column named {}", fmt::join(fewestMissing, " or "));
  }
  throw Error("{}no header row with the columns {}", scanFailure ? *scanFailure + "; " : "",
              fmt::join(required, ", "));
}

}  // namespace

std::string plainName(std::string_view text) {
  std::string name;
  bool betweenWords = false;
  for (const unsigned char letter : trimmed(text)) {
    if (std::string_view(" _-.()[]\r\n\t\u00A0").find(static_cast<char>(letter)) != std::string_view::npos) {
      betweenWords = !name.empty();
    } else {
      name.append(std::exchange(betweenWords, false) ? "_" : "");
      name += static_cast<char>(letter < 0x80 ? std::tolower(letter) : letter);
    }
  }
  return name;
}

bool isMissing(std::string_view cell) {
  constexpr std::array<std::string_view, 14> marks{"",    "NA",   "N/A",  "n/a",  "na",  "#N/A", "NaN",
                                                   "nan", "NULL", "null", "None", "\\N", ".",    "-"};
  return std::ranges::find(marks, trimmed(cell)) != marks.end();
}

CsvTable::CsvTable(std::string_view text, const std::vector<std::string_view>& required)
    : scanner_(findHeader(text, required)), header_(scanner_.cells()), names_(matchingKeys(header_)) {}

CsvTable::Column CsvTable::column(std::string_view name) const {
  const std::string key = matchingKey(name);
  if (std::ranges::count(names_, key) > 1) {
    throw Error("the header has two columns named {}", name);
  }
  const auto found = std::ranges::find(names_, key);
  return found == names_.end() ? Column() : found - names_.begin();
}

bool CsvTable::next() {
  const auto isFilled = [](const std::string& cell) { return !cell.empty(); };
  while (scanner_.next()) {
    const std::vector<std::string>& cells = scanner_.cells();
    if (cells.size() > header_.size() &&
        std::any_of(cells.begin() + std::ssize(header_), cells.end(), isFilled)) {
      throw Error("row {}: it has {} cells, but the header has {}", row(), cells.size(), header_.size());
    }
    // The header comes again where files were joined.
    if (std::ranges::any_of(cells, isFilled) && cells != header_) {
      return true;
    }
  }
  return false;
}

std::string_view CsvTable::cell(Column column) const {
  return column && *column < scanner_.cells().size() ? scanner_.cells()[*column] : std::string_view();
}

std::string_view CsvTable::value(Column column) const {
  return isMissing(cell(column)) ? std::string_view() : trimmed(cell(column));
}

}  // namespace towerlab
