#include "exchange/press_script_csv.h"

#include <map>

#include "exchange/cell_numbers.h"

namespace towerlab {
namespace {

Input parseInput(std::string_view text) {
  static const std::map<std::string, Action> commands{
      {"pause", Action::Pause}, {"resume", Action::Resume}, {"skip", Action::Skip},
      {"abort", Action::Abort}, {"repeat", Action::Repeat}, {"restart", Action::Restart}};
  if (const auto command = commands.find(plainName(text)); command != commands.end()) {
    return {command->second};
  }
  if (const auto peg = findPeg(text)) {
    return {Action::Press, peg};
  }
  throw Error("input: {} is not a peg, nor pause, resume, skip, repeat, restart or abort", inQuotes(text));
}

}  // namespace

PressScript readPressScript(std::string_view csv) {
  CsvTable table(csv, {"trial", "at_ms", "input"});
  const CsvTable::Column trialColumn = table.column("trial");
  const CsvTable::Column timeColumn = table.column("at_ms");
  const CsvTable::Column inputColumn = table.column("input");
  TimeReader times(table, {timeColumn});
  PressScript script;
  std::map<int, Millis> latest;
  while (table.next()) {
    within(fmt::format("row {}", table.row()), [&] {
      const int trial =
          within("trial", [&] { return parseCount(table.value(trialColumn), 1, maxTrials * maxAttempts); });
      const auto at = within("at_ms", [&] { return times.read(table.value(timeColumn)); });
      if (!at) {
        throw Error("at_ms is missing");
      }
      if (*at < latest[trial]) {
        throw Error("at_ms runs backwards, from {} to {}", latest[trial].count(), at->count());
      }
      latest[trial] = *at;
      script.push_back({table.row(), trial, *at, parseInput(table.value(inputColumn))});
    });
  }
  if (script.empty()) {
    throw Error("there are no rows under the header");
  }
  return script;
}

}  // namespace towerlab
