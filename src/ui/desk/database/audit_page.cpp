#include "ui/desk/database/audit_page.h"

#include "drawing/lettering.h"
#include "operations/database_change.h"
#include "report/session_text.h"
#include "store/safekeeping/audit.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/table_view.h"

namespace towerlab {
namespace {

QString actionText(const AuditEntry& entry) {
  static const std::map<std::string_view, const char*> words{
      {"session", "Recorded a session"},
      {"resume", "Resumed a session"},
      {"unlock", "Unlocked the database"},
      {"unlock_by_recovery_key", "Unlocked the database with the recovery key"},
      {"unlock_failed", "Gave a wrong passphrase"},
      {"note", "Added a note"},
      {"invalidate", "Marked a session or trial invalid"},
      {"revalidate", "Took such a mark off"},
      {"add_participant", "Added a participant"},
      {"edit_participant", "Edited a participant"},
      {"import", "Imported sessions or details: %1"},
      {"export", "Exported sessions: %1"},
      {"export_deidentified", "Exported de-identified sessions: %1"},
      {"export_identifying", "Exported names or notes: %1"},
      {"report", "Made a report"},
      {"merge", "Merged sessions: %1"},
      {"erase", "Erased a participant, with sessions: %1"},
      {"backup", "Backed up sessions: %1"},
      {"restore", "Went back to a backup, with sessions: %1"},
      {"recover", "Rebuilt the database, with sessions: %1"},
      {"set_passphrase", "Set the passphrase"},
      {"change_passphrase", "Changed the passphrase"},
      {"new_recovery_key", "Made a new recovery key"},
      {"adopt_sealed", "Adopted another station’s sealed text"},
      {"add_norms", "Added a norm set"},
      {"remove_norms", "Removed a norm set"}};
  const auto found = words.find(entry.action);
  return found == words.end() ? QString::fromStdString(entry.action)
                              : tr(found->second).replace("%1", QString::number(entry.amount));
}

TextTable auditTable(std::vector<AuditEntry> trail) {
  const auto entries = std::make_shared<const std::vector<AuditEntry>>(std::move(trail));
  return {{{tr("When")},
           {tr("Who")},
           {tr("What")},
           {tr("Participant")},
           {tr("Station"), tr("The beginning of its database’s UUID")}},
          static_cast<int>(entries->size()),
          [entries](int row, int column) {
            const AuditEntry& entry = entries->at(row);
            return QStringList{SessionText::date(entry.writtenAt), QString::fromStdString(entry.author),
                               actionText(entry), QString::fromStdString(entry.code),
                               QString::fromStdString(entry.station).left(8)}
                .at(column);
          }};
}

}  // namespace

AuditPage::AuditPage(Desk& desk) {
  auto* table = new TableView("auditTable", tr("Audit trail"), 2);
  table->setPresorted(0, Qt::DescendingOrder);
  const auto [body, footer] = layOutPage(this);
  body->addWidget(makeHeading("auditTitle", tr("Audit trail"), 24));
  body->addWidget(table, 1);
  auto* row = new QHBoxLayout;
  row->addWidget(
      makeQuietLabel({},
                     tr("The trail holds no participant’s code or name. Codes are looked up as it is shown, "
                        "so an erased person has none.")),
      1);
  row->addWidget(makeCommandButton("doneButton", tr("Back"), this, &Page::finished, Emphasis::Primary));
  footer->addLayout(row);
  desk.run(
      this,
      [](const DatabaseAccess& access) {
        return hasDatabase(access.path) ? readDatabase(access, readAuditTrail) : std::vector<AuditEntry>();
      },
      [table](std::vector<AuditEntry> trail) { table->display(auditTable(std::move(trail))); });
}

}  // namespace towerlab
