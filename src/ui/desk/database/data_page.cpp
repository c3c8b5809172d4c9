#include "ui/desk/database/data_page.h"

#include <QDir>
#include <QFileInfo>

#include "drawing/theme.h"
#include "report/sentences.h"
#include "ui/desk/shell/desk.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/look/styling.h"
#include "ui/widgets/pages/flow_layout.h"
#include "ui/widgets/pages/page_header.h"

namespace towerlab {

DataPage::DataPage(const Desk& desk, const QWidget& window) {
  setManualPage(this, "clinicians/backup.md");
  const auto buttonFor = [&](const QString& name, Emphasis emphasis) {
    auto* action = window.findChild<QAction*>(name);
    return makeActionButton(name + "Button", action->text(), action, emphasis);
  };
  auto* cards = new FlowLayout(sizes::betweenCards, 330, 3);
  const auto addCard = [&](const QString& title, const QString& text, const QStringList& names) {
    auto* card = new Card(title);
    card->column()->addWidget(makeQuietLabel({}, text));
    auto* buttons = new FlowLayout(sizes::betweenControls);
    for (const QString& name : names) {
      buttons->addWidget(buttonFor(name, name == "export" ? Emphasis::Primary : Emphasis::Secondary));
    }
    card->column()->addLayout(buttons);
    card->column()->addStretch();
    cards->addWidget(card);
  };
  addCard(tr("Export"),
          tr("Scores, problems or single moves, for a spreadsheet, a statistics program, REDCap or BIDS."),
          {"export"});
  addCard(tr("Import"), tr("Logs from other programs, or a list of participants."),
          {"import", "importFolder"});
  addCard(tr("Backups"), tr("A backup is made each day, on the same disk. Make one on another disk too."),
          {"backUp", "restore", "verify"});
  addCard(tr("Privacy"),
          tr("A passphrase locks towerlab, and encrypts names and notes. The audit trail says who did what."),
          {"passphraseSettings", "auditTrail"});
  addCard(tr("This computer"),
          tr("A one-minute test of its clock, input, screen and disk. Do it once before you test anyone."),
          {"checkComputer"});
  addCard(tr("Other computers"), tr("Add the sessions and corrections of other stations to this database."),
          {"merge"});
  addCard(tr("Another database"), tr("Work in another file, or look at one of simulated people."),
          {"openDatabase", "openSample"});
  QVBoxLayout* body = layOutPage(this).body;
  body->addWidget(
      new PageHeader("data", tr("Data"),
                     tr("Everything is kept in %1")
                         .arg(QDir::toNativeSeparators(
                             QFileInfo(QString::fromStdString(desk.access().path)).absoluteFilePath()))));
  body->addLayout(cards);
  body->addStretch();
}

}  // namespace towerlab
