#include "ui/desk/database/import_dialog.h"

#include <QCheckBox>
#include <QRegularExpression>
#include <QSpinBox>

#include <set>

#include "drawing/lettering.h"
#include "exchange/csv/typed_values.h"
#include "operations/import/import_sessions.h"
#include "platform/unicode.h"
#include "report/participant_text.h"
#include "ui/desk/database/encoding_chooser.h"
#include "ui/desk/shell/long_job.h"

namespace towerlab {
namespace {

class ImportDialog : public FormDialog {
  Q_DECLARE_TR_FUNCTIONS(ImportDialog)

 public:
  ImportDialog(QWidget* parent, Desk& desk, const QStringList& paths)
      : FormDialog(parent, tr("Import"), tr("Import")),
        desk_(desk),
        puzzle_(makeChoice("importPuzzle")),
        penalty_(new QSpinBox),
        dateOrder_(makeChoice("dateOrder")),
        family_(makeField("importFamily", tr("Made from the problems"))),
        map_(makeField("importMap", tr("Like place_ms=RT, unit=s"))),
        trials_(makeField("importTrials", tr("The commonest number, or “any”"))),
        discontinueAfter_(makeSpinBox("discontinueAfter", 0, maxTrials)),
        order_(makeField("importOrder", tr("Labels, files or folders, like pre, post"))),
        encoding_(new EncodingChooser(desk)),
        putBacks_(new QCheckBox(tr("A put-&back counts as a move"))),
        unrecorded_(new QCheckBox(tr("The source kept no record of &violations"))),
        samePeople_(new QCheckBox(tr("&Equal codes are the same people"))),
        replaces_(new QCheckBox(tr("A &corrected log replaces the stored one"))),
        allowsErased_(new QCheckBox(tr("Store people &who were erased"))),
        replacesDetails_(new QCheckBox(tr("A &list replaces their details"))),
        skipsBad_(new QCheckBox(tr("Leave out &sessions that have errors"))) {
    skipsBad_->setObjectName("skipBad");
    std::ranges::transform(paths, std::back_inserter(paths_), &QString::toStdString);
    puzzle_->addItems({"hanoi", "london"});
    puzzle_->setEditable(true);
    penalty_->setRange(0, maxPenaltyMoves);
    dateOrder_->addItem(tr("As the file shows"));
    dateOrder_->addItem(tr("Day first"), static_cast<int>(DateOrder::DayFirst));
    dateOrder_->addItem(tr("Month first"), static_cast<int>(DateOrder::MonthFirst));
    setObjectName("importDialog");
    samePeople_->setObjectName("samePeople");
    replaces_->setObjectName("replace");
    allowsErased_->setObjectName("allowErased");
    discontinueAfter_->setSpecialValueText(tr("No stopping rule"));
    discontinueAfter_->setSuffix(tr(" failed in a row"));
    form()->addRow(tr("Files"), makeLabel({}, paths.size() == 1 ? QFileInfo(paths.front()).fileName()
                                                                : tr("%1 files").arg(paths.size())));
    form()->addRow(tr("E&ncoding"), encoding_);
    form()->addRow(tr("Order of v&isits"), order_);
    form()->addRow(tr("Known codes"), samePeople_);
    form()->addRow(QString(), replaces_);
    form()->addRow(QString(), replacesDetails_);
    form()->addRow(QString(), allowsErased_);
    form()->addRow(makeQuietLabel({}, tr("For the logs of other programs:")));
    form()->addRow(tr("&Puzzle, if not named"), puzzle_);
    form()->addRow(tr("Penalty &moves"), penalty_);
    form()->addRow(tr("&Date order"), dateOrder_);
    form()->addRow(tr("Protocol &family"), family_);
    form()->addRow(tr("&Trials planned"), trials_);
    form()->addRow(tr("Stopped &after"), discontinueAfter_);
    form()->addRow(tr("C&olumns and units"), map_);
    form()->addRow(QString(), putBacks_);
    form()->addRow(QString(), unrecorded_);
    form()->addRow(QString(), skipsBad_);

    // Each is asked for only once the files turn out to need it.
    for (QWidget* field : std::initializer_list<QWidget*>{encoding_, order_, allowsErased_}) {
      form()->setRowVisible(field, false);
    }
    puzzle_->setFocus();
  }

 protected:
  void submit() override {
    const auto undecodable = std::make_shared<std::string>();
    runLongJob(
        this, desk_, tr("Importing…"),
        [paths = paths_, options = chosenOptions(), database = desk_.access(), undecodable,
         policy = ImportPolicy{samePeople_->isChecked(), replacesDetails_->isChecked(),
                               replaces_->isChecked(), allowsErased_->isChecked(),
                               skipsBad_->isChecked()}](const ProgressReport& progress) {
          LogSet logs(paths, options, stageOf(progress, 0, 2));

          const ImportResult result = importLogs(database, logs, policy, stageOf(progress, 2, 100));
          return describe(result, logs.report());
        },
        [this](const QString& news) {
          desk_.reload();
          accept();
          showList(parentWidget(), news.section('\n', 0, 0), news.section('\n', 1));
        },
        [this, undecodable](const QString& cause) { showRefusal(cause, *undecodable); });
  }

 private:
  LogOptions chosenOptions() const {
    const QVariant order = dateOrder_->currentData();
    LogOptions options{
        putBacks_->isChecked(),
        penalty_->value() > 0 ? std::optional(penalty_->value()) : std::nullopt,
        within("Puzzle", [this] { return Puzzle::parse(puzzle_->currentText().toStdString()); }),
        order.isValid() ? std::optional(static_cast<DateOrder>(order.toInt())) : std::nullopt,
        composed(family_->text().trimmed().toStdString()),
        unrecorded_->isChecked()};
    options.skipsBad = skipsBad_->isChecked();
    if (const QString entries = map_->text().trimmed(); !entries.isEmpty()) {
      within("Columns and units", [&] { options.map.add(entries.toStdString()); });
    }
    if (const QString trials = trials_->text().trimmed(); !trials.isEmpty()) {
      within("Trials planned", [&] { options.lengths.setTrials(trials.toStdString()); });
    }
    if (discontinueAfter_->value() > 0) {
      options.lengths.discontinueAfter = discontinueAfter_->value();
    }
    options.order = typedList(order_->text().toStdString());
    options.encoding = encoding_->chosen();
    options.samePeople = samePeople_->isChecked();
    return options;
  }

  void showRefusal(const QString& cause, const std::string& undecodable) {
    constexpr int mostShown = 4;
    if (!undecodable.empty()) {
      encoding_->preview(undecodable);
    }
    for (const auto& [field, isNeeded] : std::initializer_list<std::pair<QWidget*, bool>>{
             {encoding_, !undecodable.empty()},
             {order_, cause.contains("--order")},
             {allowsErased_, cause.contains("--allow-erased")}}) {
      if (isNeeded) {
        form()->setRowVisible(field, true);
        field->setFocus();
      }
    }
    QStringList lines;
    std::ranges::transform(cause.split('\n'), std::back_inserter(lines),
                           [](const QString& line) { return sentenceOf(withoutFlags(line).toStdString()); });
    const QString text = lines.join('\n');
    fail(tr("Nothing was imported. %1").arg(text.section('\n', 0, mostShown - 1)));
    if (text.count('\n') >= mostShown) {
      showList(this, tr("Nothing was imported."), text);
    }
  }
  /// Names this dialog's fields where a message names the command line's options.
  static QString withoutFlags(QString text) {
    return text.replace("--date-order dmy or mdy", tr("“Date order”"))
        .replace(QRegularExpression("(name its encoding, like|give) --encoding [\\w-]+"),
                 tr("choose the “Encoding” in which its text looks right"))
        .replace("--map", tr("“Columns and units”"))
        .replace("--puzzle", tr("“Puzzle”"))
        .replace("--penalty-moves", tr("“Penalty moves”"))
        .replace("--put-back-counts", tr("“A put-back counts as a move”"))
        .replace("--violations-unrecorded", tr("“The source kept no record of violations”"))
        .replace("--family", tr("“Protocol family”"))
        .replace("import again with --unlock", tr("unlock the database"))
        .replace("--order", tr("“Order of visits”"))
        .replace("--trials", tr("“Trials planned”"))
        .replace("--discontinue-after N", tr("“Stopped after”"))
        .replace("--skip-bad", tr("“Leave out sessions that have errors”"))
        .replace("give --same-people", tr("tick --same-people"))
        .replace("--same-people", tr("“Equal codes are the same people”"))
        .replace("--allow-erased", tr("“Store people who were erased”"))
        .replace("--replace-details", tr("“A list replaces their details”"))
        .replace("--replace", tr("“A corrected log replaces the stored one”"));
  }

  /// The first line is the result, and each of the others a remark.
  static QString describe(const ImportResult& result, const LogReport& report) {
    QString news = tr("Imported %1.").arg(countOf(result.added, "session"));
    if (result.replaced > 0) {
      news += " " + tr("Replaced %1.").arg(countOf(result.replaced, "session"));
    }
    if (result.listed > 0) {
      news += " " + tr("Took the details of %1.").arg(countOf(result.listed, "participant"));
    }
    if (result.completed + result.alreadyThere > 0) {
      news += " " + tr("Here already: %1, of which %2 gained presses.")
                        .arg(result.completed + result.alreadyThere)
                        .arg(result.completed);
    }
    for (const std::vector<Notice>& remarks :
         {std::vector<Notice>(report.leftOut().begin(), report.leftOut().end()), report.warnings(),
          result.warnings, report.assumptions()}) {
      for (const Notice& remark : remarks) {
        news += "\n" + sentenceOf(remark.message());
      }
    }
    return news;
  }

  Desk& desk_;
  std::vector<std::string> paths_;
  QComboBox* puzzle_;
  QSpinBox* penalty_;
  QComboBox* dateOrder_;
  QLineEdit* family_;
  QLineEdit* map_;
  QLineEdit* trials_;
  QSpinBox* discontinueAfter_;
  QLineEdit* order_;
  EncodingChooser* encoding_;
  QCheckBox* putBacks_;
  QCheckBox* unrecorded_;
  QCheckBox* samePeople_;
  QCheckBox* replaces_;
  QCheckBox* allowsErased_;
  QCheckBox* replacesDetails_;
  QCheckBox* skipsBad_;
};

}  // namespace

void askToImport(QWidget* parent, Desk& desk, bool isFolder) {
  askForFiles(parent,
              isFolder ? FileQuestion{ImportDialog::tr("Import which folder?"), QFileDialog::Directory}
                       : FileQuestion{ImportDialog::tr("Import which files?"),
                                      QFileDialog::ExistingFiles,
                                      {ImportDialog::tr("Logs and lists (*.csv *.tsv *.txt *.json *.gz)"),
                                       ImportDialog::tr("All files (*)")}},
              [parent, &desk](const QStringList& paths, int /*filter*/) {
                (new ImportDialog(parent, desk, paths))->open();
              });
}

}  // namespace towerlab
