#include <QCheckBox>
#include <QSpinBox>

#include "drawing/lettering.h"
#include "exchange/csv/typed_values.h"
#include "operations/import/import_sessions.h"
#include "operations/import/load_problems.h"
#include "operations/sessions/study_design.h"
#include "platform/unicode.h"
#include "report/sentences.h"
#include "ui/desk/database/database_dialogs.h"
#include "ui/desk/database/encoding_chooser.h"
#include "ui/desk/database/layout_dialog.h"
#include "ui/desk/shell/desk_dialog.h"
#include "ui/widgets/remedies.h"

namespace towerlab {
namespace {

class ImportDialog : public DeskDialog {
  Q_DECLARE_TR_FUNCTIONS(ImportDialog)

 public:
  ImportDialog(QWidget* parent, Desk& desk, const QStringList& paths)
      : DeskDialog(parent, desk, tr("Import"), tr("Import")),
        puzzle_(makeComboBox("importPuzzle")),
        penalty_(new QSpinBox),
        dateOrder_(makeComboBox("dateOrder")),
        family_(makeField("importFamily", tr("Made from the problems"))),
        map_(makeField("importMap", tr("Like place_ms=RT, unit=s"))),
        trials_(makeField("importTrials", tr("The commonest number, or “any”"))),
        discontinueAfter_(makeSpinBox("discontinueAfter", 0, maxTrials)),
        order_(makeField("importOrder", tr("Labels, files or folders, like pre, post"))),
        problems_(makeField("importProblems", tr("A table or a protocol, if the logs lack them"))),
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
    auto* files = new QHBoxLayout;
    files->addWidget(makeLabel({}, paths.size() == 1 ? QFileInfo(paths.front()).fileName()
                                                     : tr("%1 files").arg(paths.size())),
                     1);
    files->addWidget(makeCommandButton("previewButton", tr("Preview…"), this,
                                       [this] { errorView()->attempt([this] { preview(true); }); }));
    form()->addRow(tr("Files"), files);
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
    form()->addRow(tr("File of problems"), problems_);
    form()->addRow(QString(), putBacks_);
    form()->addRow(QString(), unrecorded_);
    form()->addRow(QString(), skipsBad_);

    // Each is asked for only once the files turn out to need it.
    for (QWidget* field : std::initializer_list<QWidget*>{encoding_, order_, allowsErased_, problems_}) {
      form()->setRowVisible(field, false);
    }
    puzzle_->setFocus();
    offerRemedies();
    preview(false);
  }

 protected:
  void submit() override {
    runWithProgress(
        tr("Importing…"),
        [paths = paths_, options = chosenOptions(),
         policy = ImportPolicy{.replacesDetails = replacesDetails_->isChecked(),
                               .replaces = replaces_->isChecked(),
                               .allowsErased = allowsErased_->isChecked()}](const DatabaseAccess& access,
                                                                            const ProgressReport& progress) {
          LogOptions withVariables = withProblems(options);
          withVariables.variables = knownVariables(access);
          LogSet logs(paths, withVariables, stageOf(progress, 0, 2));
          ImportResult result = importLogs(access, logs, policy, stageOf(progress, 2, 100));
          const LogReport& report = logs.report();
          std::vector<Notice> remarks(report.leftOut().begin(), report.leftOut().end());
          for (const auto& lines : {report.warnings(), result.warnings, report.assumptions()}) {
            std::ranges::copy(lines, std::back_inserter(remarks));
          }
          result.warnings = std::move(remarks);
          return result;
        },
        [this](const ImportResult& result) {
          desk().reload();
          showList(parentWidget(), describe(result), result.warnings, this);
        });
  }

  void fail(const Error& error) override {
    DeskDialog::fail(error);
    // Only the text itself can show which encoding is right.
    const auto undecodable = std::ranges::find(error.notices(), Cause::Undecodable, &Notice::cause);
    if (undecodable != error.notices().end() && !undecodable->places.empty()) {
      encoding_->preview(undecodable->places.front());
      reveal(encoding_);
      encoding_->setFocus();
    }
  }

 private:
  /// Unasked, it opens only for a layout that is not known.
  void preview(bool isAsked) {
    const LogOptions options = chosenOptions();
    desk().run(
        this, [paths = paths_, options] { return sampleOfLogs(paths, options); },
        [this, options, isAsked](const std::optional<LogSample>& sample) {
          if (sample && (isAsked || !sample->isKnown)) {
            askAboutLayout(this, desk(), *sample, options,
                           [this](const LogOptions& chosen) { takeLayout(chosen); });
          } else if (isAsked) {
            showMessage(this, tr("No log was found to preview."));
          }
        });
  }

  void takeLayout(const LogOptions& chosen) {
    map_->setText(QString::fromStdString(textOf(entriesOf(chosen.map), ", ")));
    puzzle_->setCurrentText(QString::fromStdString(chosen.puzzle.text()));
    problems_->setText(QString::fromStdString(chosen.problemsPath));
    if (!chosen.problemsPath.empty()) {
      reveal(problems_);
    }
  }

  void offerRemedies() {
    errorView()->setOutcome(tr("Nothing was imported."));
    offerTick(Option::SamePeople, samePeople_);
    offerTick(Option::Replace, replaces_);
    offerTick(Option::ReplaceDetails, replacesDetails_);
    offerTick(Option::AllowErased, allowsErased_);
    offerTick(Option::SkipBad, skipsBad_);
    offerTick(Option::PutBackCounts, putBacks_);
    offerTick(Option::ViolationsUnrecorded, unrecorded_);
    offerItem(Option::DateOrder, dateOrder_, dateOrder_->findData(static_cast<int>(DateOrder::DayFirst)),
              "dmy");
    offerItem(Option::DateOrder, dateOrder_, dateOrder_->findData(static_cast<int>(DateOrder::MonthFirst)),
              "mdy");
    offerEntry(Option::Order, order_);
    offerEntry(Option::Family, family_);
    offerEntry(Option::Trials, trials_);
    offerEntry(Option::PenaltyMoves, penalty_);
    offerEntry(Option::DiscontinueAfter, discontinueAfter_);
    offerField(Option::Puzzle, puzzle_);
    offerField(Option::Problems, problems_);
    connect(offerField(Option::Encoding, encoding_), &RemedyAction::chosen, encoding_,
            &EncodingChooser::select);
    // A log may need several entries, and of two for one key the later holds.
    connect(offerField(Option::Map, map_), &RemedyAction::chosen, this, [this](const QString& entry) {
      QStringList entries{map_->text().trimmed(), entry};
      entries.removeAll(QString());
      map_->setText(entries.join(", "));
    });
  }
  LogOptions chosenOptions() const {
    const QVariant order = dateOrder_->currentData();
    LogOptions options{putBacks_->isChecked(),
                       penalty_->value() > 0 ? std::optional(penalty_->value()) : std::nullopt,
                       within(tr("Puzzle").toStdString(),
                              [this] { return Puzzle::parse(puzzle_->currentText().toStdString()); }),
                       order.isValid() ? std::optional(static_cast<DateOrder>(order.toInt())) : std::nullopt,
                       composed(family_->text().trimmed().toStdString()),
                       unrecorded_->isChecked()};
    options.skipsBad = skipsBad_->isChecked();
    if (const QString entries = map_->text().trimmed(); !entries.isEmpty()) {
      within(tr("Columns and units").toStdString(), [&] { options.map.add(entries.toStdString()); });
    }
    if (const QString trials = trials_->text().trimmed(); !trials.isEmpty()) {
      within(tr("Trials planned").toStdString(), [&] { options.lengths.setTrials(trials.toStdString()); });
    }
    if (discontinueAfter_->value() > 0) {
      options.lengths.discontinueAfter = discontinueAfter_->value();
    }
    options.order = typedList(order_->text().toStdString());
    options.encoding = encoding_->chosen();
    options.problemsPath = problems_->text().trimmed().toStdString();
    options.samePeople = samePeople_->isChecked();
    return options;
  }

  static QString describe(const ImportResult& result) {
    QString message = tr("Imported %1.").arg(countOf(result.added, "session"));
    if (result.replaced > 0) {
      message += " " + tr("Replaced %1.").arg(countOf(result.replaced, "session"));
    }
    if (result.listed > 0) {
      message += " " + tr("Took the details of %1.").arg(countOf(result.listed, "participant"));
    }
    if (result.completed + result.alreadyThere > 0) {
      message += " " + tr("Here already: %1, of which %2 gained presses.")
                           .arg(result.completed + result.alreadyThere)
                           .arg(result.completed);
    }
    return message;
  }

  std::vector<std::string> paths_;
  QComboBox* puzzle_;
  QSpinBox* penalty_;
  QComboBox* dateOrder_;
  QLineEdit* family_;
  QLineEdit* map_;
  QLineEdit* trials_;
  QSpinBox* discontinueAfter_;
  QLineEdit* order_;
  QLineEdit* problems_;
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
              isFolder
                  ? FileQuestion{ImportDialog::tr("Import which folder?"), QFileDialog::Directory}
                  : FileQuestion{ImportDialog::tr("Import which files?"),
                                 QFileDialog::ExistingFiles,
                                 {ImportDialog::tr("Logs and lists (*.csv *.tsv *.txt *.xlsx *.json *.gz)"),
                                  ImportDialog::tr("All files (*)")}},
              [parent, &desk](const QStringList& paths) { (new ImportDialog(parent, desk, paths))->open(); });
}

}  // namespace towerlab
