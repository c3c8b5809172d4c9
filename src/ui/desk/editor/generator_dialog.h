#pragma once

#include "protocol/generator/generator.h"
#include "ui/desk/editor/puzzle_chooser.h"
#include "ui/desk/shell/desk.h"

namespace towerlab {

/// Asks for criteria, and closes once the generator has met them.
class GeneratorDialog : public FormDialog {
  Q_DECLARE_TR_FUNCTIONS(GeneratorDialog)

 public:
  using OnGenerated = std::function<void(const Criteria& criteria, const OrderedJson& trials)>;

  GeneratorDialog(QWidget* parent, Desk& desk, const PuzzleChooser::Choice& board, std::vector<Problem> taken,
                  OnGenerated onGenerated);

 protected:
  void submit() override;

 private:
  QComboBox* addShape(const char* name, const QString& label);
  QLineEdit* addCount(const char* column, const QString& label);

  Desk& desk_;
  std::vector<Problem> taken_;
  OnGenerated onGenerated_;
  PuzzleChooser* board_;
  QLineEdit* lengths_;
  QSpinBox* perLength_;
  QComboBox* startShape_;
  QComboBox* goalShape_;
  QLineEdit* optimalPaths_;
  QLineEdit* detourMoves_;
  QLineEdit* intermediateMoves_;
  QSpinBox* seed_;
};

}  // namespace towerlab
