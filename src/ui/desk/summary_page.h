#pragma once

#include <QCoreApplication>
#include <QLabel>

#include <functional>

#include "ui/testing/live_session.h"

namespace towerlab {

/// The examiner's view of the session that has just ended.
class SummaryPage : public QWidget {
  Q_DECLARE_TR_FUNCTIONS(SummaryPage)

 public:
  SummaryPage(SessionResult result, const QString& doneText, const std::function<void()>& onDone,
              bool spaceLeaves);

  /// Asks first, if leaving would lose presses.
  bool mayLeave();

 private:
  /// Session columns, and what to call them.
  using Captions = std::vector<std::pair<std::string_view, QString>>;

  QString subtitle() const;
  QLayout* makeHeadlines() const;
  QLayout* makeDetails(const Captions& details) const;
  /// Those that only some protocols give.
  Captions optionalDetails() const;
  static QWidget* makeScore(std::string_view column, const QString& caption, const QString& value,
                            int valueSize);
  void exportSession();
  void report(const QString& message, bool isTrouble);

  SessionResult result_;
  QLabel* report_;
  bool wasExported_ = false;
};

}  // namespace towerlab
