#pragma once

#include <QTimer>

#include <functional>

#include "session/manager/free_play.h"
#include "ui/desk/editor/board_view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/pages/page.h"

namespace towerlab {

/// A tower to play with, for teaching and rehabilitation.
class FreePlayPage : public Page {
  Q_OBJECT

 public:
  explicit FreePlayPage(std::function<Millis()> now);

  /// Only by the examiner's key or button.
  bool mayLeave() override { return isHandedOver_; }

 private:
  QWidget* makeExitButton();
  QLayout* makeTopRow();
  QWidget* makeSide();
  QLayout* makeButtons();

  /// Stops the solution, clears the advice and puts any held piece back.
  void interrupt();
  void begin();
  void put(Piece piece, Peg peg);
  void giveHint();
  void playOrStop();
  void beginShownMove();
  void tick();
  void explain(const ExplainedMove& move);
  void refresh();
  QString result() const;

  std::function<Millis()> now_;
  FreePlay play_{FreePlay::fewestDisks};
  std::optional<Move> hinted_;
  std::optional<Peg> refused_;
  /// The move of the solution that is under way, and how far it has come, from 0 to 1.
  std::optional<Move> shown_;
  double progress_ = 0;
  Millis lastTick_{};
  QTimer timer_;
  bool isHandedOver_ = false;

  BoardView* board_;
  QWidget* goal_ = nullptr;
  QComboBox* disks_;
  QComboBox* speed_;
  QLabel* moves_;
  QLabel* remaining_;
  QLabel* clock_;
  QLabel* aims_;
  QLabel* advice_;
  QAction* undo_ = nullptr;
  QAction* hint_ = nullptr;
  QAction* solve_ = nullptr;
  QPushButton* solveButton_ = nullptr;
};

}  // namespace towerlab
