#include <iostream>

#include "operations/sessions/history.h"
#include "operations/sessions/new_session.h"
#include "protocol/shipped.h"
#include "ui/desk/editor/editor_page.h"
#include "ui/desk/entry/entry_page.h"
#include "ui/desk/free_play/free_play_page.h"
#include "ui/desk/live/session_runner.h"
#include "ui/desk/results/summary_page.h"
#include "ui/desk/results/trial_page.h"
#include "ui/desk/shell/desk_window.h"
#include "ui/desk/shell/home_page.h"
#include "ui/desk/shell/lock_page.h"
#include "ui/desk/start/resume_page.h"
#include "ui/desk/start/start_page.h"

// The part of DeskWindow that answers each page's signals with the next page. An exception must not pass
// through a signal, so a slot that may throw shows the error on the page that asked.
namespace towerlab {

void DeskWindow::makeHomePage() {
  home_ = new HomePage(*desk_, options_);
  connectStartPage(home_->startPage());
  connect(home_, &HomePage::sessionChosen, this, &DeskWindow::showStoredSession);
  connect(home_, &HomePage::recoveryRequested, this, [this] { offerRecovery(tr("A session is damaged.")); });
  connect(home_, &HomePage::newProtocolRequested, this, [this] { editProtocol({}); });
  connect(home_, &HomePage::freePlayRequested, this, &DeskWindow::playFreely);
}

void DeskWindow::connectStartPage(StartPage* start) {
  ErrorView* errors = start->errorView();
  connect(start, &StartPage::startRequested, this,
          [this, errors](const StartRequest& request) { errors->attempt([&] { startSession(request); }); });
  connect(start, &StartPage::handEntryRequested, this,
          [this, errors](const StartRequest& request) { errors->attempt([&] { enterByHand(request); }); });
  connect(start, &StartPage::resumeRequested, this,
          [this, errors](const Session& session, const ScreenSetup& setup) {
            errors->attempt([&] { runSession(session, setup); });
          });
  connect(start, &StartPage::sampleRequested, this, &DeskWindow::openSample);
  connect(start->protocols(), &ProtocolBox::editRequested, this, &DeskWindow::editProtocol);
}

void DeskWindow::startDirectly() {
  const StartRequest& request = options_.request;
  Session wanted = liveSessionFor(request, *participantsScreen(request.screenSetup, screen()));
  const Recovery recovery = recoverSessions(desk_->access());
  for (const std::string& message : recovery.messages) {
    std::cerr << message << '\n';
  }
  const Session* interrupted = recovery.toOfferInsteadOf(wanted);
  if (interrupted == nullptr) {
    runSession(withAge(desk_->access(), std::move(wanted)), request.screenSetup);
    return;
  }
  auto* offer = new ResumePage(*interrupted);
  connect(offer, &ResumePage::resumeRequested, this, [this, offer](const Session& session) {
    offer->errorView()->attempt([&] { runSession(session, options_.request.screenSetup); });
  });
  connect(offer, &ResumePage::newSessionRequested, this,
          [this, offer] { offer->errorView()->attempt([this] { startSession(options_.request); }); });
  push(offer);
}

void DeskWindow::startSession(const StartRequest& request) {
  runSession(
      withAge(desk_->access(), liveSessionFor(request, *participantsScreen(request.screenSetup, screen()))),
      request.screenSetup);
}

void DeskWindow::runSession(Session session, const ScreenSetup& screenSetup) {
  QScreen* participants = participantsScreen(screenSetup, screen(), session.conditions);
  // The last one still has the serial port.
  runner_.reset();
  runner_ = std::make_unique<SessionRunner>(std::move(session), options_.equipment);
  connect(runner_.get(), &SessionRunner::finished, this, &DeskWindow::endSession);
  // A try-out from the editor is the examiner's own.
  if (qobject_cast<EditorPage*>(page()) == nullptr) {
    lockIfSealed();
    while (mode_ == Mode::Locked && pop()) {
    }
  }
  setMode(Mode::Testing);
  runner_->open(screenSetup, participants);
  hide();
}

void DeskWindow::endSession(const SessionResult& result) {
  setMode(examinersMode());
  // The scores are not for the participant's screen.
  if (QScreen* examiners = runner_->examinersScreen(); examiners != nullptr && examiners != screen()) {
    setWindowState(Qt::WindowNoState);
    centreOn(*this, examiners, size());
  }
  if (mode_ == Mode::Locked && result.saveState.trouble.empty()) {
    // Its scores may never be asked for.
    home_->prepareForNext();
    pendingResult_ = result;
    lockPage_->offerScores(true);
    show();
    activateWindow();
    pageChanged();
  } else {
    showSummary(result, true);
  }
  checkAndBackUpDatabase(true);
}

void DeskWindow::enterByHand(const StartRequest& request) {
  auto* entry = new EntryPage(*desk_, request);
  connect(entry, &EntryPage::saved, this, [this](const ScoredSession& scored) {
    pop();
    showSummary({scored}, true);
  });
  push(entry);
}

void DeskWindow::editProtocol(const std::string& name) {
  desk_->run(
      home_, [name] { return name.empty() ? OpenedDraft() : openDraft(name); },
      [this, path = findShippedProtocol(name) ? "" : name, asker = QPointer(page())](OpenedDraft opened) {
        if (page() != asker) {
          return;
        }
        auto* editor = new EditorPage(*desk_, std::move(opened), path);
        connect(editor, &EditorPage::saved, home_->startPage()->protocols(), &ProtocolBox::reload);
        connect(editor, &EditorPage::tryOutRequested, this,
                [this, editor](const std::shared_ptr<const Protocol>& draft) {
                  editor->errorView()->attempt([&] { tryOutDraft(draft); });
                });
        push(editor);
      });
}

void DeskWindow::tryOutDraft(std::shared_ptr<const Protocol> draft) {
  startSession({.participant = "try-out",
                .draft = std::move(draft),
                .tryOut = true,
                .accommodations = options_.request.accommodations,
                .screenSetup = options_.request.screenSetup});
}

void DeskWindow::playFreely() {
  lockIfSealed();
  setMode(Mode::FreePlay);
  auto* play = new FreePlayPage([this] { return desk_->now(); });
  connect(play, &Page::finished, this, [this] { setMode(examinersMode()); });
  push(play);
}

void DeskWindow::showStoredSession(const HistoryEntry& entry) {
  desk_->run(
      home_,
      [uuid = entry.session.uuid, visit = entry.visit](const DatabaseAccess& access) {
        return loadScoredSession(access, uuid, visit);
      },
      [this](ScoredSession scored) {
        if (page() == home_) {
          showSummary({std::move(scored)}, false);
        }
      });
}

void DeskWindow::showSummary(SessionResult result, bool isNew) {
  auto exit = isNew ? SummaryPage::Exit::Done : SummaryPage::Exit::Back;
  if (mode_ == Mode::DirectStart) {
    // Going back must not lead to an offer that has been taken up.
    delete page();
    exit = SummaryPage::Exit::Close;
  } else if (isNew) {
    home_->prepareForNext();
    desk_->reload();
  }
  auto* summary = new SummaryPage(*desk_, std::move(result), exit);
  connect(summary, &SummaryPage::trialChosen, this,
          [this](const std::shared_ptr<const ScoredSession>& scored, int attempt) {
            push(new TrialPage(*desk_, scored, attempt));
          });
  if (mode_ == Mode::DirectStart) {
    connect(summary, &Page::finished, this, &QWidget::close);
  }
  push(summary);
}

}  // namespace towerlab
