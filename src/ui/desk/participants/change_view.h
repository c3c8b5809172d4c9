#pragma once

#include "report/norms_text.h"
#include "ui/desk/shell/page_parts.h"
#include "ui/desk/shell/table_view.h"

namespace towerlab {

/// One session against an earlier one of the examiner's choice.
class ChangeView : public QWidget {
  Q_DECLARE_TR_FUNCTIONS(ChangeView)

 public:
  ChangeView();

  /// `entry` and `norms` may be null. All must last until the next call.
  void display(const History& history, const HistoryEntry* entry, const NormSet* norms);

 private:
  void fill();

  std::vector<const HistoryEntry*> earlier_;
  std::function<ChangeText(const HistoryEntry& first)> compareWith_;
  QComboBox* since_;
  QLabel* cautions_;
  TableView* table_;
  QLabel* footnote_;
};

}  // namespace towerlab
