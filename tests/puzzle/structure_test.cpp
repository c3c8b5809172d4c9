#include "puzzle/structure.h"

#include <fmt/ranges.h>

#include "puzzle/arrangement.h"
#include "puzzle/classic.h"
#include "puzzle/search.h"
#include "puzzle/symmetry.h"
#include "support/puzzles.h"

namespace towerlab::test {
namespace {

/// Walks every shortest solution, and applies the definitions to each as they are worded.
class EveryPath {
 public:
  explicit EveryPath(const Problem& problem)
      : problem_(problem), table_(DistanceTable::cached(problem.puzzle, problem.goal)) {
    walk(problem.start, 0);
  }

  std::string text() const {
    return fmt::format("{} {} {} {} {}", *table_->from(problem_.start), paths_, fmt::join(firstMoves_, ","),
                       *detours_.begin(), *intermediates_.begin());
  }

 private:
  void walk(const Position& position, int detours) {
    if (position == problem_.goal) {
      ++paths_;
      firstMoves_.insert(moveText(moves_.front()));
      detours_.insert(detours);
      auto placed = pieces_.begin();
      while (std::count(placed + 1, pieces_.end(), *placed) > 0) {
        ++placed;
      }
      intermediates_.insert(placed - pieces_.begin());
    }
    for (const Move move : legalMoves(problem_.puzzle, position)) {
      if (table_->from(position.after(move)) < table_->from(position)) {
        const Piece piece = pieces_.emplace_back(position.top(move.from).value());
        const int level = position.height(move.from) - 1;
        const bool isHome =
            std::cmp_equal(problem_.goal.pegsByPiece()[piece], move.from) &&
            (problem_.puzzle.isHanoi() || (level < problem_.goal.height(move.from) &&
                                           std::cmp_equal(problem_.goal.stack(move.from)[level], piece)));
        moves_.push_back(move);
        walk(position.after(move), detours + (isHome ? 1 : 0));
        moves_.pop_back();
        pieces_.pop_back();
      }
    }
  }

  Problem problem_;
  std::shared_ptr<const DistanceTable> table_;
  std::vector<Move> moves_;
  std::vector<Piece> pieces_;
  int paths_ = 0;
  std::set<std::string> firstMoves_;
  std::set<int> detours_;
  std::set<std::ptrdiff_t> intermediates_;
};

std::string textOf(const Structure& structure) {
  std::vector<std::string> first;
  std::ranges::transform(structure.optimalFirstMoves, std::back_inserter(first), moveText);
  return fmt::format("{} {} {} {} {}", structure.minMoves, structure.optimalPaths, fmt::join(first, ","),
                     structure.detourMoves, structure.intermediateMoves);
}

TEST(Structure, EqualsAWalkOfEveryShortestSolution) {
  for (const auto& [rules, anywhere] :
       {std::pair("hanoi", "[4 3 2 1][][]"), std::pair("hanoi", "[3 2 1][][][]"),
        std::pair("london", "[1 2 3][][]"), std::pair("london 2/2/1", "[1 2][3 4][]")}) {
    const Puzzle puzzle = Puzzle::parse(rules);
    const std::set<Position> positions = reachableFrom(puzzle, Position::parse(anywhere));
    for (const Position& goal : positions) {
      StructureFinder finder(puzzle, goal);
      for (const Position& start : positions) {
        if (start != goal) {
          ASSERT_EQ(textOf(finder.from(start)), EveryPath({puzzle, start, goal}).text())
              << start.text() << goal.text();
        }
      }
    }
  }
}

TEST(Structure, HasThePublishedNumbersOfProblemsWithTwoSolutions) {
  std::vector<int> withTwo;
  std::vector<int> largestMovesTwice;
  for (int disks = 1; disks <= 5; ++disks) {
    const std::set<Position> positions = reachableFrom({}, Position::tower(disks, 3, 0));
    withTwo.push_back(0);
    largestMovesTwice.push_back(0);
    for (const Position& goal : positions) {
      for (const Position& start : positions) {
        const auto routes = classicRoutes(start, goal);
        withTwo.back() += routes.size() == 2 ? 1 : 0;
        int moved = 0;
        for (Position position = start; const Leg& leg : routes.front()) {
          moved += position.top(leg.move.from) == disks ? 1 : 0;
          position = positionAfter(position, leg);
        }
        largestMovesTwice.back() += moved == 2 ? 1 : 0;
      }
    }
  }
  EXPECT_THAT(withTwo, ElementsAre(0, 6, 48, 282, 1476));
  EXPECT_THAT(largestMovesTwice, ElementsAre(0, 0, 18, 240, 2490));
}

TEST(Structure, OfSixtyFourDisksNeedsNoWalk) {
  const auto structure = structureOf(Problem::tower({}, 64, 3));
  EXPECT_EQ(structure->optimalPaths, 1);
  EXPECT_EQ(structure->intermediateMoves, (1ULL << 63U) - 1);
}

TEST(Structure, NamesTheShapes) {
  for (const auto& [position, shape] :
       {std::pair("[][3 2 1][]", Shape::Tower), std::pair("[1][][]", Shape::Tower),
        std::pair("[3][2 1][]", Shape::Partial), std::pair("[3][2][1]", Shape::Flat),
        std::pair("[4 3][2][1]", Shape::Flat), std::pair("[3][][2][1]", Shape::Flat)}) {
    EXPECT_EQ(shapeOf(Position::parse(position)), shape) << position;
  }
}

TEST(Structure, StandsInTheTrialsTableAndIsScoredOnFourPegs) {
  const auto scored = play(trialsJson(R"({"id": "t", "disks": 3, "pegs": 4})"), "A B A C A D C D B D");
  EXPECT_EQ(values(scored, Table::Trials,
                   "efficiency optimal_paths optimal_first_moves detour_moves intermediate_moves goal_shape"),
            "efficiency=1 optimal_paths=2 optimal_first_moves=A -> B, A -> C detour_moves=0 "
            "intermediate_moves=2 goal_shape=tower");
}

TEST(Symmetry, GivesAllSixRenamingsOfThree) {
  for (const Problem& problem : {problemFrom("hanoi", "[3][2][1]", "[3 2 1][][]"),
                                 problemFrom("london", "[1 2 3][][]", "[1][2][3]")}) {
    std::set<Position> starts;
    for (int variant = 0; variant < variantCount(problem.puzzle, problem.start); ++variant) {
      starts.insert(variantOf(problem, variant).start);
    }
    EXPECT_EQ(starts.size(), 6);
    EXPECT_EQ(variantOf(problem, 0), problem);
  }
}

TEST(Arrangement, ListsEveryPosition) {
  for (const char* rules : {"hanoi", "london 4/3/2"}) {
    const Puzzle puzzle = Puzzle::parse(rules);
    EXPECT_THAT(allPositions(puzzle, 4, 3, 1000),
                testing::ElementsAreArray(reachableFrom(puzzle, Position::tower(4, 3, 0))));
  }
  EXPECT_THAT(allPositions({}, 4, 3, 80), ElementsAre());
}

TEST(Arrangement, KeepsTheRulesWhilePiecesAreSetUp) {
  const Puzzle london = Puzzle::parse("london");
  EXPECT_EQ(withPieceOn({}, Position::parse("[3 2][1][]"), 3, 1).text(), "[2][3 1][]");
  EXPECT_EQ(withPieceOn(london, Position::parse("[1 2 3][][]"), 1, 0).text(), "[2 3 1][][]");
  EXPECT_THAT(errorOf([&] { withPieceOn(london, Position::parse("[1 2][][3]"), 1, 2); }),
              HasSubstr("C is full"));
  EXPECT_EQ(refitted(Position::parse("[][][3 2 1]"), london, 3, 3).text(), "[2 1][][3]");
  EXPECT_EQ(refitted(Position::parse("[1 3][][][2]"), {}, 4, 3).text(), "[4 3 1][][2]");
  EXPECT_THAT(errorOf([&] { refitted(Position::parse("[1][][]"), london, 7, 3); }),
              HasSubstr("room for only 6"));
}

}  // namespace
}  // namespace towerlab::test
