
#include "drawing/theme.h"
#include "operations/study/sample_database.h"
#include "platform/paths.h"
#include "ui/desk/database/audit_page.h"
#include "ui/desk/database/data_page.h"
#include "ui/desk/database/database_dialogs.h"
#include "ui/desk/help/check_page.h"
#include "ui/desk/help/manual_view.h"
#include "ui/desk/participants/home_page.h"
#include "ui/desk/shell/desk_window.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/look/styling.h"
#include "ui/widgets/remedies.h"

// The part of DeskWindow that makes the actions which its keys and the Data page trigger.

namespace towerlab {

void DeskWindow::addDeskAction(const char* name, const QString& text, const QKeySequence& keys,
                               const std::function<void()>& work) {
  QAction* action = deskActions_.emplace_back(addAction(text, keys, this, work));
  action->setObjectName(name);
  // Ctrl+Shift+E may still be down from the participant's screen.
  action->setAutoRepeat(false);
}

void DeskWindow::makeDataActions() {
  const auto add = [this](const char* name, const QString& text, const QKeySequence& keys,
                          const std::function<void()>& work) {
    addDeskAction(name, text, keys, [this, work] {
      if (desk_->isSample()) {
        showMessage(this, tr("This is the sample. Go back to your own database first."));
      } else {
        work();
      }
    });
  };
  // These make all pages anew, so whatever is half done must be left first.
  const auto fromData = [this](const std::function<void()>& work) {
    return [this, work] {
      if (qobject_cast<DataPage*>(page()) != nullptr || goHome()) {
        work();
      }
    };
  };
  addDeskAction("export", tr("Export…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O,
                [this] { askToExport(this, *desk_, home_->chosenCode()); });
  add("import", tr("Import files…"), Qt::CTRL | Qt::SHIFT | Qt::Key_I,
      [this] { askToImport(this, *desk_, false); });
  add("importFolder", tr("Import a folder…"), {}, [this] { askToImport(this, *desk_, true); });
  add("backUp", tr("Back up…"), {}, [this] { askToBackUp(this, *desk_); });
  add("restore", tr("Restore…"), {}, fromData([this] { offerRecovery({}); }));
  add("verify", tr("Check the database"), {}, [this] { verifyAtDesk(this, *desk_); });
  add("passphraseSettings", tr("Passphrase…"), {}, [this] { askAboutPassphrase(this, *desk_); });
  add("auditTrail", tr("Audit trail"), {}, [this] { push(new AuditPage(*desk_)); });
  addDeskAction("checkComputer", tr("Check this computer"), {}, [this] { push(new CheckPage(*desk_)); });
  add("merge", tr("Merge other stations…"), {}, [this] { askToMerge(this, *desk_); });
  addDeskAction(
      "openDatabase", tr("Open a database…"), QKeySequence::Open, fromData([this] {
        askForFiles(
            this,
            {tr("Open a database"), QFileDialog::ExistingFile, {tr("Databases (*.db)"), tr("All files (*)")}},
            [this](const QStringList& paths) { openDatabase(paths.front().toStdString()); });
      }));
  addDeskAction("openSample", tr("Look at sample data"), {}, fromData([this] { openSample(); }));
}

void DeskWindow::makeActions() {
  const auto atHome = [this](const char* name, const QKeySequence& keys, const std::function<void()>& work) {
    addDeskAction(name, {}, keys, [this, work] {
      if (goHome()) {
        work();
      }
    });
  };
  atHome("newSession", QKeySequence::New, [this] { showStartPage({}); });
  addDeskAction("find", {}, QKeySequence::Find, [this] {
    if (auto* manual = page()->findChild<ManualView*>()) {
      manual->beginSearch();
    } else if (goHome()) {
      home_->beginSearch();
    }
  });
  atHome("addParticipant", Qt::CTRL | Qt::SHIFT | Qt::Key_A, [this] { home_->addParticipant(); });
  for (int index = 0;
       const char* name : {"showParticipants", "showTests", "showNorms", "showStudy", "showData"}) {
    addDeskAction(name, {}, QKeySequence(QString("Ctrl+%1").arg(index + 1)),
                  [this, index] { showSection(static_cast<Section>(index)); });
    ++index;
  }
  makeDataActions();

  const auto always = [this](const char* name, const QKeySequence& keys, const std::function<void()>& work) {
    // In free play, the participant has the keyboard.
    addAction(QString(), keys, this, [this, work] {
      if (mode_ != Mode::FreePlay) {
        work();
      }
    })->setObjectName(name);
  };
  const auto lock = [this] {
    lockIfSealed();
    if (mode_ == Mode::Open &&
        confirm(this, tr("towerlab locks once the database has a passphrase."), tr("Set a passphrase…"))) {
      findChild<QAction*>("passphraseSettings")->trigger();
    }
  };
  always("lockDesk", Qt::CTRL | Qt::Key_L, lock);
  connect(navigation_, &SideNavigation::lockRequested, this, lock);
  always("back", QKeySequence::Back, [this] {
    if (auto* manual = page()->findChild<ManualView*>(); manual == nullptr || !manual->goBack()) {
      pop();
    }
  });
  always("help", Qt::Key_F1, [this] { showHelp(); });
  always("quit", Qt::CTRL | Qt::Key_Q, [this] { close(); });
}

void DeskWindow::offerRemedies() {
  auto* restore = new RemedyAction(this, Option::Recover, tr("Restore…"));
  connect(restore, &RemedyAction::chosen, this, [this] { triggerFromDialog("restore"); });
  deskActions_.push_back(restore);
  auto* norms = new RemedyAction(this, Option::Norms, tr("Norms"));
  connect(norms, &RemedyAction::chosen, this, [this] { triggerFromDialog("showNorms"); });
  deskActions_.push_back(norms);

  auto* unlocking = new RemedyAction(this, Option::Unlock, tr("Unlock…"));
  connect(unlocking, &RemedyAction::chosen, this, [this] {
    if (mode_ == Mode::Locked) {
      goHome();
    } else if (desk_->access().keys.empty() && needsLock()) {
      // It has been sealed since the desk opened it.
      lockIfSealed();
    } else {
      // It has no passphrase yet, or the text is another station's and must be adopted.
      triggerFromDialog("passphraseSettings");
    }
  });
  unlockRemedy_ = unlocking;
}

void DeskWindow::triggerFromDialog(const char* actionName) {
  for (QDialog* dialog : findChildren<QDialog*>()) {
    if (dialog->isVisible()) {
      dialog->reject();
    }
  }
  findChild<QAction*>(actionName)->trigger();
}

QWidget* DeskWindow::makeSampleBar() {
  auto* bar = new QFrame;
  bar->setObjectName("sampleBar");
  setLook(bar, "band");
  auto* row = new QHBoxLayout(bar);
  row->setContentsMargins(16, 2, 16, 2);
  row->addWidget(makeLabel({}, tr("This is the sample database. Everyone in it is simulated, and any session "
                                  "here is a rehearsal.")),
                 1);
  row->addWidget(makeCommandButton(
      "leaveSampleButton", tr("Back to my database"), this,
      [this] {
        if (goHome()) {
          openDatabase(ownDatabase_);
        }
      },
      Emphasis::Link));
  return bar;
}

void DeskWindow::openSample() {
  if (mode_ == Mode::Locked) {
    showMessage(this, tr("Unlock towerlab first."));
    return;
  }
  constexpr int people = 12;
  desk_->runWithProgress(
      this, tr("Simulating…"),
      [](const DatabaseAccess& /*access*/, const ProgressReport& progress) {
        makeSampleDatabase(sampleDatabasePath(), people, progress);
      },
      [this] { openDatabase(sampleDatabasePath()); }, errorBoxOver(this));
}

}  // namespace towerlab
