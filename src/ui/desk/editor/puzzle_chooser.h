#pragma once

#include "puzzle/rules.h"
#include "ui/widgets/controls.h"

namespace towerlab {

/// A row in which to choose the rules, the pegs and the number of pieces.
class PuzzleChooser : public QWidget {
  Q_OBJECT

 public:
  struct Choice {
    Puzzle puzzle;
    int pieces = 3;
    int pegs = 3;

    bool operator==(const Choice&) const = default;
  };

  /// The parts' object names begin with `prefix`.
  explicit PuzzleChooser(const QString& prefix);

  /// Does not emit changed().
  void display(const Choice& choice);
  /// Throws if London's pegs are not written rightly.
  Choice chosen() const;

 Q_SIGNALS:
  void changed();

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
