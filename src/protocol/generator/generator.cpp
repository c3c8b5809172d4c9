#include "protocol/generator/generator.h"

#include <algorithm>
#include <sstream>

#include "protocol/generator/seeded_random.h"
#include "protocol/repeats.h"
#include "puzzle/arrangement.h"
#include "puzzle/symmetry.h"

namespace towerlab {
namespace {

/// One criterion about a problem's structure.
struct Criterion {
  /// Finishes "the criterion of".
  std::string words;
  std::function<bool(const Position& start, const Position& goal, StructureFinder& finder)> isMet;
};

std::vector<Criterion> structuralCriteria(const Criteria& criteria) {
  std::vector<Criterion> list;
  const auto addShape = [&](const char* part, std::optional<Shape> shape, bool isOfGoal) {
    if (shape) {
      list.push_back({fmt::format("a {} {}", nameOf(*shape), part),
                      [=](const Position& start, const Position& goal, StructureFinder& /*finder*/) {
                        return shapeOf(isOfGoal ? goal : start) == shape;
                      }});
    }
  };
  const auto addCount = [&](const char* noun, std::optional<int> count, std::uint64_t Structure::* member) {
    if (count) {
      list.push_back({plural(*count, noun),
                      [=](const Position& start, const Position& /*goal*/, StructureFinder& finder) {
                        return std::cmp_equal(finder.from(start).*member, *count);
                      }});
    }
  };
  addShape("start", criteria.startShape, false);
  addShape("goal", criteria.goalShape, true);
  addCount("optimal path", criteria.optimalPaths, &Structure::optimalPaths);
  addCount("detour move", criteria.detourMoves, &Structure::detourMoves);
  addCount("intermediate move", criteria.intermediateMoves, &Structure::intermediateMoves);
  return list;
}

int pegsOf(const Criteria& criteria) {
  return criteria.puzzle.isHanoi() ? criteria.hanoiPegs : criteria.puzzle.usualPegs();
}

/// Goes through one problem of each set of variants, and keeps those that are wanted.
class Survey {
 public:
  explicit Survey(const Criteria& criteria)
      : criteria_(criteria),
        structural_(structuralCriteria(criteria)),
        positions_(allPositions(criteria.puzzle, criteria.pieces, pegsOf(criteria), maxGeneratorPositions)) {
    if (positions_.empty()) {
      throw Error("{} have more than {} positions, which is the generator's limit", boardOf(criteria),
                  maxGeneratorPositions);
    }
    taken_ = allVariantsOf(criteria.taken);
    for (const int length : criteria.lengths) {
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
    SeededRandom random({criteria_.seed, length});
    random.shuffle(std::span(pool.problems));
    leaveOutTaken(length, pool);
    std::vector<Problem> problems;
    for (const auto& [start, goal] : std::span(pool.problems).first(criteria_.perLength)) {
      const auto variant = static_cast<int>(random.below(variantCount(criteria_.puzzle, *goal)));
      problems.push_back(variantOf({criteria_.puzzle, *start, *goal}, variant));
    }
    return problems;
  }

 private:
  struct Pool {
    std::vector<std::pair<const Position*, const Position*>> problems;
    /// How many have the length, how many of those meet the first criterion too, and so on.
    std::vector<int> meeting;
  };

  void addProblemsWith(const Position& goal) {
    const Puzzle& puzzle = criteria_.puzzle;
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
    for (std::size_t met = 0; const Criterion& criterion : structural_) {
      if (!criterion.isMet(start, goal, finder)) {
        return;
      }
      ++pool.meeting[++met];
    }
    pool.problems.emplace_back(&start, &goal);
  }

  void leaveOutTaken(int length, Pool& pool) const {
    const std::size_t taken = std::erase_if(pool.problems, [&](const auto& problem) {
      return taken_.contains({criteria_.puzzle, *problem.first, *problem.second});
    });
    if (std::ssize(pool.problems) < criteria_.perLength) {
      throw Error(
          "the criterion of {} of each length cannot be met at {}: the protocol already has {} of the {} "
          "that "
          "fit, if the forms of a problem count as one",
          plural(criteria_.perLength, "problem"), plural(length, "move"), taken,
          taken + pool.problems.size());
    }
  }

  void checkEnough(int length, const Pool& pool) const {
    if (std::cmp_greater(length, longest_)) {
      throw Error("the criterion of {} cannot be met: with {}, the longest problem has {}",
                  plural(length, "move"), boardOf(criteria_), longest_);
    }
    if (pool.meeting.front() < criteria_.perLength) {
      throw Error(
          "the criterion of {} of each length cannot be met at {}: {} allow only {}, if the forms of a "
          "problem "
          "count as one",
          plural(criteria_.perLength, "problem"), plural(length, "move"), boardOf(criteria_),
          pool.meeting.front());
    }
    for (std::size_t met = 1; met < pool.meeting.size(); ++met) {
      if (pool.meeting[met] < criteria_.perLength) {
        throw Error("the criterion of {} cannot be met at {}: it leaves {} of the {} that {}, and {} wanted",
                    structural_[met - 1].words, plural(length, "move"), pool.meeting[met],
                    plural(pool.meeting[met - 1], "problem"),
                    met == 1 ? "have that length" : "meet the criteria before it",
                    fmt::format("{} {}", criteria_.perLength, criteria_.perLength == 1 ? "is" : "are"));
      }
    }
  }

  const Criteria& criteria_;
  std::vector<Criterion> structural_;
  std::vector<Position> positions_;
  std::set<Problem> taken_;
  std::map<std::uint64_t, Pool> pools_;
  std::uint64_t longest_ = 0;
};

}  // namespace

std::string boardOf(const Criteria& criteria) {
  const std::string pieces = plural(criteria.pieces, criteria.puzzle.pieceNoun());
  return criteria.puzzle.isHanoi() ? fmt::format("{} on {} pegs", pieces, criteria.hanoiPegs)
                                   : fmt::format("{} in {}", pieces, criteria.puzzle.text());
}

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

std::vector<Problem> generateProblems(const Criteria& criteria) {
  Survey survey(criteria);
  std::vector<Problem> problems;
  for (const int length : criteria.lengths) {
    std::ranges::move(survey.draw(length), std::back_inserter(problems));
  }
  return problems;
}

}  // namespace towerlab
