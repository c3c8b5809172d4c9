#include <QCheckBox>
#include <QDir>

#include "drawing/lettering.h"
#include "exchange/csv/typed_values.h"
#include "operations/export/export_sessions.h"
#include "report/sentences.h"
#include "ui/desk/database/database_dialogs.h"
#include "ui/desk/shell/desk_dialog.h"
#include "ui/widgets/remedies.h"

namespace towerlab {
namespace {

class ExportDialog : public DeskDialog {
  Q_DECLARE_TR_FUNCTIONS(ExportDialog)

 public:
  ExportDialog(QWidget* parent, Desk& desk, const std::string& participantCode,
               const std::vector<std::string>& protocols)
      : DeskDialog(parent, desk, tr("Export"), tr("Export…")),
        what_(makeComboBox("exportWhat")),
        format_(makeComboBox("exportFormat")),
        participant_(
            makeFilter("exportParticipant", tr("Everybody"),
                       participantCode.empty() ? std::vector<std::string>() : std::vector{participantCode})),
        group_(makeFilter("exportGroup", tr("Any"), desk.roster().groups())),
        protocol_(makeFilter("exportProtocol", tr("Any"), protocols)),
        status_(makeFilter("exportStatus", tr("Any"),
                           {"completed", "discontinued", "aborted", "interrupted", "incomplete"})),
        firstDay_(makeField("firstDay", tr("Any day, or one like 2026-03-04"))),
        lastDay_(makeField("lastDay", tr("Any day"))),
        invalid_(new QCheckBox(tr("Sessions marked &invalid, with empty scores"))),
        tryOuts_(new QCheckBox(tr("Rehearsals and discarded sessions"))),
        skipsBad_(new QCheckBox(tr("&Leave out sessions that are damaged"))),
        notes_(new QCheckBox(tr("&Notes, which may say who someone is"))),
        deidentify_(new QCheckBox(tr("&De-identify: pseudonyms, days for dates, and ages up to 89"))) {
    deidentify_->setObjectName("deidentify");
    skipsBad_->setObjectName("skipBad");
    for (const std::string_view name : namesOf(ExportFormat{})) {
      const auto format = parseNamed<ExportFormat>(name);
      if (const FormatTraits traits = traitsOf(format); traits.isAvailable) {
        format_->addItem(tr(std::string(traits.title).c_str()), static_cast<int>(format));
      }
    }
    format_->model()->sort(0);
    format_->setCurrentIndex(format_->findData(static_cast<int>(ExportFormat::Csv)));
    invalid_->setChecked(true);
    // It goes to the file that was chosen, without asking again.
    connect(new RemedyAction(this, Option::SkipBad, skipsBad_->text()), &RemedyAction::chosen, this, [this] {
      skipsBad_->setChecked(true);
      tried_.skipsBad = true;
      errorView()->hide();
      write(tried_, triedPath_);
    });
    connect(format_, &QComboBox::currentIndexChanged, this, [this] { offerTables(); });
    connect(what_, &QComboBox::currentIndexChanged, this, [this] {
      notes_->setEnabled(choice().isWholeSessions() || choice().format == ExportFormat::Xlsx);
    });
    offerTables();
    for (const auto& [caption, field] :
         std::vector<std::pair<QString, QWidget*>>{{tr("&Format"), format_},
                                                   {tr("&What"), what_},
                                                   {tr("&Participant"), participant_},
                                                   {tr("&Group"), group_},
                                                   {tr("P&rotocol"), protocol_},
                                                   {tr("&Status"), status_},
                                                   {tr("Fr&om"), firstDay_},
                                                   {tr("&To"), lastDay_},
                                                   {tr("Include"), invalid_},
                                                   {{}, tryOuts_},
                                                   {{}, notes_},
                                                   {tr("Damage"), skipsBad_},
                                                   {tr("Privacy"), deidentify_}}) {
      form()->addRow(caption, field);
    }
  }

 protected:
  void submit() override {
    const ExportRequest request = chosen();

    const QString ending = QString::fromUtf8(traitsOf(request.choice.format).extension);
    if (ending.isEmpty()) {
      askForFiles(this,
                  {.title = tr("Make the export’s folder in which folder?"), .mode = QFileDialog::Directory},
                  [this, request, name = "/towerlab-" + QString::fromUtf8(nameOf(request.choice.format))](
                      const QStringList& paths) { write(request, paths.front() + name); });
      return;
    }
    askForFiles(this,
                {.title = tr("Export to which file?"),
                 .filters = {QString("%1 (*.%2)").arg(format_->currentText(), ending)},
                 .suggestedName =
                     QString::fromUtf8(request.choice.sheet ? nameOf(*request.choice.sheet) : "towerlab") +
                     "." + ending},
                [this, request](const QStringList& paths) { write(request, paths.front()); });
  }

 private:
  static QComboBox* makeFilter(const char* objectName, const QString& any,
                               const std::vector<std::string>& choices) {
    QComboBox* box = makeComboBox(objectName);
    box->addItem(any);
    addTexts(box, choices);
    return box;
  }

  void offerTables() {
    const auto format = static_cast<ExportFormat>(format_->currentData().toInt());
    const bool isFolder = traitsOf(format).extension.empty();
    what_->clear();
    what_->setEnabled(!isFolder);
    if (isFolder || format == ExportFormat::Xlsx || format == ExportFormat::PlainJson) {
      what_->addItem(format == ExportFormat::PlainJson ? tr("Whole sessions, for another towerlab")
                                                       : tr("Everything that the format holds"));
    }
    for (const auto& [sheet, text] :
         {std::pair(SheetKind::Sessions, tr("A row for each session")),
          std::pair(SheetKind::Wide, tr("A row for each participant")),
          std::pair(SheetKind::Conditions, tr("A row for each condition and level")),
          std::pair(SheetKind::Trials, tr("A row for each trial")),
          std::pair(SheetKind::Moves, tr("A row for each move")),
          std::pair(SheetKind::Events, tr("A row for each event")),
          std::pair(SheetKind::Normed, tr("Normed scores, a row for each measure")),
          std::pair(SheetKind::Notes, tr("The examiners’ notes")),
          std::pair(SheetKind::Identities, tr("Names, record numbers and birth dates")),
          std::pair(SheetKind::Dictionary, tr("The meaning of each column"))}) {
      what_->addItem(text, static_cast<int>(sheet));
    }
  }

  ExportChoice choice() const {
    const QVariant sheet = what_->currentData();
    return {static_cast<ExportFormat>(format_->currentData().toInt()),
            sheet.isValid() ? std::optional(static_cast<SheetKind>(sheet.toInt())) : std::nullopt,
            notes_->isEnabled() && notes_->isChecked()};
  }

  ExportRequest chosen() const {
    const auto filter = [](const QComboBox* box) { return chosenText(box); };
    return {.access = desk().access(),
            .filter = {.participant = participant_->currentIndex() == 0 ? std::nullopt
                                                                        : std::optional(filter(participant_)),
                       .withTryOuts = tryOuts_->isChecked(),
                       .group = filter(group_),
                       .protocolId = filter(protocol_),
                       .firstDay = within(tr("From").toStdString(),
                                          [this] { return typedDay(firstDay_->text().toStdString()); }),
                       .lastDay = within(tr("To").toStdString(),
                                         [this] { return typedDay(lastDay_->text().toStdString()); })},
            .choice = choice(),
            .statuses = status_->currentIndex() == 0 ? std::vector<Status>()
                                                     : std::vector{parseNamed<Status>(filter(status_))},
            .withInvalid = invalid_->isChecked(),
            .deidentifies = deidentify_->isChecked(),
            .skipsBad = skipsBad_->isChecked()};
  }

  void write(const ExportRequest& request, const QString& path) {
    tried_ = request;
    triedPath_ = path;
    runWithProgress(
        tr("Exporting…"),
        [request, path](const DatabaseAccess& /*access*/, const ProgressReport& progress) {
          ExportRequest watched = request;
          watched.progress = progress;
          return exportSessionsToFile(watched, path.toStdString());
        },
        [this, sheet = request.choice.sheet, path](const ExportResult& result) {
          if (sheet == SheetKind::Dictionary || sheet == SheetKind::Identities) {
            showMessage(parentWidget(), tr("Exported the table to %1").arg(QDir::toNativeSeparators(path)));
            return;
          }
          QString text = tr("Exported %1 to %2")
                             .arg(countOf(result.sessions, "session"), QDir::toNativeSeparators(path));
          if (result.notesLeftOut > 0) {
            text += "\n\n" + tr("Notes left out: %1.").arg(result.notesLeftOut);
          }
          if (!result.sealedVariables.empty()) {
            text += "\n\n" + tr("Encrypted variables left out: %1.")
                                 .arg(QString::fromStdString(firstFew(result.sealedVariables)));
          }
          showList(parentWidget(), text, result.leftOut);
        });
  }
  ExportRequest tried_;
  QString triedPath_;
  QComboBox* what_;
  QComboBox* format_;
  QComboBox* participant_;
  QComboBox* group_;
  QComboBox* protocol_;
  QComboBox* status_;
  QLineEdit* firstDay_;
  QLineEdit* lastDay_;
  QCheckBox* invalid_;
  QCheckBox* tryOuts_;
  QCheckBox* skipsBad_;
  QCheckBox* notes_;
  QCheckBox* deidentify_;
};

}  // namespace

void askToExport(QWidget* parent, Desk& desk, const std::string& participantCode) {
  desk.run(parent, storedProtocolIds,
           [parent, &desk, participantCode](const std::vector<std::string>& protocols) {
             if (protocols.empty()) {
               showMessage(parent, ExportDialog::tr("There is no session to export yet."));
             } else {
               (new ExportDialog(parent, desk, participantCode, protocols))->open();
             }
           });
}

}  // namespace towerlab
