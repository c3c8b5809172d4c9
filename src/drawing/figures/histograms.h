#pragma once

#include <QPainter>

#include <vector>

namespace towerlab {

/// One measure's scores in a few groups, side by side on one scale.
struct Histograms {
  struct Group {
    QString title;
    std::vector<double> scores;
  };

  QString axisTitle;
  bool hasWholeValues = false;
  std::vector<Group> groups;
};

void paintHistograms(QPainter& painter, const QRectF& area, const Histograms& plot);

}  // namespace towerlab
