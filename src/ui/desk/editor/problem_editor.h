#pragma once

#include <functional>

#include "puzzle/structure.h"
#include "ui/desk/editor/board_view.h"
#include "ui/desk/editor/puzzle_chooser.h"

namespace towerlab {

/// One trial's start and goal, set by moving pieces, over what makes the problem hard.
class ProblemEditor : public QWidget {
  Q_OBJECT

 public:
  /// Gives the changed problem, or throws why it cannot be changed so.
  using Edit = std::function<Problem(Problem)>;

  ProblemEditor();

  /// `structure` is null while it is being worked out, and if `fault` says why there is none.
  void display(const Problem& problem, const Structure* structure, int earlierTrials, const QString& fault);

 Q_SIGNALS:
  void edited(const towerlab::ProblemEditor::Edit& edit);

 private:
  QLayout* makeFigures();

  PuzzleChooser* chooser_;
  BoardView* start_;
  BoardView* goal_;
  std::vector<QLabel*> figures_;
  QLabel* remark_;
};

}  // namespace towerlab
