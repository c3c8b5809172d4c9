#include "ui/desk/norms/norm_table_editor.h"

#include "drawing/lettering.h"
#include "exchange/io/text_file.h"
#include "report/score_text.h"
#include "report/sentences.h"
#include "ui/desk/database/encoding_chooser.h"

namespace towerlab {

namespace {

struct TableLayout {
  QString name;
  std::vector<std::string> headings;
  QString hint;
  bool hasCutoffs = false;
};

std::vector<TableLayout> tableLayouts() {
  const QString byAge =
      tr("Put the age bands across the top, and raw scores like 12, 12-14 or >30 in the cells.");
  return {
      {tr("Means and SDs"),
       {"age", "education", "sex", "n", "mean", "sd"},
       tr("A row for each group. Write years like 60-69 or 80+, and sex as f or m. Leave empty what the "
          "table does not divide by.")},
      {tr("Means and SDs, with retest figures"),
       {"age", "education", "sex", "n", "mean", "sd", "retest_r", "retest_gain", "retest_days", "retest_n"},
       tr("Give the retest correlation, the mean gain, the days between and the number retested once, in any "
          "row.")},
      {tr("Raw scores to scaled scores"), {"scaled", "20-39", "40-59", "60+"}, byAge},
      {tr("Raw scores to T scores"), {"t", "20-39", "40-59", "60+"}, byAge},
      {tr("Raw scores to percentiles"), {"percentile", "20-39", "40-59", "60+"}, byAge},
      {tr("A regression equation"),
       {"equation", "sd", "age", "education"},
       tr("Like 24.1 - 0.002 * age^2 + 1.3 * ln(education) + 0.6 * female, with its residual SD and the "
          "years that it holds for.")},
      {tr("A correction grid"),
       {"education/age", "40", "50", "60", "70", "80"},
       tr("Years of education down the side, ages across the top, and in the cells what is added to the raw "
          "score."),
       true}};
}

}  // namespace

NormTableEditor::NormTableEditor(Desk& desk)
    : desk_(desk),
      layout_(makeComboBox("normLayout")),
      measure_(makeComboBox("normMeasure")),
      unit_(makeComboBox("normUnit")),
      sex_(makeComboBox("normSex")),
      people_(makeField("normPeople", {})),
      reliability_(makeField("normReliability", tr("if known"))),
      cutoffs_(makeField("normCutoffs", "18.5 21 24 27.2")),
      cutoffsRow_(underCaption(
          tr("The cut-off, or the last adjusted score of each equivalent score from 0 to 3"), cutoffs_)),
      hint_(makeQuietLabel("normHint")),
      grid_(new CellGridView) {
  for (const TableLayout& each : tableLayouts()) {
    layout_->addItem(each.name);
  }
  for (const NormedMeasure& each : normedMeasures()) {
    measure_->addItem(scoreCaption(each.name), QString::fromStdString(each.name));
  }
  measure_->setPlaceholderText(tr("Choose"));
  measure_->setCurrentIndex(-1);
  unit_->addItem(tr("seconds"), "s");
  unit_->addItem(tr("milliseconds"), "ms");
  sex_->addItem(tr("both sexes"), "");
  for (const char* sex : {"female", "male"}) {
    sex_->addItem(wordFor(sex), sex);
  }
  grid_->setObjectName("normTable");
  grid_->setAccessibleName(tr("The published figures"));
  grid_->setMinimumHeight(190);

  auto* fields = new QGridLayout;
  fields->addWidget(underCaption(tr("Score"), measure_), 0, 0, 1, 2);
  fields->addWidget(underCaption(tr("Kind of table"), layout_), 0, 2, 1, 2);
  fields->addWidget(underCaption(tr("People in the sample"), people_), 1, 0);
  fields->addWidget(underCaption(tr("Reliability"), reliability_), 1, 1);
  fields->addWidget(underCaption(tr("It is for"), sex_), 1, 2);
  fields->addWidget(underCaption(tr("Its times are in"), unit_), 1, 3);
  fields->addWidget(cutoffsRow_, 2, 0, 1, 4);
  for (int index = 0; index < fields->columnCount(); ++index) {
    fields->setColumnStretch(index, 1);
  }
  auto* buttons = new QHBoxLayout;
  buttons->addWidget(hint_, 1);
  buttons->addWidget(makeCommandButton("pasteTableButton", tr("Paste a table"), this, [this] {
    try {
      grid_->pasteAll();
    } catch (const Error& error) {
      showError(this, error);
    }
  }));
  buttons->addWidget(
      makeCommandButton("openTableButton", tr("Open a CSV…"), this, &NormTableEditor::openFile));
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 8, 0, 0);
  column->addLayout(fields);
  column->addLayout(buttons);
  column->addWidget(grid_, 1);

  showLayout();
  connect(layout_, &QComboBox::currentIndexChanged, this, &NormTableEditor::showLayout);
  connect(grid_, &CellGridView::edited, this, [this] {
    // A pasted or opened table need not be of the chosen kind.
    const QString corner = grid_->model()->index(0, 0).data().toString();
    cutoffsRow_->setVisible(tableLayouts().at(layout_->currentIndex()).hasCutoffs || corner.contains('/') ||
                            !cutoffs_->text().isEmpty() ||
                            !grid_->findItems("correction", Qt::MatchFixedString).isEmpty());
    Q_EMIT edited();
  });
  for (const QComboBox* box : {measure_, unit_, sex_}) {
    connect(box, &QComboBox::currentIndexChanged, this, &NormTableEditor::edited);
  }
  for (const QLineEdit* field : {people_, reliability_, cutoffs_}) {
    connect(field, &QLineEdit::textChanged, this, &NormTableEditor::edited);
  }
}

void NormTableEditor::showLayout() {
  const TableLayout chosen = tableLayouts().at(layout_->currentIndex());
  hint_->setText(chosen.hint);
  cutoffsRow_->setVisible(chosen.hasCutoffs || !cutoffs_->text().isEmpty());
  if (example_.empty() || grid_->cells() == example_) {
    grid_->setCells({chosen.headings});
    example_ = grid_->cells();
  }
}

bool NormTableEditor::isEmpty() const {
  return std::ranges::count_if(grid_->cells(), [](const std::vector<std::string>& row) {
           return std::ranges::count(row, "") < std::ssize(row);
         }) < 2;
}

void NormTableEditor::openFile() {
  askForTextFile(this, desk_,
                 {tr("Open a table of norms"),
                  QFileDialog::ExistingFile,
                  {tr("Tables (*.csv *.tsv *.txt *.xlsx)"), tr("All files (*)")}},
                 tr("Open"), [this](const std::string& path, const std::string& encoding) {
                   desk_.run(
                       this,
                       [=] {
                         return within(path, [&] {
                           return gridOf(readNormTable(readTableFile(path, maxNormTableMegabytes, encoding)));
                         });
                       },
                       [this](const CellGrid& cells) { grid_->setCells(cells); });
                 });
}

void NormTableEditor::addTo(NormSet& norms) const {
  const auto chosen = [](const QComboBox* box) { return chosenText(box); };
  const auto typed = [](const QLineEdit* field) { return field->text().trimmed().toStdString(); };
  addPublishedTable(norms, tableIn(grid_->cells()),
                    {{"measure", chosen(measure_)},
                     {"unit", chosen(unit_)},
                     {"sex", chosen(sex_)},
                     {"n", typed(people_)},
                     {"reliability", typed(reliability_)},
                     {"cutoffs", typed(cutoffs_)}});
}

}  // namespace towerlab
