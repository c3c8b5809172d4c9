#pragma once

#include <QCoreApplication>
#include <QTreeWidget>

#include "protocol/draft.h"
#include "protocol/review.h"

namespace towerlab {

/// A draft's blocks and trials, of which one is chosen.
class EditorOutline : public QTreeWidget {
  Q_DECLARE_TR_FUNCTIONS(EditorOutline)

 public:
  explicit EditorOutline(std::function<void(DraftIndex)> onChosen);

  /// Does not call `onChosen`.
  void display(const ProtocolDraft& draft, const Review& review, DraftIndex chosen);

 private:
  static DraftIndex placeOf(const QTreeWidgetItem& item);
  static QString describe(const Block& block);
};

}  // namespace towerlab
