#include "ui/desk/editor/generator_dialog.h"

#include <nlohmann/json.hpp>

#include "exchange/csv/cell_numbers.h"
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
  form()->addRow(makeQuietLabel({}, tr("Several values make a factorial design: each combination is a "
                                       "condition, and gets that many problems of each length.")));
  form()->addRow(makeQuietLabel({}, tr("The problems go into a new test block, and are none that the "
                                       "protocol has. Another seed draws others. "
                                       "Point at a field for its meaning.")));
}

QComboBox* GeneratorDialog::addShape(const char* name, const QString& label) {
  QComboBox* box = makeComboBox(QString("criteria_") + name);
  box->addItem(tr("Any"));
  for (const auto& [text, names] :
       {std::pair(tr("Tower"), "tower"), std::pair(tr("Partial"), "partial"), std::pair(tr("Flat"), "flat"),
        std::pair(tr("Tower and partial"), "tower,partial"), std::pair(tr("Tower and flat"), "tower,flat"),
        std::pair(tr("Partial and flat"), "partial,flat"),
        std::pair(tr("All three"), "tower,partial,flat")}) {
    box->addItem(text, names);
  }
  box->setToolTip(scoreTooltip(Table::Trials, name));
  form()->addRow(label, box);
  return box;
}

QLineEdit* GeneratorDialog::addCount(const char* column, const QString& label) {
  QLineEdit* field = makeField(QString("criteria_") + column, tr("Any, or like 1, or 0, 1"));
  field->setToolTip(scoreTooltip(Table::Trials, column));
  form()->addRow(label, field);
  return field;
}

void GeneratorDialog::submit() {
  const auto shapesIn = [](const QComboBox* box) {
    std::vector<Shape> shapes;
    std::ranges::transform(typedList(chosenText(box)), std::back_inserter(shapes), parseNamed<Shape>);
    return shapes;
  };
  const auto countsIn = [](const char* name, const QLineEdit* field) {
    std::vector<int> counts;
    for (const std::string& part : typedList(field->text().toStdString())) {
      counts.push_back(within(name, [&] { return parseCount(part, 0, 1'000'000); }));
    }
    return counts;
  };
  const auto [puzzle, pieces, pegs] = board_->chosen();
  const Criteria criteria{
      .puzzle = puzzle,
      .pieces = pieces,
      .hanoiPegs = pegs,
      .lengths = within(tr("Fewest moves").toStdString(),
                        [&] { return parseLengths(lengths_->text().replace(u'–', '-').toStdString()); }),
      .perLength = perLength_->value(),
      .seed = static_cast<std::uint32_t>(seed_->value()),
      .taken = taken_};
  const FactorialDesign design{.common = criteria,
                               .startShapes = shapesIn(startShape_),
                               .goalShapes = shapesIn(goalShape_),
                               .optimalPaths = countsIn("Shortest paths", optimalPaths_),
                               .detourMoves = countsIn("Detour moves", detourMoves_),
                               .intermediateMoves = countsIn("Intermediate moves", intermediateMoves_)};
  run(
      OnClose::Abandon, [design] { return generateTrials(design).dump(); },
      [this, design](const std::string& trials) { Q_EMIT generated(design, trials); });
}

}  // namespace towerlab
