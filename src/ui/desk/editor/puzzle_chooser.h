#pragma once

#include "puzzle/rules.h"
#include "ui/desk/shell/page_parts.h"

namespace towerlab {

/// A row in which to choose the rules, the pegs and the number of pieces.
class PuzzleChooser : public QWidget {
  Q_DECLARE_TR_FUNCTIONS(PuzzleChooser)

 public:
  struct Choice {
    Puzzle puzzle;
    int pieces = 3;
    int pegs = 3;

    bool operator==(const Choice&) const = default;
  };

  /// The parts' object names begin with `prefix`.
  PuzzleChooser(const QString& prefix, std::function<void()> onChanged);

  /// Does not call `onChanged`.
  void display(const Choice& choice);
  /// Throws if London's pegs are not written rightly.
  Choice chosen() const;

 private:
  void showParts();

  std::optional<Choice> shown_;
  QComboBox* kind_;
  QSpinBox* pieces_;
  QSpinBox* pegs_;
  QLineEdit* sizes_;
  QLabel* piecesLabel_;
  QLabel* pegsLabel_;
};

}  // namespace towerlab
