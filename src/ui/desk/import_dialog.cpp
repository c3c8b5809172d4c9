#include "ui/desk/import_dialog.h"

#include <QCheckBox>
#include <QSpinBox>

#include <set>

#include "operations/import_sessions.h"
#include "operations/score_logs.h"
#include "platform/unicode.h"
#include "report/participant_text.h"
#include "ui/desk/long_job.h"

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
        putBacks_(new QCheckBox(tr("A put-&back counts as a move"))),
        unrecorded_(new QCheckBox(tr("The source kept no record of &violations"))),
        samePeople_(new QCheckBox(tr("&Equal codes are the same people"))) {
    std::ranges::transform(paths, std::back_inserter(paths_), &QString::toStdString);
    puzzle_->addItems({"hanoi", "london"});
    puzzle_->setEditable(true);
    penalty_->setRange(0, maxPenaltyMoves);
    dateOrder_->addItem(tr("As the file shows"));
    dateOrder_->addItem(tr("Day first"), static_cast<int>(DateOrder::DayFirst));
    dateOrder_->addItem(tr("Month first"), static_cast<int>(DateOrder::MonthFirst));
    setObjectName("importDialog");
    samePeople_->setObjectName("samePeople");
    form()->addRow(tr("Files"), makeLabel({}, paths.size() == 1 ? QFileInfo(paths.front()).fileName()
                                                                : tr("%1 files").arg(paths.size())));
    form()->addRow(makeQuietLabel({}, tr("For move logs:")));
    form()->addRow(tr("&Puzzle, if not named"), puzzle_);
    form()->addRow(tr("Penalty &moves"), penalty_);
    form()->addRow(tr("&Date order"), dateOrder_);
    form()->addRow(tr("Protocol &family"), family_);
    form()->addRow(QString(), putBacks_);
    form()->addRow(QString(), unrecorded_);
    form()->addRow(makeQuietLabel({}, tr("If a code is in this database already:")));
    form()->addRow(QString(), samePeople_);
  }

 protected:
  void submit() override {
    const QVariant order = dateOrder_->currentData();
    const LogOptions options{
        putBacks_->isChecked(),
        penalty_->value(),
        within("Puzzle", [this] { return Puzzle::parse(puzzle_->currentText().toStdString()); }),
        order.isValid() ? std::optional(static_cast<DateOrder>(order.toInt())) : std::nullopt,
        composed(family_->text().trimmed().toStdString()),
        unrecorded_->isChecked()};
    runLongJob(
        this, desk_, tr("Importing…"),
        [paths = paths_, options, database = desk_.databasePath(),
         samePeople = samePeople_->isChecked()](const ProgressReport& progress) {
          // Reading is the first fifth of the bar.
          ScoredLogs logs = scoreLogs(
              paths, options, [&](std::size_t done, std::size_t total) { progress(done, total * 5); });
          checkCodes(Roster::load(database), logs, samePeople);
          const ImportResult result = importSessions(
              database, std::move(logs.sessions), samePeople,
              [&](std::size_t done, std::size_t total) { progress(total + (done * 4), total * 5); });
          return describe(result, std::move(logs.warnings));
        },
        [this](const QString& news) {
          desk_.reload();
          accept();
          showNews(parentWidget(), news);
        },
        [this](QString cause) {
          fail(
              tr("Nothing was imported. %1").arg(cause.replace("--date-order", tr("the date order above,"))));
        });
  }

 private:
  /// Throws rather than give anybody's session to a namesake unasked, and warns of codes that look like old
  /// ones.
  static void checkCodes(const Roster& roster, ScoredLogs& logs, bool samePeople) {
    std::set<std::string> seen;
    for (const ScoredSession& scored : logs.sessions) {
      const Participant& incoming = scored.session.participant;
      if (!seen.insert(incoming.code).second) {
        continue;
      }
      const ListedParticipant* known = roster.find(incoming.code);
      if (known != nullptr && known->uuid != incoming.uuid && !samePeople) {
        throw Error("{}", tr("%1 is here already. If the files mean the same person, tick “Equal codes are "
                             "the same people”.")
                              .arg(nameOf(*known))
                              .toStdString());
      }
      if (const ListedParticipant* other = known == nullptr ? roster.findLookalike(incoming.code) : nullptr) {
        logs.warnings.push_back(fmt::format("{} was added as a new participant, beside {}",
                                            inQuotes(incoming.code), inQuotes(other->code)));
      }
    }
  }

  static QString describe(const ImportResult& result, std::vector<std::string> warnings) {
    constexpr std::size_t mostShown = 8;
    QStringList lines{tr("Imported %1.").arg(QString::fromStdString(plural(result.added, "session")))};
    if (result.completed + result.alreadyThere > 0) {
      lines << tr("Here already: %1, of which %2 gained presses.")
                   .arg(result.completed + result.alreadyThere)
                   .arg(result.completed);
    }
    warnings.insert(warnings.end(), result.warnings.begin(), result.warnings.end());
    for (const std::string& warning : std::span(warnings).first(std::min(warnings.size(), mostShown))) {
      lines << tr("Warning: %1").arg(QString::fromStdString(warning));
    }
    if (warnings.size() > mostShown) {
      lines << tr("And %1 more warnings.").arg(warnings.size() - mostShown);
    }
    return lines.join("\n\n");
  }

  Desk& desk_;
  std::vector<std::string> paths_;
  QComboBox* puzzle_;
  QSpinBox* penalty_;
  QComboBox* dateOrder_;
  QLineEdit* family_;
  QCheckBox* putBacks_;
  QCheckBox* unrecorded_;
  QCheckBox* samePeople_;
};

}  // namespace

void askToImport(QWidget* parent, Desk& desk) {
  askForFiles(parent,
              {ImportDialog::tr("Import which files?"),
               QFileDialog::ExistingFiles,
               {ImportDialog::tr("Move logs and towerlab’s JSON (*.csv *.tsv *.txt *.json)"),
                ImportDialog::tr("All files (*)")}},
              [parent, &desk](const QStringList& paths, int /*filter*/) {
                (new ImportDialog(parent, desk, paths))->open();
              });
}

}  // namespace towerlab
