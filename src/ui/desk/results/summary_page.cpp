#include "ui/desk/results/summary_page.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMimeData>

#include "drawing/theme.h"
#include "operations/export/export_one_session.h"
#include "operations/sessions/history.h"
#include "report/participant_text.h"
#include "report/sentences.h"
#include "report/session_tables.h"
#include "report/session_text.h"
#include "report/test_text.h"
#include "session/manager/manager.h"
#include "stats/norms/profile.h"
#include "ui/desk/corrections/corrections_card.h"
#include "ui/desk/corrections/session_corrections.h"
#include "ui/desk/results/annotation_dialogs.h"
#include "ui/desk/results/notes_card.h"
#include "ui/desk/results/summary_view.h"
#include "ui/desk/results/variables_dialog.h"
#include "ui/desk/shell/desk.h"
#include "ui/testing/wording/trouble_wording.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/look/styling.h"
#include "ui/widgets/pages/page_header.h"

namespace towerlab {

SummaryPage::SummaryPage(Desk& desk, SessionResult result, Exit exit)
    : desk_(desk),
      saveState_(std::move(result.saveState)),
      header_(new PageHeader("summary", {})),
      correct_(new SessionCorrections(desk)),
      notes_(new NotesCard(desk)),
      corrections_(new CorrectionsCard(desk)),
      status_(makeQuietLabel("report")) {
  setManualPage(this, "clinicians/results.md#read-the-results");
  const QString saved = desk_.isLocked() ? tr("The session is saved. Unlock towerlab for its report.")
                                         : tr("The session is saved.");
  status_->setText(isSaved() ? saved : describeSaveTrouble(saveState_));
  setLook(status_, isSaved() ? "" : "error");
  status_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  notes_->setEnabled(isSaved());
  addCommands(exit);

  const auto [body, footer] = layOutPage(this);
  body_ = body;
  body_->addWidget(header_);
  body_->addWidget(notes_);
  body_->addWidget(corrections_);
  body_->addStretch();
  footer->addWidget(status_);
  status_->setVisible(exit != Exit::Back);
  const ListedParticipant* listed = desk.roster().find(result.scored.session.participant.code);
  const ParticipantRecord participant{result.scored.session.participant,
                                      listed != nullptr ? listed->identity : Identity()};
  display(std::move(result.scored), {participant});
  // What could not be saved is only here, and so must not be read again.
  if (isSaved()) {
    connect(&desk_, &Desk::changed, this, &SummaryPage::reload);
    connect(notes_, &NotesCard::noteAdded, this, &SummaryPage::reload);
    reload();
  }
}

bool SummaryPage::mayLeave() {
  return isSaved() || !saveState_.rescuePath.empty() || wasExported_ ||
         confirm(this, tr("Part of this session is saved nowhere. Leave without exporting it?"),
                 tr("Discard it"));
}

void SummaryPage::addCommands(Exit exit) {
  const auto add = [this](const char* name, const QString& text, const QKeySequence& keys,
                          const std::function<void()>& work) {
    QAction* action = addAction(text, keys, this, work);
    action->setObjectName(name);
    return action;
  };
  QAction* note = add("addNote", tr("Add a note"), Qt::CTRL | Qt::Key_K, [this] { notes_->addNote(); });
  QAction* report = add("showReport", tr("Report"), QKeySequence::Print,
                        [this] { Q_EMIT reportRequested(scored_->session); });
  QAction* invalid =
      add("markInvalid", tr("Mark the session or a problem invalid…"), {}, [this] { markInvalid(); });
  QAction* exporting = add("exportSession", tr("Export this session…"), {}, [this] { exportSession(); });
  variables_ = add("editVariables", tr("Study variables…"), {}, [this] {
    connect(askForVariables(this, desk_, scored_->session), &QDialog::accepted, &desk_, &Desk::reload);
  });
  const QList<QAction*> more{
      add("openTrial", tr("Replay a problem"), Qt::CTRL | Qt::Key_T, [this] { openTrial(); }),
      add("copyScores", tr("Copy the scores"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, [this] { copyScores(); }),
      exporting, variables_, invalid};
  note->setEnabled(isSaved());
  // These are made from the database, and show or change other sessions too.
  const bool hasDatabase = isSaved() && !desk_.isLocked();
  report->setEnabled(hasDatabase);
  invalid->setEnabled(hasDatabase);
  variables_->setEnabled(hasDatabase);
  connect(correct_, &SessionCorrections::entryCorrectionRequested, this,
          &SummaryPage::entryCorrectionRequested);
  connect(correct_, &SessionCorrections::moved, this, &SummaryPage::moved);

  header_->addButton(withMenu(makeIconButton("moreButton", "ellipsis", tr("More")), more));
  header_->addButton(correct_);
  correct_->setVisible(hasDatabase && exit != Exit::Close);
  header_->addButton(withIcon("plus", makeActionButton("noteButton", note->text(), note)));
  QPushButton* reportButton =
      withIcon("file-text", makeActionButton("reportButton", report->text(), report,
                                             isSaved() ? Emphasis::Primary : Emphasis::Secondary));
  header_->addButton(reportButton);
  if (!isSaved()) {
    header_->addButton(
        withIcon("download", makeActionButton("exportButton", tr("Export…"), exporting, Emphasis::Primary)));
  }
  if (exit != Exit::Close) {
    header_->addBackLink(desk_.isLocked() ? tr("Back") : tr("All visits"), this);
    return;
  }
  QPushButton* close = makeCommandButton("doneButton", tr("Close"), this, [this, shownAt = steadyNow()] {
    if (steadyNow() - shownAt >= minScreenTime) {
      Q_EMIT finished();
    }
  });
  header_->addButton(close);
  setFocusProxy(isSaved() ? close : nullptr);
}

void SummaryPage::display(ScoredSession scored, const History& history) {
  scored_ = std::make_shared<const ScoredSession>(std::move(scored));
  const Session& session = scored_->session;
  const ParticipantRecord& participant = history.participant;
  const QString age = ageText(participant.identity.birthDate, session.date, session.ageYears);
  header_->setTitle(titleOf(participant));
  header_->setSubtitle(inOneLine(
      {participant.identity.name.empty() ? QString() : QString::fromStdString(participant.code),
       testName(*session.protocol), SessionText::date(session.date),
       SessionText::visit(session, scored_->visit), age.isEmpty() ? age : tr("aged %1").arg(age),
       SessionText::duration(session),
       session.conditions.context ? SessionText::context(*session.conditions.context) : QString(),
       QString::fromStdString(session.label),
       session.conditions.arm ? tr("arm: %1").arg(QString::fromStdString(*session.conditions.arm))
                              : QString(),
       session.examiner.empty() ? QString()
                                : tr("examiner: %1").arg(QString::fromStdString(session.examiner))}));
  const Assessment assessment = assessmentOf(session, scored_->visit, summaryOf(scored_->analysis));
  delete view_;
  view_ = new SummaryView(*scored_, assessment, normsFor(assessment, history.normSets));
  connect(view_, &SummaryView::attemptChosen, this,
          [this](int attempt) { Q_EMIT trialChosen(scored_, attempt); });
  body_->insertWidget(1, view_);
  correct_->setSession(session, scored_->visit);
  notes_->display(session);
  variables_->setVisible(!session.variables.empty() || !session.protocol->variables.empty());
  corrections_->display(desk_.isLocked() ? std::span<const Correction>() : session.corrections, history);
}

void SummaryPage::reload() {
  desk_.run(
      this,
      [uuid = scored_->session.uuid](const DatabaseAccess& access) {
        ScoredSession scored = loadScoredSession(access, uuid);
        History history = loadHistory(access, scored.session.participant.code);
        return std::pair(std::move(scored), std::move(history));
      },
      [this](std::pair<ScoredSession, History> loaded) { display(std::move(loaded.first), loaded.second); });
}

void SummaryPage::markInvalid() {
  const std::optional<int> row = view_->selectedAttempt();
  const auto trial = row ? std::optional(scored_->analysis.attempts.at(*row).index) : std::nullopt;
  connect(askToInvalidate(this, desk_, *scored_, trial), &QDialog::accepted, &desk_, &Desk::reload);
}

void SummaryPage::openTrial() {
  const std::vector<Attempt>& attempts = scored_->analysis.attempts;
  if (!attempts.empty()) {
    const auto firstCounted = std::ranges::find(attempts, true, &Attempt::counted) - attempts.begin();
    Q_EMIT trialChosen(
        scored_, view_->selectedAttempt().value_or(static_cast<int>(firstCounted % std::ssize(attempts))));
  }
}

void SummaryPage::copyScores() {
  const TextTable table = scoresTable(*scored_);
  auto* contents = new QMimeData;
  contents->setHtml(table.html());
  contents->setText(table.tabSeparated());
  QGuiApplication::clipboard()->setMimeData(contents);
  if (isSaved()) {
    showLines(status_, {tr("The scores are on the clipboard, as a table.")});
  }
}

void SummaryPage::exportSession() {
  askForFiles(
      this, {tr("Export into which folder?"), QFileDialog::Directory}, [this](const QStringList& paths) {
        const QString& folder = paths.front();
        desk_.run(
            this,
            [scored = scored_, folder, isSaved = saveState_.trouble.empty()](const DatabaseAccess& access) {
              return exportOneSession(access, *scored, isSaved, folder.toStdString());
            },
            [this, folder](const std::vector<std::string>& names) {
              wasExported_ = true;
              setLook(status_, "");
              status_->show();
              status_->setText(tr("Exported %1 and %2 more files to %3")
                                   .arg(QString::fromStdString(names.front()),
                                        QString::number(names.size() - 1), QDir::toNativeSeparators(folder)) +
                               (scored_->session.notes.empty() || !saveState_.trouble.empty()
                                    ? QString()
                                    : tr(", without the notes")));
            });
      });
}

}  // namespace towerlab
