#include "drawing/figures/space_map.h"

#include <cmath>
#include <deque>
#include <functional>
#include <map>

#include "drawing/figures/graph_layout.h"
#include "puzzle/goal_distance.h"

namespace towerlab {
namespace {

constexpr int maxDisksDrawn = 5;
constexpr int outlineDepth = 4;
constexpr std::size_t maxNodesLaidOut = 130;
/// A screen cannot show more, and 20 disks have a million.
constexpr std::size_t mostShortestPathPoints = 4096;

using Triangle = std::array<QPointF, 3>;
/// All disks on A, on B and on C, so that a full tower's shortest path runs along the bottom.
constexpr Triangle corners{QPointF(0, 0.866), QPointF(0.5, 0), QPointF(1, 0.866)};

/// Each disk, from the largest down, picks one of three triangles, in which the other two pegs change
/// corners.
QPointF pointInTriangle(const Position& position) {
  const auto pegs = position.pegsByPiece();
  Triangle cornerOf = corners;
  QPointF sum;
  for (Piece disk = position.pieceCount(); disk >= 1; --disk) {
    const Peg peg = pegs.at(disk);
    sum += cornerOf.at(peg) * std::exp2(disk - 1);
    std::swap(cornerOf.at((peg + 1) % 3), cornerOf.at((peg + 2) % 3));
  }
  return sum / (std::exp2(position.pieceCount()) - 1);
}

void addOutline(std::vector<QLineF>& edges, const Triangle& whole, int depth) {
  for (std::size_t i = 0; i < 3; ++i) {
    if (depth == 0) {
      edges.emplace_back(whole.at(i), whole.at((i + 1) % 3));
    } else {
      addOutline(edges,
                 {(whole.at(i) + whole[0]) / 2, (whole.at(i) + whole[1]) / 2, (whole.at(i) + whole[2]) / 2},
                 depth - 1);
    }
  }
}

/// The distance to every position that can be reached; nothing, if there are more than `limit`.
std::map<Position, int> explore(const Puzzle& puzzle, const Position& from, std::size_t limit) {
  std::map<Position, int> distances{{from, 0}};
  for (std::deque<Position> queue{from}; !queue.empty(); queue.pop_front()) {
    for (const Move move : legalMoves(puzzle, queue.front())) {
      if (const Position next = queue.front().after(move);
          distances.try_emplace(next, distances.at(queue.front()) + 1).second) {
        queue.push_back(next);
      }
    }
    if (distances.size() > limit) {
      return {};
    }
  }
  return distances;
}

using Layout = std::function<QPointF(const Position&)>;

Layout layOutWhole(const Puzzle& puzzle, const std::map<Position, int>& positions) {
  std::vector<std::vector<int>> distances;
  for (const auto& entry : positions) {
    std::vector<int>& row = distances.emplace_back();
    for (const auto& [other, distance] : explore(puzzle, entry.first, positions.size())) {
      row.push_back(distance);
    }
  }
  std::map<Position, QPointF> points;
  for (auto entry = positions.begin(); const QPointF point : layOutByDistances(distances)) {
    points[(entry++)->first] = point;
  }
  return [points](const Position& position) { return points.at(position); };
}

Layout layOutByDistance(const Problem& problem) {
  return [toStart = GoalDistance(problem.puzzle, problem.start),
          toGoal = GoalDistance(problem.puzzle, problem.goal)](const Position& position) {
    const auto behind = static_cast<double>(toStart.from(position));
    const auto ahead = static_cast<double>(toGoal.from(position));
    return QPointF(behind - ahead, -(behind + ahead));
  };
}

QPolygonF shortestPathOf(const Attempt& attempt, const Layout& pointOf) {
  const Problem& problem = *attempt.play.problem;
  std::vector<Move> moves;
  Position position = problem.start;
  for (auto made = attempt.moves.begin(); made != attempt.moves.end() && made->direction == Direction::Toward;
       ++made) {
    moves.push_back(made->move);
    position = made->position;
  }
  std::ranges::copy(GoalDistance(problem.puzzle, problem.goal).solve(position), std::back_inserter(moves));
  const std::size_t stride = 1 + (moves.size() / mostShortestPathPoints);
  position = problem.start;
  QPolygonF path({pointOf(position)});
  for (std::size_t i = 0; i < moves.size(); ++i) {
    position = position.after(moves[i]);
    if (i % stride == 0 || i + 1 == moves.size()) {
      path << pointOf(position);
    }
  }
  return path;
}

}  // namespace

SpaceMap mapOf(const Attempt& attempt) {
  const Problem& problem = *attempt.play.problem;
  SpaceMap map{.isTriangle = problem.isClassic()};
  const auto positions =
      explore(problem.puzzle, problem.start,
              map.isTriangle ? static_cast<std::size_t>(std::pow(3, maxDisksDrawn)) : maxNodesLaidOut);
  Layout pointOf = pointInTriangle;
  if (!map.isTriangle) {
    pointOf = positions.empty() ? layOutByDistance(problem) : layOutWhole(problem.puzzle, positions);
  }
  if (positions.empty()) {
    map.kind = map.isTriangle ? SpaceMap::Kind::Outline : SpaceMap::Kind::ByDistance;
  }
  if (map.kind == SpaceMap::Kind::Outline) {
    addOutline(map.edges, corners, outlineDepth);
  }
  for (const auto& [position, distance] : positions) {
    map.nodes.push_back(pointOf(position));
    for (const Move move : legalMoves(problem.puzzle, position)) {
      if (position < position.after(move)) {
        map.edges.emplace_back(pointOf(position), pointOf(position.after(move)));
      }
    }
  }
  map.shortestPath = shortestPathOf(attempt, pointOf);
  map.path << pointOf(problem.start);
  for (const MoveRecord& move : attempt.moves) {
    map.path << pointOf(move.position);
  }
  QPolygonF everything = map.path;
  everything << map.shortestPath;
  for (const QLineF& edge : map.edges) {
    everything << edge.p1() << edge.p2();
  }
  map.bounds = everything.boundingRect();
  return map;
}

}  // namespace towerlab
