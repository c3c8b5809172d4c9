#include "drawing/figures/space_map.h"

#include <cmath>

#include "support/sessions.h"

namespace towerlab::test {
namespace {

SpaceMap mapFor(const std::string& problem, std::string_view presses = "skip") {
  return mapOf(play(trialsJson(R"({"id": "t", )" + problem + "}"), presses).analysis.attempts.at(0));
}

double closestPair(const std::vector<QPointF>& nodes) {
  double least = 1e9;
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      least = std::min(least, QLineF(nodes[i], nodes[j]).length());
    }
  }
  return least;
}

TEST(SpaceMap, HanoiIsASierpinskiTriangleWithEveryMoveOneStepLong) {
  for (int disks = 1; disks <= 5; ++disks) {
    const SpaceMap map = mapFor(fmt::format(R"("disks": {})", disks));
    const double step = 1 / (std::exp2(disks) - 1);
    EXPECT_EQ(map.nodes.size(), std::lround(std::pow(3, disks)));
    EXPECT_EQ(map.edges.size(), 3 * (map.nodes.size() - 1) / 2);
    EXPECT_NEAR(closestPair(map.nodes), step, 1e-4);
    EXPECT_THAT(map.edges,
                testing::Each(testing::Property(&QLineF::length, testing::DoubleNear(step, 1e-4))));
    EXPECT_NEAR(map.shortestPath.boundingRect().height(), 0, 1e-9);
  }
  EXPECT_EQ(mapFor(R"("disks": 6)").kind, SpaceMap::Kind::Outline);
}

TEST(SpaceMap, LondonHas36PositionsApartAnd54Moves) {
  const SpaceMap map = mapFor(R"("puzzle": "london", "start": "[1 2][3][]", "goal": "[1][2][3]")");
  EXPECT_EQ(map.nodes.size(), 36);
  EXPECT_EQ(map.edges.size(), 54);
  EXPECT_GT(closestPair(map.nodes), map.bounds.width() / 25);
}

TEST(SpaceMap, EitherOfTwoShortestSolutionsLiesOnTheShortestPathDrawn) {
  for (const char* presses : {"A B A D B D", "A C A D C D"}) {
    const SpaceMap map = mapFor(R"("disks": 2, "pegs": 4)", presses);
    EXPECT_EQ(map.path, map.shortestPath);
  }
}

TEST(SpaceMap, ALargeSpaceShowsADetourAboveTheShortestPath) {
  const SpaceMap map = mapFor(R"("disks": 5, "pegs": 4)", "A B A C B C C B B A skip");
  EXPECT_EQ(map.kind, SpaceMap::Kind::ByDistance);
  // Five disks on four pegs take 13 moves.
  EXPECT_EQ(map.shortestPath.size(), 14);
  EXPECT_EQ(map.shortestPath.boundingRect().height(), 0);
  EXPECT_LT(map.path.boundingRect().top(), map.shortestPath.front().y());
}

}  // namespace
}  // namespace towerlab::test
