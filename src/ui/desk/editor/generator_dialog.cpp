#include "ui/desk/editor/generator_dialog.h"

#include <nlohmann/json.hpp>

#include "exchange/csv/typed_values.h"
#include "report/score_text.h"

namespace towerlab {

GeneratorDialog::GeneratorDialog(QWidget* parent, Desk& desk, const PuzzleChooser::Choice& board,
                                 std::vector<Problem> taken)
    : DeskDialog(parent, desk, tr("Generate problems"), tr("Add the problems")),
      taken_(std::move(taken)),
      board_(new PuzzleChooser("criteria")),
      lengths_(makeField("criteriaLengths", tr("Like 4-7, or 3, 5, 7"))),
      perLength_(makeSpinBox("criteriaPerLength", 1, 999)),
      seed_(makeSpinBox("criteriaSeed", 0, std::numeric_limits<int>::max())) {
  board_->display(board);
  lengths_->setText("3-5");
  perLength_->setValue(2);
  seed_->setValue(1);
  form()->addRow(tr("&Puzzle"), board_);
  form()->addRow(tr("&Fewest moves"), lengths_);
  form()->addRow(tr("Problems of &each length"), perLength_);
  startShape_ = addShape("start_shape", tr("S&tart’s shape"));
  goalShape_ = addShape("goal_shape", tr("&Goal’s shape"));
  optimalPaths_ = addCount("optimal_paths", tr("Shortest &paths"));
  detourMoves_ = addCount("detour_moves", tr("&Detour moves"));
  intermediateMoves_ = addCount("intermediate_moves", tr("&Intermediate moves"));
  form()->addRow(tr("&Seed"), seed_);
  form()->addRow(makeQuietLabel({}, tr("The problems go into a new test block, and are none that the "
                                       "protocol has. Another seed draws others. "
                                       "Point at a field for its meaning.")));
}

QComboBox* GeneratorDialog::addShape(const char* name, const QString& label) {
  QComboBox* box = makeComboBox(QString("criteria_") + name);
  box->addItem(tr("Any"));
  box->addItem(tr("Tower"), static_cast<int>(Shape::Tower));
  box->addItem(tr("Partial"), static_cast<int>(Shape::Partial));
  box->addItem(tr("Flat"), static_cast<int>(Shape::Flat));
  box->setToolTip(scoreTooltip(Table::Trials, name));
  form()->addRow(label, box);
  return box;
}

QLineEdit* GeneratorDialog::addCount(const char* column, const QString& label) {
  QLineEdit* field = makeField(QString("criteria_") + column, tr("Any number"));
  field->setToolTip(scoreTooltip(Table::Trials, column));
  form()->addRow(label, field);
  return field;
}

void GeneratorDialog::submit() {
  const auto shapeIn = [](const QComboBox* box) {
    return box->currentIndex() > 0 ? std::optional(static_cast<Shape>(box->currentData().toInt()))
                                   : std::nullopt;
  };
  const auto countIn = [](const char* name, const QLineEdit* field) {
    return within(name, [&] { return typedCount(field->text().toStdString()); });
  };
  const auto [puzzle, pieces, pegs] = board_->chosen();
  const Criteria criteria{
      .puzzle = puzzle,
      .pieces = pieces,
      .hanoiPegs = pegs,
      .lengths = within("Fewest moves",
                        [&] { return parseLengths(lengths_->text().replace(u'–', '-').toStdString()); }),
      .perLength = perLength_->value(),
      .startShape = shapeIn(startShape_),
      .goalShape = shapeIn(goalShape_),
      .optimalPaths = countIn("Shortest paths", optimalPaths_),
      .detourMoves = countIn("Detour moves", detourMoves_),
      .intermediateMoves = countIn("Intermediate moves", intermediateMoves_),
      .seed = static_cast<std::uint32_t>(seed_->value()),
      .taken = taken_};
  run(
      OnClose::Abandon, [criteria] { return generateTrials(criteria).dump(); },
      [this, criteria](const std::string& trials) { Q_EMIT generated(criteria, trials); });
}

}  // namespace towerlab
