#include "exchange/csv/csv_scanner.h"

#include <algorithm>

#include "errors/error.h"

namespace towerlab {
namespace {

/// True of most bytes, which can then be neither a space nor a quote.
bool isOrdinary(char byte) { return static_cast<signed char>(byte) > '"'; }

}  // namespace

std::string_view trimmed(std::string_view text) {
  for (std::size_t before = 0;
       before != text.size() && !text.empty() && !(isOrdinary(text.front()) && isOrdinary(text.back()));) {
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
  unquoted_.clear();
  hasTextAfterQuote_ = false;
  const std::size_t sizeBefore = rest_.size();
  const char* const last = rest_.data() + rest_.size();
  for (const char* cursor = rest_.data();; ++cursor) {
    const char* const begin = cursor;
    while (cursor != last && isOrdinary(*cursor) && *cursor != separator_) {
      ++cursor;
    }
    if (cursor == last || endsCell(*cursor)) {
      cells_.emplace_back(begin, cursor);
    } else {
      rest_ = {begin, last};
      cells_.push_back(readCell());
      cursor = rest_.data();
    }
    if (sizeBefore - (last - cursor) > maxRowBytes) {
      throw Error("row {}: longer than the limit of {} bytes", row_, maxRowBytes);
    }
    if (cursor == last || *cursor != separator_) {
      rest_ = {cursor, last};
      break;
    }
  }
  hasLineEnd_ = !rest_.empty();
  // Some programs double the carriage return.
  const std::size_t afterReturns = rest_.starts_with('\n') ? 0 : rest_.substr(0, 4).find_first_not_of('\r');
  const bool endsInLineFeed = afterReturns != std::string_view::npos && rest_[afterReturns] == '\n';
  rest_.remove_prefix(endsInLineFeed ? afterReturns + 1 : std::min<std::size_t>(1, rest_.size()));
  return true;
}

void CsvScanner::skipRowsBeginning(std::string_view prefix) {
  constexpr std::size_t longestPlainRow = 1000;
  while (rest_.starts_with(prefix)) {
    const std::size_t end = rest_.substr(0, longestPlainRow).find('\n');
    const std::string_view row = rest_.substr(0, std::min(end, longestPlainRow));
    if (end == std::string_view::npos || row.find('"') != std::string_view::npos ||
        row.find('\r') < end - 1) {
      return;
    }
    rest_.remove_prefix(end + 1);
    ++row_;
  }
}

std::string_view CsvScanner::readCell() {
  rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size()));
  return rest_.starts_with('"') ? readQuoted() : trimmed(takeUntilCellEnd());
}

std::string_view CsvScanner::readQuoted() {
  std::size_t closing = rest_.find('"', 1);
  while (closing != std::string_view::npos && rest_.substr(closing + 1).starts_with('"')) {
    closing = rest_.find('"', closing + 2);
  }
  if (closing == std::string_view::npos) {
    throw Error("row {}: a quote is never closed", row_);
  }
  const std::string_view inside = rest_.substr(1, closing - 1);
  rest_.remove_prefix(closing + 1);
  hasTextAfterQuote_ = !trimmed(takeUntilCellEnd()).empty() || hasTextAfterQuote_;
  if (inside.find('"') == std::string_view::npos) {
    return inside;
  }
  std::string& cell = unquoted_.emplace_front();
  for (std::size_t at = 0; at < inside.size(); at += inside[at] == '"' ? 2 : 1) {
    cell += inside[at];
  }
  return cell;
}

std::string_view CsvScanner::takeUntilCellEnd() {
  const std::string_view cell(
      rest_.begin(), std::ranges::find_if(rest_, [this](char character) { return endsCell(character); }));
  rest_.remove_prefix(cell.size());
  return cell;
}

}  // namespace towerlab
