#pragma once

#include <functional>

#include "errors/error.h"
#include "exchange/csv/csv_header.h"
#include "exchange/io/spool.h"

namespace towerlab {

/// Empty, or one of the usual marks for no value, such as `NA`.
bool isMissing(std::string_view cell);

class CsvRow {
 public:
  CsvRow(const CsvScanner& scanner, const CsvHeader& header) : scanner_(scanner), header_(header) {}

  int number() const { return scanner_.row(); }
  /// Throws if its quotes are broken, or it has more cells than the header.
  void checkShape() const;
  /// It is short of cells, and the file ends in it.
  bool looksCutOff() const {
    return !scanner_.hasLineEnd() && scanner_.cells().size() < header_.cells.size();
  }
  /// Empty if the file has no such column.
  [[gnu::always_inline]] std::string_view cell(const CsvColumn& column) const {
    return column && *column < scanner_.cells().size() ? scanner_.cells()[*column] : std::string_view();
  }
  /// The same, but also empty for a mark such as `NA`. Not for codes and ids, which may be any text.
  [[gnu::always_inline]] std::string_view value(const CsvColumn& column) const {
    const std::string_view text = cell(column);
    // Numbers and pegs, which are nearly all cells, need no closer look.
    if (text.empty() ||
        (text.front() >= '0' && text.front() < 'N' && text.back() >= '0' && text.back() <= 'z')) {
      return text;
    }
    return isMissing(text) ? std::string_view() : trimmed(text);
  }
  /// A code or an id, as it was before a CSV export guarded it.
  std::string text(CsvColumn column) const;

  /// `parse` applied to the value, if there is one. An error from it gets the column's name.
  template <class Parse>
  auto parsed(CsvColumn column, const Parse& parse) const {
    decltype(std::optional(parse(std::string_view()))) result;
    readInto(result, column, parse);
    return result;
  }
  template <class Result, class Parse>
  [[gnu::always_inline]] void readInto(std::optional<Result>& result, const CsvColumn& column,
                                       const Parse& parse) const {
    result.reset();
    if (const std::string_view text = value(column); !text.empty()) {
      try {
        result = parse(text);
      } catch (const Error& error) {
        throw error.at(header_.cells[*column]);
      }
    }
  }
  /// The same, but there must be one.
  template <class Parse>
  auto required(CsvColumn column, const Parse& parse) const {
    auto result = parsed(column, parse);
    if (!result) {
      throw Error("{} is missing", header_.cells[column.value()]);
    }
    return *result;
  }

 private:
  const CsvScanner& scanner_;
  const CsvHeader& header_;
};

/// The rows under a header, read from a spool a part at a time. Several threads may read them at once.
class CsvFile {
 public:
  /// Rows that follow one another.
  struct Run {
    Spool::Range range;
    int rowsBefore = 0;
  };
  using Rows = std::vector<Run>;
  struct Group {
    std::string code;
    Rows rows;
  };

  /// `range` is the whole file.
  CsvFile(const Spool& spool, Spool::Range range, CsvHeader header);

  CsvColumn column(std::string_view name) const { return header_.column(name); }
  const std::vector<std::string>& columnNames() const { return header_.cells; }
  char separator() const { return header_.separator; }
  /// A sentence that names the other columns; empty if there are none.
  std::vector<Notice> noteOfIgnored(std::span<const CsvColumn> used) const;
  Rows allRows() const { return {all_}; }

  /// Empty rows, and the header where it comes again in joined files, are passed over.
  void forEachRow(const Rows& rows, const std::function<void(const CsvRow&)>& visit) const;
  /// The rows of each code in `column`, in the order in which the codes first come. A row with none goes with
  /// the one before and the one after, since it may belong to either.
  std::vector<Group> groupBy(CsvColumn column) const;

 private:
  template <class Visit>
  void scan(Run run, const Visit& visit) const;

  const Spool& spool_;
  CsvHeader header_;
  Run all_;
};

}  // namespace towerlab
