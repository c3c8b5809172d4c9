#include "exchange/move_log_row.h"

#include "exchange/formula_guard.h"
#include "platform/unicode.h"

namespace towerlab {
namespace {

std::vector<CsvTable::Column> findColumns(const CsvTable& table, std::span<const std::string_view> names) {
  std::vector<CsvTable::Column> columns;
  for (const std::string_view name : names) {
    columns.push_back(table.column(name));
  }
  return columns;
}

std::optional<DateOrder> orderOfDates(CsvTable table, CsvTable::Column dates) {
  while (dates && table.next()) {
    if (const auto order = evidentOrder(table.value(dates))) {
      return order;
    }
  }
  return std::nullopt;
}

Role parseRole(std::string_view text) {
  const Role role = parseNamed<Role>(plainName(text));
  if (role == Role::Demo) {
    throw Error("a demonstration has no moves of the participant's; leave its rows out");
  }
  return role;
}

}  // namespace

MoveLogRows::MoveLogRows(std::string_view csv, std::optional<DateOrder> dateOrder)
    : table_(csv, {"participant", "trial", "from", "to"}),
      columns_(findColumns(table_, namesOf(Field{}))),
      times_(table_, {column(Field::PickUp), column(Field::Placement), column(Field::End)}),
      dateOrder_(dateOrder ? dateOrder : orderOfDates(table_, column(Field::Date))) {
  if (!column(Field::Disks) && !(column(Field::Start) && column(Field::Goal))) {
    throw Error("the header needs the columns start and goal, or the column disks");
  }
}

std::optional<MoveLogRow> MoveLogRows::next() {
  if (!table_.next()) {
    return std::nullopt;
  }
  return within(fmt::format("row {}", table_.row()), [this] { return readRow(); });
}

std::string MoveLogRows::text(Field field) const {
  return composed(withoutFormulaGuard(table_.cell(column(field))));
}

template <class Parse>
auto MoveLogRows::parsed(Field field, const Parse& parse) const {
  const std::string_view cell = table_.value(column(field));
  using Result = decltype(std::optional(parse(cell)));
  return cell.empty() ? Result() : within(nameOf(field), [&] { return Result(parse(cell)); });
}

MoveLogRow MoveLogRows::readRow() {
  const auto time = [this](std::string_view cell) { return times_.read(cell); };
  MoveLogRow row{
      .number = table_.row(),
      .participant = text(Field::Participant),
      .session = text(Field::Session),
      .date = parsed(Field::Date, [this](std::string_view cell) { return parseDate(cell, dateOrder_); }),
      .trial = text(Field::Trial),
      .attempt =
          parsed(Field::Attempt, [](std::string_view cell) { return parseCount(cell, 1, maxAttempts); }),
      .role = parsed(Field::Role, parseRole),
      .puzzle = parsed(Field::Puzzle, Puzzle::parse),
      .start = parsed(Field::Start, Position::parse),
      .goal = parsed(Field::Goal, Position::parse),
      .disks =
          parsed(Field::Disks, [](std::string_view cell) { return parseCount(cell, 1, maxTrialPieces); }),
      .from = parsed(Field::From, parsePeg),
      .to = parsed(Field::To, parsePeg),
      .pickUp = parsed(Field::PickUp, time),
      .placement = parsed(Field::Placement, time),
      .end = parsed(Field::End, time),
  };
  checkParticipantCode(row.participant);
  if (row.trial.empty()) {
    throw Error("the trial is missing");
  }
  if (row.to && !row.from) {
    throw Error(R"(there is a peg under "to", but none under "from")");
  }
  if (row.start.has_value() != row.goal.has_value()) {
    throw Error("start and goal must stand together");
  }
  return row;
}

}  // namespace towerlab
