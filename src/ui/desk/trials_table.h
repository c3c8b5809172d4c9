#pragma once

#include <QCoreApplication>
#include <QTableWidget>

#include "tables/scored_session.h"

namespace towerlab {

/// One row for each attempt of a session.
class TrialsTable : public QTableWidget {
  Q_DECLARE_TR_FUNCTIONS(TrialsTable)

 public:
  explicit TrialsTable(const ScoredSession& scored);
};

}  // namespace towerlab
