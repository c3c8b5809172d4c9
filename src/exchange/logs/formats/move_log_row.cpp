#include "exchange/logs/formats/move_log_row.h"

#include <fmt/ranges.h>

namespace towerlab {
namespace {

template <class Value>
std::optional<Value> copyOf(const Value* value) {
  return value != nullptr ? std::optional(*value) : std::nullopt;
}

}  // namespace

MoveLogLayout::MoveLogLayout(CsvFile csv, const LogOptions& given, RowKind rows, const LogSource& source)
    : file(std::move(csv)),
      options(given),
      kind(rows),
      decimalMark(source.sheet.empty() ? given.map.decimalMark : std::nullopt) {
  if (!disks && !(goal && (start || position)) && options.problems.empty()) {
    throw Error("the header needs the columns start and goal, or the column disks")
        .offering(Option::Problems, "takes the problems from a table or a protocol", "FILE");
  }
}

std::vector<Notice> MoveLogLayout::layoutAssumptions() const {
  std::vector<Notice> sentences = times.assumptions();
  std::ranges::move(dates.assumptions(), std::back_inserter(sentences));
  std::vector<CsvColumn> used = others.columns();
  used.insert(used.end(),
              {participant, session, date, trial, attempt, role, puzzle, start, goal, disks, from, to, peg,
               position, pickUp, placement, end, clock == LogClock::Session ? onset : CsvColumn()});
  std::ranges::move(file.noteOfIgnored(used), std::back_inserter(sentences));
  if (!options.problems.empty()) {
    sentences.push_back(
        {"the table of problems sets no limits, and does not say how many trials were planned",
         {{Option::Trials, "says how many"}}});
    std::ranges::copy(options.problemNotes, std::back_inserter(sentences));
  }
  if (kind == RowKind::Click) {
    sentences.emplace_back(
        "a click that breaks a rule is taken to put the piece back where it was, and a row with no peg only "
        "adds its time");
  }
  if (kind == RowKind::Position) {
    sentences.emplace_back(
        "positions show no pick-ups and no illegal attempts, so planning_ms and violations are empty; a "
        "position that comes twice in a row adds only its time");
  }
  if (clock == LogClock::Previous && pickUp && placement) {
    sentences.emplace_back(
        placementCountsFromPickUp
            ? "place_ms is taken to count from its row's pick_ms, because it is the smaller in some rows"
            : "pick_ms and place_ms are both taken to count from the end of the row before");
  }
  if (clock == LogClock::Session) {
    sentences.emplace_back(
        onset ? "times were read as on the experiment's clock, and each trial's onset was subtracted"
              : "with no onset_ms column, the times that count from a trial's onset are empty");
  }
  return sentences;
}

std::optional<Millis> MoveLogLayout::timeIn(const CsvRow& row, CsvColumn column) const {
  try {
    return times.read(row.value(column));
  } catch (const Error&) {
    return std::nullopt;
  }
}

bool MoveLogLayout::hasEarlyPlacements() const {
  std::size_t timed = 0;
  std::size_t early = 0;
  file.forEachRow(file.allRows(), [&](const CsvRow& row) {
    const std::optional<Millis> picked = timeIn(row, pickUp);
    if (const std::optional<Millis> placed = timeIn(row, placement); picked && placed) {
      ++timed;
      early += placed < picked ? 1 : 0;
    }
  });
  return 50 * early > timed;
}

LogClock MoveLogLayout::evidentClock() const {
  bool hasOnsets = false;
  bool fits = true;
  std::pair<std::string, std::string> latestTrial;
  std::optional<Millis> latestOnset;
  file.forEachRow(onset ? file.allRows() : CsvFile::Rows(), [&](const CsvRow& row) {
    std::pair<std::string, std::string> key(row.cell(participant), row.cell(trial));
    if (const std::optional<Millis> given = timeIn(row, onset); given || key != latestTrial) {
      latestOnset = given;
      latestTrial = std::move(key);
    }
    hasOnsets = hasOnsets || latestOnset;
    for (const CsvColumn column : {pickUp, placement, end}) {
      const std::optional<Millis> time = timeIn(row, column);
      fits = fits && (!time || time >= latestOnset);
    }
  });
  return hasOnsets && fits ? LogClock::Session : LogClock::Trial;
}

template <class Value>
template <class Parse>
[[gnu::always_inline]] inline const Value* MoveLogCells::Repeated<Value>::read(const CsvRow& csv,
                                                                               const CsvColumn& column,
                                                                               const Parse& parse) {
  const std::string_view text = csv.cell(column);
  if (text.empty()) {
    return nullptr;
  }
  if (text != cell) {
    value = csv.parsed(column, parse);
    cell = text;
  }
  return value ? &*value : nullptr;
}

const MoveLogRow& MoveLogCells::readKeys(const CsvRow& csv) {
  if (csv.cell(layout_.session) != sessionCell_) {
    sessionCell_ = csv.cell(layout_.session);
    row_.session = csv.text(layout_.session);
  }
  if (csv.cell(layout_.trial) != trialCell_) {
    trialCell_ = csv.cell(layout_.trial);
    // R writes NA for an empty cell. Taken for an id, it would split a trial in two.
    row_.trial = csv.value(layout_.trial).empty() ? "" : csv.text(layout_.trial);
  }
  csv.checkShape();
  row_.date =
      date_.read(csv, layout_.date, [this](std::string_view cell) { return layout_.dates.read(cell); });
  return row_;
}

void MoveLogCells::readRest(const CsvRow& csv) {
  const auto time = [this](std::string_view cell) { return layout_.times.read(cell); };
  const auto peg = [this](std::string_view cell) { return layout_.options.map.pegOf(cell); };
  row_.attempt = copyOf(attempt_.read(
      csv, layout_.attempt, [](std::string_view cell) { return parseCount(cell, 1, maxAttempts); }));
  row_.role = copyOf(role_.read(csv, layout_.role, parseRole));
  row_.puzzle = puzzle_.read(csv, layout_.puzzle, Puzzle::parse);
  row_.start = start_.read(csv, layout_.start, Position::parse);
  row_.goal = goal_.read(csv, layout_.goal, Position::parse);
  row_.disks = copyOf(disks_.read(csv, layout_.disks,
                                  [](std::string_view cell) { return parseCount(cell, 1, maxTrialPieces); }));
  if (!csv.value(layout_.others.block()).empty()) {
    row_.block = csv.text(layout_.others.block());
  }
  csv.readInto(row_.peg, layout_.peg, peg);
  csv.readInto(row_.position, layout_.position, Position::parse);
  csv.readInto(row_.from, layout_.from, peg);
  csv.readInto(row_.to, layout_.to, peg);
  csv.readInto(row_.pickUp, layout_.pickUp, time);
  csv.readInto(row_.placement, layout_.placement, time);
  csv.readInto(row_.end, layout_.end, time);
  if (layout_.clock == LogClock::Session) {
    csv.readInto(row_.onset, layout_.onset, time);
  }
  if (row_.trial.empty()) {
    throw Error("the trial is missing");
  }
  if (row_.to && !row_.from) {
    throw Error(R"(there is a peg under "to", but none under "from")");
  }
  if ((row_.start == nullptr) != (row_.goal == nullptr) && (row_.goal == nullptr || !row_.position)) {
    throw Error("start and goal must stand together");
  }
}

Role parseRole(std::string_view text) {
  const Role role = parseNamed<Role>(plainName(text));
  if (role == Role::Demo) {
    throw Error("a demonstration has no moves of the participant's; leave its rows out");
  }
  return role;
}

}  // namespace towerlab
