#include "protocol/generator.h"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <sstream>

#include "protocol/protocol_json.h"
#include "protocol/repeats.h"
#include "protocol/seeded_random.h"
#include "protocol/warm_up.h"
#include "puzzle/arrangement.h"
#include "puzzle/symmetry.h"

namespace towerlab {
namespace {

/// One wish about a problem's structure.
struct Wish {
  std::string option;
  /// Finishes "the wish for".
  std::string words;
  std::function<bool(const Position& start, const Position& goal, StructureFinder& finder)> isMet;
};

std::vector<Wish> structuralWishes(const Wishes& wishes) {
  std::vector<Wish> list;
  const auto addShape = [&](const char* part, std::optional<Shape> shape, bool isOfGoal) {
    if (shape) {
      list.push_back({fmt::format("--{}-shape {}", part, nameOf(*shape)),
                      fmt::format("a {} {}", nameOf(*shape), part),
                      [=](const Position& start, const Position& goal, StructureFinder& /*finder*/) {
                        return shapeOf(isOfGoal ? goal : start) == shape;
                      }});
    }
  };
  const auto addCount = [&](const char* option, const char* noun, std::optional<int> count,
                            std::uint64_t Structure::* member) {
    if (count) {
      list.push_back({fmt::format("{} {}", option, *count), plural(*count, noun),
                      [=](const Position& start, const Position& /*goal*/, StructureFinder& finder) {
                        return std::cmp_equal(finder.from(start).*member, *count);
                      }});
    }
  };
  addShape("start", wishes.startShape, false);
  addShape("goal", wishes.goalShape, true);
  addCount("--optimal-paths", "optimal path", wishes.optimalPaths, &Structure::optimalPaths);
  addCount("--detour-moves", "detour move", wishes.detourMoves, &Structure::detourMoves);
  addCount("--intermediate-moves", "intermediate move", wishes.intermediateMoves,
           &Structure::intermediateMoves);
  return list;
}

int pegsOf(const Wishes& wishes) {
  return wishes.puzzle.isHanoi() ? wishes.hanoiPegs : wishes.puzzle.usualPegs();
}

std::string boardOf(const Wishes& wishes) {
  const std::string pieces = plural(wishes.pieces, wishes.puzzle.pieceNoun());
  return wishes.puzzle.isHanoi() ? fmt::format("{} on {} pegs", pieces, wishes.hanoiPegs)
                                 : fmt::format("{} in {}", pieces, wishes.puzzle.text());
}

/// Goes through one problem of each set of variants, and keeps those that are wanted.
class Survey {
 public:
  explicit Survey(const Wishes& wishes)
      : wishes_(wishes),
        structural_(structuralWishes(wishes)),
        positions_(allPositions(wishes.puzzle, wishes.pieces, pegsOf(wishes), maxGeneratorPositions)) {
    if (positions_.empty()) {
      throw Error("{} have more than {} positions, which is the generator's limit", boardOf(wishes),
                  maxGeneratorPositions);
    }
    taken_ = allVariantsOf(wishes.taken);
    for (const int length : wishes.lengths) {
      pools_[length].meeting.resize(structural_.size() + 1);
    }
    for (const Position& goal : positions_) {
      addProblemsWith(goal);
    }
  }

  std::vector<Problem> draw(int length) {
    Pool& pool = pools_.at(length);
    checkEnough(length, pool);
    // Each length has its own draws, so that adding one leaves the others as they were.
    SeededRandom random({wishes_.seed, length});
    random.shuffle(std::span(pool.problems));
    leaveOutTaken(length, pool);
    std::vector<Problem> problems;
    for (const auto& [start, goal] : std::span(pool.problems).first(wishes_.perLength)) {
      const auto variant = static_cast<int>(random.below(variantCount(wishes_.puzzle, *goal)));
      problems.push_back(variantOf({wishes_.puzzle, *start, *goal}, variant));
    }
    return problems;
  }

 private:
  struct Pool {
    std::vector<std::pair<const Position*, const Position*>> problems;
    /// How many have the length, how many of those meet the first wish too, and so on.
    std::vector<int> meeting;
  };

  void addProblemsWith(const Position& goal) {
    const Puzzle& puzzle = wishes_.puzzle;
    std::vector<int> keepingGoal;
    for (int variant = 1; variant < variantCount(puzzle, goal); ++variant) {
      const Position other = variantOf(puzzle, goal, variant);
      if (other < goal) {
        return;
      }
      if (other == goal) {
        keepingGoal.push_back(variant);
      }
    }
    const GoalDistance distance(puzzle, goal);
    StructureFinder finder(puzzle, goal);
    for (const Position& start : positions_) {
      const std::uint64_t length = distance.find(start).value_or(0);
      longest_ = std::max(longest_, length);
      // A problem that equals one of its own variants would be the same in two forms.
      const auto isAfter = [&](int variant) { return start < variantOf(puzzle, start, variant); };
      if (const auto pool = pools_.find(length);
          pool != pools_.end() && std::ranges::all_of(keepingGoal, isAfter)) {
        consider(pool->second, start, goal, finder);
      }
    }
  }

  void consider(Pool& pool, const Position& start, const Position& goal, StructureFinder& finder) const {
    ++pool.meeting.front();
    for (std::size_t met = 0; const Wish& wish : structural_) {
      if (!wish.isMet(start, goal, finder)) {
        return;
      }
      ++pool.meeting[++met];
    }
    pool.problems.emplace_back(&start, &goal);
  }

  void leaveOutTaken(int length, Pool& pool) const {
    const std::size_t taken = std::erase_if(pool.problems, [&](const auto& problem) {
      return taken_.contains({wishes_.puzzle, *problem.first, *problem.second});
    });
    if (std::ssize(pool.problems) < wishes_.perLength) {
      throw Error(
          "the wish for {} of each length cannot be met at {}: the protocol already has {} of the {} that "
          "fit, if the forms of a problem count as one",
          plural(wishes_.perLength, "problem"), plural(length, "move"), taken, taken + pool.problems.size());
    }
  }

  void checkEnough(int length, const Pool& pool) const {
    if (std::cmp_greater(length, longest_)) {
      throw Error("the wish for {} cannot be met: with {}, the longest problem has {}",
                  plural(length, "move"), boardOf(wishes_), longest_);
    }
    if (pool.meeting.front() < wishes_.perLength) {
      throw Error(
          "the wish for {} of each length cannot be met at {}: {} allow only {}, if the forms of a problem "
          "count as one",
          plural(wishes_.perLength, "problem"), plural(length, "move"), boardOf(wishes_),
          pool.meeting.front());
    }
    for (std::size_t met = 1; met < pool.meeting.size(); ++met) {
      if (pool.meeting[met] < wishes_.perLength) {
        throw Error("the wish for {} cannot be met at {}: it leaves {} of the {} that {}, and {} wanted",
                    structural_[met - 1].words, plural(length, "move"), pool.meeting[met],
                    plural(pool.meeting[met - 1], "problem"),
                    met == 1 ? "have that length" : "meet the wishes before it",
                    fmt::format("{} {}", wishes_.perLength, wishes_.perLength == 1 ? "is" : "are"));
      }
    }
  }

  const Wishes& wishes_;
  std::vector<Wish> structural_;
  std::vector<Position> positions_;
  std::set<Problem> taken_;
  std::map<std::uint64_t, Pool> pools_;
  std::uint64_t longest_ = 0;
};

OrderedJson trialJson(const std::string& id, const Problem& problem) {
  return {{"id", id}, {"start", problem.start.text()}, {"goal", problem.goal.text()}};
}

OrderedJson trialsOf(const std::vector<Problem>& problems) {
  OrderedJson trials = OrderedJson::array();
  for (const Problem& problem : problems) {
    trials.push_back(trialJson(fmt::format("t{}", trials.size() + 1), problem));
    trials.back()["level"] = leastMoves(problem);
  }
  return trials;
}

}  // namespace

std::vector<int> parseLengths(std::string_view text) {
  constexpr int longest = 999;
  std::vector<int> lengths;
  std::istringstream words{std::string(text)};
  for (int first = 0; words >> first; words >> std::ws) {
    int last = first;
    if (!words.eof() && (words >> std::ws).peek() == '-' && !(words.ignore() >> last)) {
      break;
    }
    if (first < 1 || last < first || last > longest) {
      break;
    }
    for (int length = first; length <= last; ++length) {
      if (std::ranges::find(lengths, length) != lengths.end()) {
        throw Error("{} has the length {} twice", inQuotes(text), length);
      }
      lengths.push_back(length);
    }
    if (words.eof() || (words >> std::ws).eof()) {
      return lengths;
    }
    if (words.peek() == ',') {
      words.ignore();
    }
  }
  throw Error("{} is not a list of lengths from 1 to {}, like 4-7 or 3,5,7", inQuotes(text), longest);
}

std::vector<Problem> generateProblems(const Wishes& wishes) {
  if (std::ssize(wishes.lengths) * wishes.perLength >= maxTrials) {
    throw Error("that would be {} trials; the limit is {}", std::ssize(wishes.lengths) * wishes.perLength,
                maxTrials - 1);
  }
  Survey survey(wishes);
  std::vector<Problem> problems;
  for (const int length : wishes.lengths) {
    std::ranges::move(survey.draw(length), std::back_inserter(problems));
  }
  return problems;
}

std::string recipeOf(const Wishes& wishes) {
  std::string recipe = "towerlab-cli protocol generate ";
  recipe += wishes.puzzle.isHanoi() ? fmt::format("--pegs {}", wishes.hanoiPegs)
                                    : fmt::format("--puzzle '{}'", wishes.puzzle.text());
  recipe += fmt::format(" --pieces {} --lengths {} --per-length {}", wishes.pieces,
                        fmt::join(wishes.lengths, ","), wishes.perLength);
  for (const Wish& wish : structuralWishes(wishes)) {
    recipe += " " + wish.option;
  }
  return recipe + fmt::format(" --seed {}", wishes.seed);
}

OrderedJson generateTrials(const Wishes& wishes) { return trialsOf(generateProblems(wishes)); }

OrderedJson generateProtocol(const Wishes& wishes, const std::optional<std::string>& name, Shuffle shuffle) {
  const std::string recipe = recipeOf(wishes) + std::array{"", " --shuffle", " --shuffle-within-level"}.at(
                                                    static_cast<std::size_t>(shuffle));
  const std::vector<Problem> problems = generateProblems(wishes);
  // Other wishes must give another family, or their scores would be compared.
  const std::string family = name.value_or(
      fmt::format("generated-{:06x}", SeededRandom({recipe.begin(), recipe.end()}).below(0x1000000)));
  OrderedJson test{{"id", "main"}, {"trials", trialsOf(problems)}};
  if (shuffle != Shuffle::None) {
    test["shuffle"] = shuffle == Shuffle::All ? OrderedJson(true) : OrderedJson("within_level");
  }
  const OrderedJson practice{{"id", "practice"},
                             {"role", "practice"},
                             {"trials", OrderedJson::array({trialJson("p1", warmUpBeside(problems))})}};
  const auto [shortest, longest] = std::ranges::minmax(wishes.lengths);
  return {{"format", protocolFormat},
          {"id", family},
          {"title",
           fmt::format("Tower of {}, {}{}", wishes.puzzle.isHanoi() ? "Hanoi" : "London",
                       shortest == longest ? "" : fmt::format("{} to ", shortest), plural(longest, "move"))},
          {"description", fmt::format("A practice, then {} with {}, and no limits.",
                                      plural(test["trials"].size(), "problem"), boardOf(wishes))},
          {"source", "The problems of form A are from: " + recipe},
          {"family", family},
          {"form", "A"},
          {"puzzle", wishes.puzzle.text()},
          {"blocks", OrderedJson::array({practice, test})}};
}

}  // namespace towerlab
