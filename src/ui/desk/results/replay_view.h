#pragma once

#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QTimer>
#include <QToolButton>

#include "drawing/figures/trial_figures.h"
#include "ui/desk/results/figure_view.h"

namespace towerlab {

/// An attempt played back on the board, with the controls of a video player.
class ReplayView : public QWidget {
  Q_DECLARE_TR_FUNCTIONS(ReplayView)

 public:
  /// `onMove` is told whenever the picture comes to belong to another move; 0 is the start.
  ReplayView(std::function<Millis()> now, std::function<void(int move)> onMove);

  void display(std::shared_ptr<const TrialFigures> figures);
  /// Stops there.
  void goToMove(int move);
  void step(int frames);
  void playOrPause();

 private:
  QLayout* makeControls();
  void stop();
  void tick();
  void show(std::size_t frame, FractionalMillis time);
  static QString describe(const Frame& frame);

  std::function<Millis()> now_;
  std::function<void(int)> onMove_;
  std::shared_ptr<const TrialFigures> figures_;
  std::size_t frame_ = 0;
  FractionalMillis time_{};
  Millis lastTick_{};
  QTimer timer_;
  FigureView* board_;
  QToolButton* play_ = nullptr;
  QSlider* slider_;
  QComboBox* speed_;
  QLabel* caption_;
  QLabel* clock_;
};

}  // namespace towerlab
