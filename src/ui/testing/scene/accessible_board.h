#pragma once

#include <QWidget>

#include "ui/testing/scene/scene.h"

namespace towerlab {

/// Invisible widgets over the painted scene, by which a screen reader can find and name its parts.
class AccessibleBoard : public QWidget {
 public:
  explicit AccessibleBoard(QWidget* parent);

  void describe(const Scene& scene, const ScreenLayout& layout, const Wording& wording);

 private:
  /// A part with no name is hidden.
  void name(std::size_t part, const QRectF& area, const QString& text);

  std::vector<QWidget*> parts_;
};

}  // namespace towerlab
