#pragma once

#include "exchange/logs/formats/other_columns.h"
#include "exchange/logs/log_options.h"
#include "exchange/logs/path_names.h"

namespace towerlab {

/// One row of a move log, with each cell read. What the row leaves blank is empty or null.
struct MoveLogRow {
  std::string session;
  const LogDate* date = nullptr;
  std::string trial;
  std::optional<int> attempt;
  std::optional<Role> role;
  const Puzzle* puzzle = nullptr;
  const Position* start = nullptr;
  const Position* goal = nullptr;
  std::optional<int> disks;
  std::string block;
  /// In a log of clicks, or of positions. Their time is the placement.
  std::optional<Peg> peg;
  std::optional<Position> position;
  std::optional<Peg> from;
  std::optional<Peg> to;
  std::optional<Millis> pickUp;
  std::optional<Millis> placement;
  std::optional<Millis> end;
  std::optional<Millis> onset;
};

/// What each row of a log is.
enum class RowKind { Move, Click, Position };

/// Where one file has a move log's columns.
struct MoveLogLayout {
  /// Throws if it lacks those that give the problem.
  MoveLogLayout(CsvFile csv, const LogOptions& given, RowKind rows, const LogSource& source);

  std::vector<Notice> layoutAssumptions() const;

  CsvFile file;
  const LogOptions& options;
  RowKind kind;
  /// A workbook's numbers always come with a point.
  std::optional<DecimalMark> decimalMark;
  CsvColumn participant = findUnlessInPath("participant");
  CsvColumn session = findUnlessInPath("session");
  CsvColumn date = find("date");
  CsvColumn trial = find("trial");
  CsvColumn attempt = find("attempt");
  CsvColumn role = find("role");
  CsvColumn puzzle = find("puzzle");
  CsvColumn start = find("start");
  CsvColumn goal = find("goal");
  CsvColumn disks = find("disks");
  CsvColumn from = findFor(RowKind::Move, "from");
  CsvColumn to = findFor(RowKind::Move, "to");
  CsvColumn peg = findFor(RowKind::Click, "peg");
  CsvColumn position = findFor(RowKind::Position, "position");
  CsvColumn pickUp = findFor(RowKind::Move, "pick_ms");
  CsvColumn placement = find(
      options.map.names.contains("time_ms") || (kind != RowKind::Move && !find("place_ms")) ? "time_ms"
                                                                                            : "place_ms");
  CsvColumn end = find("end_ms");
  CsvColumn onset = find("onset_ms");
  TimeReader times{file,
                   {pickUp, placement, end, onset},
                   {options.map.unit.value_or(TimeUnit::Milliseconds), decimalMark,
                    onset || options.map.clock == LogClock::Session}};
  LogClock clock = options.map.clock ? *options.map.clock : evidentClock();
  /// Of times since the one before. Otherwise both of a row's times count from the end of the row before.
  bool placementCountsFromPickUp = clock == LogClock::Previous && pickUp && placement && hasEarlyPlacements();
  DateReader dates{file, date, options.dateOrder};
  OtherColumns others{file, options};

 private:
  /// The session's, if there are onsets and no time is before its trial's.
  LogClock evidentClock() const;
  /// More of the placements are below their pick-ups than a few faulty rows would explain.
  bool hasEarlyPlacements() const;
  /// Empty for a bad one too, which is reported when the row is read for its moves.
  std::optional<Millis> timeIn(const CsvRow& row, CsvColumn column) const;
  CsvColumn find(std::string_view name) const { return options.map.find(file, name); }
  CsvColumn findFor(RowKind rows, std::string_view name) const {
    return kind == rows ? find(name) : CsvColumn();
  }
  CsvColumn findUnlessInPath(std::string_view name) const {
    return options.map.takesFromPath(name) ? CsvColumn() : find(name);
  }
};

/// Reads one row after another into the same MoveLogRow. Both steps throw, naming the column.
class MoveLogCells {
 public:
  explicit MoveLogCells(const MoveLogLayout& layout) : layout_(layout) {}

  /// Reads what tells the row's session and trial.
  const MoveLogRow& readKeys(const CsvRow& csv);
  void readRest(const CsvRow& csv);

 private:
  /// Many logs repeat a cell on every row, and it is then parsed only once.
  template <class Value>
  struct Repeated {
    template <class Parse>
    const Value* read(const CsvRow& csv, const CsvColumn& column, const Parse& parse);

    std::string cell;
    std::optional<Value> value;
  };

  const MoveLogLayout& layout_;
  MoveLogRow row_;
  std::string sessionCell_;
  std::string trialCell_;
  Repeated<LogDate> date_;
  Repeated<int> attempt_;
  Repeated<Role> role_;
  Repeated<Puzzle> puzzle_;
  Repeated<Position> start_;
  Repeated<Position> goal_;
  Repeated<int> disks_;
};

Role parseRole(std::string_view text);

}  // namespace towerlab
