#pragma once

#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QTimer>
#include <QToolButton>

#include "drawing/figures/trial_figures.h"
#include "ui/widgets/figure_view.h"

namespace towerlab {

/// An attempt played back on the board, with the controls of a video player.
class ReplayView : public QWidget {
  Q_OBJECT

 public:
  explicit ReplayView(std::function<Millis()> now);

  void display(std::shared_ptr<const TrialFigures> figures);
  /// Stops there.
  void goToMove(int move);
  void step(int frames);
  void playOrPause();

 Q_SIGNALS:
  /// The move that the picture belongs to; 0 is the start.
  void moveShown(int move);

 private:
  QLayout* makeControls();
  void stop();
  void tick();
  void show(std::size_t frame, FractionalMillis time);
  static QString describe(const Frame& frame);

  std::function<Millis()> now_;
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
