#pragma once

#include <QComboBox>
#include <QTabWidget>
#include <QTimer>

#include "drawing/board/board_geometry.h"
#include "session/entry/stopwatch.h"
#include "ui/testing/stay_awake.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/error_view.h"
#include "ui/widgets/figure_view.h"

namespace towerlab {

/// Takes one attempt on a wooden tower, move by move or as totals.
class AttemptEditor : public QWidget {
  Q_OBJECT

 public:
  explicit AttemptEditor(std::function<Millis()> now);

  /// The attempt must stay where it is until release().
  void edit(EnteredAttempt& attempt);
  /// Stops the clock and takes in what was typed. Throws, naming the field, if that cannot be read.
  void release();

  /// How far an attempt has been entered, in a few words.
  static QString describe(const EnteredAttempt& attempt);

 Q_SIGNALS:
  void attemptChanged();

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  QWidget* makeMovesTab();
  QWidget* makeTotalsTab();
  QLayout* makeTimes();
  void readFields();
  void change(const std::function<void()>& work);
  void startOrStop();
  void refresh();

  std::function<Millis()> now_;
  EnteredAttempt* attempt_ = nullptr;
  Stopwatch stopwatch_;
  QTimer ticker_;
  /// While the clock runs.
  std::optional<StayAwake> awake_;
  std::optional<BoardGeometry> geometry_;
  QTabWidget* tabs_;
  FigureView* board_;
  QLabel* status_;
  QComboBox* outcome_;
  QLineEdit* moves_;
  QLineEdit* violations_;
  QLineEdit* firstMove_;
  QLineEdit* total_;
  QPushButton* clock_;
  ErrorView* error_;
};

}  // namespace towerlab
