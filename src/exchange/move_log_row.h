#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "exchange/cell_numbers.h"
#include "exchange/logged_session.h"

namespace towerlab {

/// One row of a move log, with each cell read. What the row leaves blank is empty.
struct MoveLogRow {
  int number = 0;
  std::string participant;
  std::string session;
  std::optional<LogDate> date;
  std::string trial;
  std::optional<int> attempt;
  std::optional<Role> role;
  std::optional<Puzzle> puzzle;
  std::optional<Position> start;
  std::optional<Position> goal;
  std::optional<int> disks;
  std::optional<Peg> from;
  std::optional<Peg> to;
  std::optional<Millis> pickUp;
  std::optional<Millis> placement;
  std::optional<Millis> end;
};

class MoveLogRows {
 public:
  /// Throws if the header is not a move log's. `csv` must outlive this.
  MoveLogRows(std::string_view csv, std::optional<DateOrder> dateOrder);

  /// Empty at the end. Throws, naming the row and the column, for a cell that cannot be read.
  std::optional<MoveLogRow> next();
  bool hasRoundedTimes() const { return times_.hasRounded(); }

 private:
  enum class Field {
    Participant,
    Session,
    Date,
    Trial,
    Attempt,
    Role,
    Puzzle,
    Start,
    Goal,
    Disks,
    From,
    To,
    PickUp,
    Placement,
    End
  };
  friend constexpr auto namesOf(Field /*tag*/) {
    return nameList("participant", "session", "date", "trial", "attempt", "role", "puzzle", "start", "goal",
                    "disks", "from", "to", "pick_ms", "place_ms", "end_ms");
  }

  CsvTable::Column column(Field field) const { return columns_.at(static_cast<std::size_t>(field)); }
  std::string text(Field field) const;
  template <class Parse>
  auto parsed(Field field, const Parse& parse) const;
  MoveLogRow readRow();

  CsvTable table_;
  std::vector<CsvTable::Column> columns_;
  TimeReader times_;
  std::optional<DateOrder> dateOrder_;
};

}  // namespace towerlab
