#pragma once

#include <QTreeWidget>

#include "protocol/draft.h"
#include "protocol/review.h"

namespace towerlab {

/// A draft's blocks and trials, of which one is chosen.
class EditorOutline : public QTreeWidget {
  Q_OBJECT

 public:
  EditorOutline();

  /// Does not emit rowChosen().
  void display(const ProtocolDraft& draft, const Review& review, DraftIndex chosen);

 Q_SIGNALS:
  void rowChosen(towerlab::DraftIndex index);

 private:
  static DraftIndex indexOf(const QTreeWidgetItem& item);
  static QString describe(const Block& block);
};

}  // namespace towerlab
