#include "protocol/generator/factorial.h"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "protocol/generator/seeded_random.h"
#include "protocol/protocol_json.h"
#include "protocol/repeats.h"
#include "protocol/warm_up.h"

namespace towerlab {

namespace {

constexpr std::size_t maxCells = 64;

struct Cell {
  Criteria criteria;
  /// Like `goal-flat_detour-1`.
  std::string condition;
};

std::string levelText(Shape shape) { return std::string(nameOf(shape)); }
std::string levelText(int count) { return std::to_string(count); }

/// Calls `visit(name, option, values, member)`.
template <class Visit>
void forEachFactor(const FactorialDesign& design, const Visit& visit) {
  visit("start", "--start-shape", design.startShapes, &Criteria::startShape);
  visit("goal", "--goal-shape", design.goalShapes, &Criteria::goalShape);
  visit("paths", "--optimal-paths", design.optimalPaths, &Criteria::optimalPaths);
  visit("detour", "--detour-moves", design.detourMoves, &Criteria::detourMoves);
  visit("intermediate", "--intermediate-moves", design.intermediateMoves, &Criteria::intermediateMoves);
}

std::vector<Cell> cellsOf(const FactorialDesign& design) {
  std::vector<Cell> cells{{design.common}};
  forEachFactor(design, [&](const char* name, const char* option, const auto& values, auto member) {
    if (hasRepeats(values)) {
      throw Error("{} has a value twice", option);
    }
    if (cells.size() * values.size() > maxCells) {
      throw Error("that is more than the limit of {} combinations", maxCells);
    }
    for (const Cell& cell : values.empty() ? std::vector<Cell>() : std::exchange(cells, {})) {
      for (const auto value : values) {
        Cell& added = cells.emplace_back(cell);
        added.criteria.*member = value;
        added.condition += values.size() == 1 ? ""
                                              : fmt::format("{}{}-{}", cell.condition.empty() ? "" : "_",
                                                            name, levelText(value));
      }
    }
  });
  return cells;
}

OrderedJson trialJson(const std::string& id, const Problem& problem) {
  return {{"id", id}, {"start", problem.start.text()}, {"goal", problem.goal.text()}};
}

/// `problems` gets those that were drawn.
OrderedJson fillCells(const FactorialDesign& design, std::vector<Problem>& problems) {
  std::vector<Cell> cells = cellsOf(design);
  if (const auto count = std::ssize(cells) * std::ssize(design.common.lengths) * design.common.perLength;
      count >= maxTrials) {
    throw Error("that would be {} trials; the limit is {}", count, maxTrials - 1);
  }
  OrderedJson trials = OrderedJson::array();
  for (Cell& cell : cells) {
    cell.criteria.taken.insert(cell.criteria.taken.end(), problems.begin(), problems.end());
    const auto draw = [&] { return generateProblems(cell.criteria); };
    for (const Problem& problem :
         cell.condition.empty() ? draw() : within("condition " + cell.condition, draw)) {
      OrderedJson trial = trialJson(fmt::format("t{}", trials.size() + 1), problems.emplace_back(problem));
      trial["level"] = leastMoves(problem);
      if (!cell.condition.empty()) {
        trial["condition"] = cell.condition;
      }
      trials.push_back(std::move(trial));
    }
  }
  return trials;
}

}  // namespace

std::string recipeOf(const FactorialDesign& design) {
  const Criteria& common = design.common;
  std::string recipe = "towerlab-cli protocol generate ";
  recipe += common.puzzle.isHanoi() ? fmt::format("--pegs {}", common.hanoiPegs)
                                    : fmt::format("--puzzle '{}'", common.puzzle.text());
  recipe += fmt::format(" --pieces {} --lengths {} --per-length {}", common.pieces,
                        fmt::join(common.lengths, ","), common.perLength);
  forEachFactor(design, [&](const char* /*name*/, const char* option, const auto& values, auto /*member*/) {
    for (std::string lead = fmt::format(" {} ", option); const auto value : values) {
      recipe += std::exchange(lead, ",") + levelText(value);
    }
  });
  return recipe + fmt::format(" --seed {}", common.seed) +
         (design.response == Response::Move ? "" : fmt::format(" --response {}", nameOf(design.response)));
}

OrderedJson generateTrials(const FactorialDesign& design) {
  std::vector<Problem> problems;
  return fillCells(design, problems);
}

OrderedJson generateProtocol(const FactorialDesign& design, const std::optional<std::string>& name,
                             Shuffle shuffle) {
  const Criteria& criteria = design.common;
  const bool isOneTouch = design.response != Response::Move;
  const char* shuffleOption = shuffle == Shuffle::All ? " --shuffle" : " --shuffle-within-level";
  const std::string recipe = recipeOf(design) + (shuffle == Shuffle::None ? "" : shuffleOption);
  // Other criteria must give another family, or their scores would be compared.
  const std::string family = name.value_or(
      fmt::format("generated-{:06x}", SeededRandom({recipe.begin(), recipe.end()}).below(0x1000000)));
  std::vector<Problem> problems;
  OrderedJson test{{"id", "main"}, {"trials", fillCells(design, problems)}};
  // In order, a one-touch task would give its answers away, and conditions would be confounded with practice.
  if (shuffle != Shuffle::None || isOneTouch || test["trials"].front().contains("condition")) {
    test["shuffle"] = shuffle == Shuffle::WithinLevel ? OrderedJson("within_level") : OrderedJson(true);
  }
  const OrderedJson practice{{"id", "practice"},
                             {"role", "practice"},
                             {"trials", OrderedJson::array({trialJson("p1", warmUpProblem(problems))})}};
  const auto [shortest, longest] = std::ranges::minmax(criteria.lengths);
  OrderedJson document{
      {"format", protocolFormat},
      {"id", family},
      {"title",
       fmt::format("{}Tower of {}, {}{}", isOneTouch ? "One-touch " : "",
                   criteria.puzzle.isHanoi() ? "Hanoi" : "London",
                   shortest == longest ? "" : fmt::format("{} to ", shortest), plural(longest, "move"))},
      {"description", fmt::format("A practice, then {} with {}.", plural(test["trials"].size(), "problem"),
                                  boardOf(criteria))},
      {"source", "The problems of form A are from: " + recipe},
      {"family", family},
      {"form", "A"},
      {"puzzle", criteria.puzzle.text()},
      {"blocks", OrderedJson::array({practice, test})}};
  if (isOneTouch) {
    document["settings"]["response"] = nameOf(design.response);
  }
  return document;
}

}  // namespace towerlab
