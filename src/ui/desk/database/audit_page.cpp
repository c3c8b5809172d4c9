#include "ui/desk/database/audit_page.h"

#include "drawing/lettering.h"
#include "operations/database_change.h"
#include "report/session_text.h"
#include "store/safekeeping/audit.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/pages/page_header.h"
#include "ui/widgets/table_view.h"

namespace towerlab {
namespace {

QString actionText(const AuditEntry& entry) {
  static const std::map<std::string_view, const char*> words{
      {"session", QT_TR_NOOP("Recorded a session")},
      {"resume", QT_TR_NOOP("Resumed a session")},
      {"unlock", QT_TR_NOOP("Unlocked the database")},
      {"unlock_by_recovery_key", QT_TR_NOOP("Unlocked the database with the recovery key")},
      {"unlock_failed", QT_TR_NOOP("Gave a wrong passphrase")},
      {"note", QT_TR_NOOP("Added a note")},
      {"invalidate", QT_TR_NOOP("Marked a session or trial invalid")},
      {"revalidate", QT_TR_NOOP("Took such a mark off")},
      {"add_participant", QT_TR_NOOP("Added a participant")},
      {"edit_participant", QT_TR_NOOP("Edited a participant")},
      {"import", QT_TR_NOOP("Imported sessions or details: %1")},
      {"export", QT_TR_NOOP("Exported sessions: %1")},
      {"export_deidentified", QT_TR_NOOP("Exported de-identified sessions: %1")},
      {"export_identifying", QT_TR_NOOP("Exported names or notes: %1")},
      {"variables", QT_TR_NOOP("Changed study variables: %1")},
      {"report", QT_TR_NOOP("Made a report")},
      {"merge", QT_TR_NOOP("Merged sessions: %1")},
      {"erase", QT_TR_NOOP("Erased a participant, with sessions: %1")},
      {"backup", QT_TR_NOOP("Backed up sessions: %1")},
      {"restore", QT_TR_NOOP("Went back to a backup, with sessions: %1")},
      {"recover", QT_TR_NOOP("Rebuilt the database, with sessions: %1")},
      {"set_passphrase", QT_TR_NOOP("Set the passphrase")},
      {"change_passphrase", QT_TR_NOOP("Changed the passphrase")},
      {"new_recovery_key", QT_TR_NOOP("Made a new recovery key")},
      {"adopt_sealed", QT_TR_NOOP("Adopted another station’s encrypted text")},
      {"add_norms", QT_TR_NOOP("Added a norm set")},
      {"remove_norms", QT_TR_NOOP("Removed a norm set")},
      {"replace", QT_TR_NOOP("Replaced a log by a corrected one")},
      {"correct_move", QT_TR_NOOP("Moved a visit")},
      {"correct_session date", QT_TR_NOOP("Corrected a date")},
      {"correct_session age_years", QT_TR_NOOP("Corrected an age")},
      {"correct_session examiner", QT_TR_NOOP("Corrected an examiner")},
      {"correct_session label", QT_TR_NOOP("Corrected a label")},
      {"correct_merge", QT_TR_NOOP("Merged two records")},
      {"correct_rename", QT_TR_NOOP("Changed a code")},
      {"correct_discard", QT_TR_NOOP("Discarded a false start")},
      {"correct_entry", QT_TR_NOOP("Corrected an entry")},
      {"correct_amend_note", QT_TR_NOOP("Amended a note")},
      {"correct_withdraw_note", QT_TR_NOOP("Withdrew a note")},
      {"correct_undo", QT_TR_NOOP("Undid a correction")}};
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
           {tr("Station"), tr("Which computer’s database it happened in")}},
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
  setManualPage(this, "clinicians/privacy.md#see-who-did-what");
  auto* header = new PageHeader("audit", tr("Audit trail"),
                                tr("The trail holds no participant’s code or name. Codes are looked up as it "
                                   "is shown, so an erased person has none."));
  header->addBackLink(tr("Data"), this);
  QVBoxLayout* body = layOutPage(this).body;
  body->addWidget(header);
  body->addWidget(table, 1);
  desk.run(
      this,
      [](const DatabaseAccess& access) {
        return hasDatabase(access.path) ? readDatabase(access, readAuditTrail) : std::vector<AuditEntry>();
      },
      [table](std::vector<AuditEntry> trail) { table->display(auditTable(std::move(trail))); });
}

}  // namespace towerlab
