#pragma once

#include <QPointF>

#include <vector>

namespace towerlab {

/// Places the nodes of a small connected graph so that distances on the page follow those in the graph
/// (stress majorisation, from a start by classical scaling). `distances` is square. It is deterministic.
std::vector<QPointF> layOutByDistances(const std::vector<std::vector<int>>& distances);

}  // namespace towerlab
