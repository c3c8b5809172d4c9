#include <QMenuBar>

#include "drawing/colours.h"
#include "operations/study/sample_database.h"
#include "platform/paths.h"
#include "ui/desk/database/audit_page.h"
#include "ui/desk/database/database_dialogs.h"
#include "ui/desk/database/encoding_chooser.h"
#include "ui/desk/norms/norm_sets_page.h"
#include "ui/desk/norms/study_page.h"
#include "ui/desk/shell/desk_window.h"
#include "ui/desk/shell/home_page.h"
#include "ui/widgets/remedies.h"

// The part of DeskWindow that makes its menus.

namespace towerlab {

void DeskWindow::addHomeAction(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys,
                               const std::function<void()>& work) {
  homeActions_.push_back(menu->addAction(text, keys, this, [this, work] {
    if (goHome()) {
      work();
    }
  }));
  homeActions_.back()->setObjectName(name);
}

void DeskWindow::makeDatabaseMenu() {
  QMenu* menu = menuBar()->addMenu(tr("Data&base"));
  const auto add = [&](const char* name, const QString& text, const std::function<void()>& work) {
    addHomeAction(menu, name, text, {}, [this, work] {
      if (desk_->isSample()) {
        showMessage(this, tr("This is the sample. Go back to your own database first."));
      } else {
        work();
      }
    });
  };
  add("passphraseSettings", tr("&Passphrase…"), [this] { askAboutPassphrase(this, *desk_); });
  QAction* lock = menu->addAction(tr("&Lock the desk"), Qt::CTRL | Qt::Key_L, this, [this] {
    lockIfSealed();
    if (mode_ == Mode::Open) {
      showMessage(this, tr("The desk locks once the database has a passphrase: see Database, Passphrase."));
    }
  });
  lock->setObjectName("lockDesk");
  lock->setEnabled(!options_.startsDirectly());
  menu->addSeparator();
  add("backUp", tr("&Back up…"), [this] { askToBackUp(this, *desk_); });
  add("restore", tr("&Restore…"), [this] { offerRecovery({}); });
  add("merge", tr("&Merge other stations…"), [this] { askToMerge(this, *desk_); });
  menu->addSeparator();
  add("verify", tr("&Verify"), [this] { verifyAtDesk(this, *desk_); });
  add("auditTrail", tr("&Audit trail"), [this] { push(new AuditPage(*desk_)); });
  menu->addSeparator();
  add("eraseParticipant", tr("&Erase the chosen participant…"), [this] { home_->eraseParticipant(); });
}

void DeskWindow::makeMenus() {
  const auto add = [this](QMenu* menu, const char* name, const QString& text, const QKeySequence& keys,
                          const std::function<void()>& work) {
    QAction* action = menu->addAction(text, keys, this, work);
    action->setObjectName(name);
    return action;
  };
  QMenu* file = menuBar()->addMenu(tr("&File"));
  addHomeAction(file, "newSession", tr("&New session"), QKeySequence::New,
                [this] { home_->showStartForm(true); });
  file->addSeparator();
  const auto importFrom = [this](bool isFolder) {
    if (desk_->isSample()) {
      showMessage(this,
                  tr("The sample is for simulated people only. Go back to your own database to import."));
    } else {
      askToImport(this, *desk_, isFolder);
    }
  };
  addHomeAction(file, "import", tr("&Import…"), Qt::CTRL | Qt::SHIFT | Qt::Key_I,
                [importFrom] { importFrom(false); });
  addHomeAction(file, "importFolder", tr("Import a &folder…"), {}, [importFrom] { importFrom(true); });
  addHomeAction(file, "export", tr("&Export…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O,
                [this] { askToExport(this, *desk_, home_->chosenCode()); });
  file->addSeparator();
  addHomeAction(file, "openDatabase", tr("&Open a database…"), QKeySequence::Open, [this] {
    askForFiles(
        this,
        {tr("Open a database"), QFileDialog::ExistingFile, {tr("Databases (*.db)"), tr("All files (*)")}},
        [this](const QStringList& paths, int /*filter*/) { openDatabase(paths.front().toStdString()); });
  });
  addHomeAction(file, "openSample", tr("Open the &sample database"), {}, [this] { openSample(); });
  file->addSeparator();
  add(file, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); })->setMenuRole(QAction::QuitRole);

  QMenu* edit = menuBar()->addMenu(tr("&Edit"));
  addHomeAction(edit, "find", tr("&Find a participant"), QKeySequence::Find,
                [this] { home_->beginSearch(); });
  addHomeAction(edit, "addParticipant", tr("&Add a participant…"), Qt::CTRL | Qt::SHIFT | Qt::Key_A,
                [this] { home_->addParticipant(); });
  addHomeAction(edit, "editParticipant", tr("&Edit the participant…"), Qt::Key_F2,
                [this] { home_->editParticipant(); });

  add(menuBar()->addMenu(tr("&View")), "back", tr("&Back"), QKeySequence::Back, [this] { pop(); });
  QMenu* tools = menuBar()->addMenu(tr("Pu&zzles"));
  addHomeAction(tools, "newProtocol", tr("&New protocol"), {}, [this] { editProtocol({}); });
  addHomeAction(tools, "editProtocolFile", tr("&Edit a protocol file…"), {}, [this] {
    askForProtocolFile(home_, *desk_, tr("Edit a protocol"),
                       [this](const std::string& path) { editProtocol(path); });
  });
  addHomeAction(tools, "freePlay", tr("&Free play"), {}, [this] { playFreely(); });
  makeDatabaseMenu();
  QMenu* study = menuBar()->addMenu(tr("Stud&y"));
  addHomeAction(study, "studyView", tr("&Distributions and reliability"), {}, [this] { showStudy(); });
  addHomeAction(study, "normSets", tr("&Norm sets"), {}, [this] { push(new NormSetsPage(*desk_)); });
  sessionMenu_ = menuBar()->addMenu(tr("&Session"));
  add(menuBar()->addMenu(tr("&Help")), "about", tr("&About towerlab"), {}, [this] {
    showMessage(this, tr("towerlab %1\n\nIt gives and scores the Tower of Hanoi and the Tower of London. It "
                         "describes a performance, and "
                         "makes no diagnosis. Point at any score for its definition.\n\nThe database is %2")
                          .arg(QString::fromStdString(std::string(programVersion())),
                               QFileInfo(QString::fromStdString(desk_->access().path)).absoluteFilePath()));
  })->setMenuRole(QAction::AboutRole);
}

void DeskWindow::offerRemedies() {
  auto* restore = new RemedyAction(this, Option::Recover, tr("Restore…"));
  connect(restore, &RemedyAction::chosen, this, [this] { triggerFromDialog("restore"); });
  homeActions_.push_back(restore);
  auto* norms = new RemedyAction(this, Option::Norms, tr("Norm sets"));
  connect(norms, &RemedyAction::chosen, this, [this] { triggerFromDialog("normSets"); });
  homeActions_.push_back(norms);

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
  bar->setStyleSheet(QString("#sampleBar { background: %1; }").arg(colours::chosenTint.name()));
  auto* row = new QHBoxLayout(bar);
  row->setContentsMargins(14, 4, 14, 4);
  row->addWidget(
      makeLabel(
          {},
          tr("This is the sample database. Everyone in it is simulated, and any session here is a try-out.")),
      1);
  row->addWidget(makeCommandButton("leaveSampleButton", tr("Back to my database"), this, [this] {
    if (goHome()) {
      openDatabase(ownDatabase_);
    }
  }));
  return bar;
}

void DeskWindow::showStudy() {
  desk_->run(home_, storedFamilies, [this](const std::vector<std::string>& families) {
    if (families.empty()) {
      showMessage(this, tr("There is no session to study yet."));
    } else if (page() == home_) {
      push(new StudyPage(*desk_, families));
    }
  });
}

void DeskWindow::openSample() {
  if (mode_ == Mode::Locked) {
    showMessage(this, tr("Unlock the desk first."));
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
