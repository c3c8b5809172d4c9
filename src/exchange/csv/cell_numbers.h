#pragma once

#include <atomic>
#include <mutex>

#include "exchange/csv/csv_file.h"
#include "protocol/protocol.h"

namespace towerlab {

/// `3` for `3.0`.
std::string_view withoutZeroFraction(std::string_view text);

/// Reads `3`, and `3.0` as statistics packages write it.
int parseCount(std::string_view text, int least, int most);

/// Whether `digits` is like 1,234,567, with `mark` for the comma.
bool isGrouped(std::string_view digits, char mark);

/// Reads `A`, `a`, `1` or `1.0`.
Peg parsePeg(std::string_view text);

enum class TimeUnit { Milliseconds, Seconds, Microseconds };
constexpr auto namesOf(TimeUnit /*tag*/) { return nameList("ms", "s", "us"); }

enum class DecimalMark { Point, Comma };
constexpr auto namesOf(DecimalMark /*tag*/) { return nameList("point", "comma"); }

struct TimeFormat {
  TimeUnit unit = TimeUnit::Milliseconds;
  /// Empty for what the file shows.
  std::optional<DecimalMark> mark;
  /// The times may count from any origin, such as 1970.
  bool isUnlimited = false;
};

/// Reads the times of one file, with a decimal point or comma and any usual thousands separator.
/// Several threads may use it at once.
class TimeReader {
 public:
  /// Whether `1.800` is 1800 or 1.8 is settled by the other times in `columns`, or else by commas between the
  /// cells, or else by its being seconds: nobody takes 1800 s for every move. Otherwise it is an error.
  TimeReader(const CsvFile& file, std::vector<CsvColumn> columns, TimeFormat format = {})
      : file_(file), columns_(std::move(columns)), format_(format) {}

  /// To the nearest ms. Empty for an empty cell and for -1.
  std::optional<Millis> read(std::string_view text) const {
    // Nearly every time is a few digits.
    bool isPlain = format_.unit == TimeUnit::Milliseconds && !text.empty() && text.size() <= 7;
    std::uint64_t whole = 0;
    for (const char digit : text) {
      isPlain = isPlain && digit >= '0' && digit <= '9';
      whole = (10 * whole) + (digit - '0');
    }
    return isPlain ? Millis(whole) : readAnyForm(text);
  }
  /// A sentence for each thing that had to be assumed so far.
  std::vector<Notice> assumptions() const;

 private:
  std::optional<Millis> readAnyForm(std::string_view text) const;
  std::optional<double> readNumber(std::string_view text) const;
  /// Empty if the file leaves it open.
  std::optional<bool> isDecimalMark(char mark) const;
  void findDecimalMarks() const;

  const CsvFile& file_;
  std::vector<CsvColumn> columns_;
  TimeFormat format_;
  /// The decimal marks that the file is seen to use; looked for only when a time is in doubt.
  mutable std::string decimalMarks_;
  mutable std::once_flag hasLookedForMarks_;
  mutable std::atomic<bool> hasRounded_ = false;
};

}  // namespace towerlab
