#pragma once

#include "tables/scored_session.h"
#include "ui/widgets/table_view.h"

namespace towerlab {

/// A session's scores, cautions, trials and notes.
class SummaryView : public QWidget {
  Q_OBJECT

 public:
  SummaryView(const ScoredSession& scored, bool showsNotes);

  TableView& trials() const { return *trials_; }

 private:
  static QString subtitle(const ScoredSession& scored);
  static QLayout* makeCards(const ScoredSession& scored, const std::vector<std::string_view>& columns,
                            int size, int perRow);

  TableView* trials_;
};

}  // namespace towerlab
