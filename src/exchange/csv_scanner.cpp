#include "exchange/csv_scanner.h"

#include <algorithm>

#include "puzzle/error.h"

namespace towerlab {

std::string_view trimmed(std::string_view text) {
  for (std::size_t before = 0; before != text.size();) {
    before = text.size();
    for (const std::string_view space : {" ", "\t", "\u00A0"}) {
      text.remove_prefix(text.starts_with(space) ? space.size() : 0);
      text.remove_suffix(text.ends_with(space) ? space.size() : 0);
    }
  }
  return text;
}

bool CsvScanner::next() {
  if (rest_.empty()) {
    return false;
  }
  ++row_;
  cells_.clear();
  const std::size_t sizeBefore = rest_.size();
  while (true) {
    cells_.push_back(readCell());
    if (sizeBefore - rest_.size() > maxRowBytes) {
      throw Error("row {}: longer than the limit of {} bytes", row_, maxRowBytes);
    }
    if (!rest_.starts_with(separator_)) {
      break;
    }
    rest_.remove_prefix(1);
  }
  // Some programs double the carriage return.
  const std::size_t afterReturns = rest_.find_first_not_of('\r');
  const bool endsInLineFeed = afterReturns != std::string_view::npos && rest_[afterReturns] == '\n';
  rest_.remove_prefix(endsInLineFeed ? afterReturns + 1 : std::min<std::size_t>(1, rest_.size()));
  return true;
}

std::string CsvScanner::readCell() {
  rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size()));
  if (!rest_.starts_with('"')) {
    return std::string(trimmed(takeUntilCellEnd()));
  }
  std::string cell = readQuoted();
  if (!trimmed(takeUntilCellEnd()).empty()) {
    throw Error("row {}: there is text after a closing quote; a quote inside a cell must be doubled", row_);
  }
  return cell;
}

std::string CsvScanner::readQuoted() {
  std::string cell;
  while (true) {
    const std::size_t closing = rest_.find('"', 1);
    if (closing == std::string_view::npos) {
      throw Error("row {}: a quote is never closed", row_);
    }
    cell += rest_.substr(1, closing - 1);
    rest_.remove_prefix(closing + 1);
    if (!rest_.starts_with('"')) {
      return cell;
    }
    cell += '"';
  }
}

std::string_view CsvScanner::takeUntilCellEnd() {
  const auto* end = std::ranges::find_if(
      rest_, [this](char letter) { return letter == separator_ || letter == '\n' || letter == '\r'; });
  const std::string_view cell(rest_.begin(), end);
  rest_.remove_prefix(cell.size());
  return cell;
}

}  // namespace towerlab
