#include "exchange/logs/problem_table.h"

#include "exchange/csv/cell_numbers.h"
#include "exchange/logs/formats/other_columns.h"
#include "protocol/protocol_check.h"

namespace towerlab {

ProblemTable readProblemTable(std::string_view csv, const Puzzle& puzzle) {
  Spool spool;
  const HeaderSearch search(csv);
  const CsvHeader* header = search.find({"trial", "disks"});
  header = header != nullptr ? header : search.find({"trial", "start", "goal"});
  if (header == nullptr) {
    throw Error(
        "a table of problems needs the columns trial, start and goal, or trial and disks, under exactly "
        "these names");
  }
  const CsvFile file(spool, spool.append(csv), *header);
  const LogOptions plain;
  const OtherColumns others(file, plain);
  KnownTrials trials;
  file.forEachRow(file.allRows(), [&](const CsvRow& row) {
    within(fmt::format("row {}", row.number()), [&] {
      row.checkShape();
      const Puzzle own = row.parsed(file.column("puzzle"), Puzzle::parse).value_or(puzzle);
      const std::optional<Position> start = row.parsed(file.column("start"), Position::parse);
      const std::optional<Position> goal = row.parsed(file.column("goal"), Position::parse);
      const auto disks = row.parsed(
          file.column("disks"), [](std::string_view cell) { return parseCount(cell, 1, maxTrialPieces); });
      if (start.has_value() != goal.has_value() || (!start && !disks)) {
        throw Error("it needs start and goal, or disks");
      }
      const KnownTrial trial{
          std::string(withoutZeroFraction(row.text(file.column("trial")))),
          start ? Problem{own, *start, *goal} : Problem::tower(own, *disks, own.usualPegs()),
          row.parsed(file.column("role"),
                     [](std::string_view cell) { return parseNamed<Role>(plainName(cell)); }),
          others.labelsIn(row)};
      try {
        checkTrialProblem(trial.problem);
      } catch (const Error& error) {
        throw error.offering(Option::Puzzle, "says so, if it is another puzzle");
      }
      for (auto [other, end] = trials.equal_range(trial.id); other != end; ++other) {
        if (other->second.labels.block == trial.labels.block && other->second.role == trial.role) {
          throw Error("trial {} stands twice", inQuotes(trial.id));
        }
      }
      trials.emplace(trial.id, trial);
    });
  });
  if (trials.empty()) {
    throw Error("there are no rows under the header");
  }
  std::vector<CsvColumn> used = others.columns();
  for (const char* name : {"trial", "puzzle", "start", "goal", "disks", "role"}) {
    used.push_back(file.column(name));
  }
  std::vector<Notice> notes;
  for (const Notice& ignored : file.noteOfIgnored(used)) {
    notes.emplace_back(ignored.text +
                       " in the table of problems, which can have puzzle, role, block, level and condition");
  }
  return {trials, notes};
}

KnownTrials trialsOf(const Protocol& protocol) {
  KnownTrials trials;
  for (const Block& block : protocol.blocks) {
    for (const Trial& trial : block.trials) {
      if (block.role != Role::Demo && !trial.replays) {
        trials.emplace(
            trial.id,
            KnownTrial{trial.id, trial.problem, block.role, {block.id, trial.level, trial.condition}});
      }
    }
  }
  return trials;
}

}  // namespace towerlab
