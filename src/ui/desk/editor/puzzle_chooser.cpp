#include "ui/desk/editor/puzzle_chooser.h"

#include <QRegularExpression>

#include "protocol/protocol.h"
#include "puzzle/search.h"

namespace towerlab {

PuzzleChooser::PuzzleChooser(const QString& prefix)
    : kind_(makeComboBox(prefix + "Kind")),
      pieces_(makeSpinBox(prefix + "Pieces", 1, maxTrialPieces)),
      pegs_(makeSpinBox(prefix + "Pegs", 3, maxPegs)),
      sizes_(makeField(prefix + "Sizes", {})),
      piecesLabel_(new QLabel),
      pegsLabel_(new QLabel) {
  kind_->addItems({tr("Tower of Hanoi"), tr("Tower of London")});
  kind_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  kind_->setAccessibleName(tr("Puzzle"));
  pegs_->setAccessibleName(tr("Pegs"));
  sizes_->setAccessibleName(tr("Pegs hold"));
  sizes_->setToolTip(tr("How many balls fit on each peg, from the left, like 3/2/1."));
  sizes_->setText("3/2/1");
  sizes_->setMaximumWidth(6 * fontMetrics().height());
  piecesLabel_->setBuddy(pieces_);
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(0, 0, 0, 0);
  row->setSpacing(10);
  row->addWidget(kind_, 1);
  for (QWidget* part : std::initializer_list<QWidget*>{piecesLabel_, pieces_, pegsLabel_, pegs_, sizes_}) {
    row->addWidget(part);
  }
  setFocusProxy(kind_);
  const auto noteChange = [this] {
    showParts();
    shown_.reset();
    Q_EMIT changed();
  };
  connect(kind_, &QComboBox::activated, this, noteChange);
  connect(pieces_, &QSpinBox::valueChanged, this, noteChange);
  connect(pegs_, &QSpinBox::valueChanged, this, noteChange);
  connect(sizes_, &QLineEdit::editingFinished, this, noteChange);
  display({});
}

void PuzzleChooser::display(const Choice& choice) {
  // Showing the same again would wipe whatever is being typed.
  if (std::exchange(shown_, choice) == choice) {
    return;
  }
  const QSignalBlocker piecesBlocker(pieces_);
  const QSignalBlocker pegsBlocker(pegs_);
  kind_->setCurrentIndex(choice.puzzle.isHanoi() ? 0 : 1);
  pieces_->setValue(choice.pieces);
  pegs_->setValue(choice.puzzle.isHanoi() ? choice.pegs : 3);
  if (choice.puzzle.isHanoi()) {
    // Ready for a change to London: the usual staircase, tall enough for these pieces.
    const int tallest = std::max(choice.pieces, 3);
    sizes_->setText(QString("%1/%2/%3").arg(tallest).arg(tallest - 1).arg(tallest - 2));
  } else {
    sizes_->setText(QString::fromStdString(choice.puzzle.text()).section(' ', 1));
  }
  showParts();
}

PuzzleChooser::Choice PuzzleChooser::chosen() const {
  if (kind_->currentIndex() == 0) {
    return {{}, pieces_->value(), pegs_->value()};
  }
  const QStringList sizes = sizes_->text().split(QRegularExpression("[/,;\\s-]+"), Qt::SkipEmptyParts);
  try {
    const Puzzle puzzle = Puzzle::parse("london " + sizes.join('/').toStdString());
    return {puzzle, pieces_->value(), puzzle.usualPegs()};
  } catch (const Error&) {
    throw Error("Pegs hold: {} is not a size for each of 2 to {} pegs, like 3/2/1",
                inQuotes(sizes_->text().toStdString()), maxLondonPegs);
  }
}

void PuzzleChooser::showParts() {
  const bool isHanoi = kind_->currentIndex() == 0;
  piecesLabel_->setText(isHanoi ? tr("Disks") : tr("Balls"));
  pegsLabel_->setText(isHanoi ? tr("Pegs") : tr("Pegs hold"));
  pegs_->setVisible(isHanoi);
  sizes_->setVisible(!isHanoi);
}

}  // namespace towerlab
