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

  /// Does not emit placeChosen().
  void display(const ProtocolDraft& draft, const Review& review, DraftPlace chosen);

 Q_SIGNALS:
  void placeChosen(towerlab::DraftPlace place);

 private:
  static DraftPlace placeOf(const QTreeWidgetItem& item);
  static QString describe(const Block& block);
};

}  // namespace towerlab
