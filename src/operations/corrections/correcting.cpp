#include "operations/corrections/correcting.h"

#include <QByteArrayView>
#include <QString>

#include "errors/error.h"
#include "operations/database_change.h"
#include "store/corrections/corrections.h"
#include "store/corrections/ownership.h"
#include "store/participants/participants.h"
#include "store/safekeeping/audit.h"
#include "store/sessions/score_cache.h"

namespace towerlab {

PendingCorrection::PendingCorrection(Connection& connection)
    : Correction(newCorrection(connection)), connection_(connection) {}

void PendingCorrection::watch(std::int64_t participantRow) {
  before_.merge(fieldsOfPerson(connection_, participantRow));
}

void PendingCorrection::watchAges(std::int64_t participantRow) {
  if (const ParticipantRecord person = loadParticipantRecord(connection_, participantRow);
      person.identity.isSealed) {
    throw Error(Cause::Sealed, "ages follow from the birth date, and the details of {} are encrypted",
                inQuotes(person.code))
        .offering(Option::Unlock, "opens them");
  }
  watch(participantRow);
}

std::optional<std::string> PendingCorrection::before(const FieldKey& key) const {
  const auto found = before_.find(key);
  return found == before_.end() ? std::nullopt : std::optional(found->second);
}

void PendingCorrection::describe(std::string field, std::string from, std::string to) {
  changes.push_back({{subject, std::move(field)}, std::move(from), std::move(to)});
}

void PendingCorrection::takeEffect() {
  addCorrection(connection_, {uuid, writtenAt, order, kind, subject, source, target, undoes, entry});
  moved_ = applyOwnership(connection_);
}

void PendingCorrection::finish() {
  for (const auto& [key, from] : before_) {
    if (const std::string to = readField(connection_, key).value_or(from); to != from) {
      changes.push_back({key, from, to});
      markCorrected(connection_, key, uuid);
    } else if (key.field == "age_years" && hasMoved(key.subject)) {
      // An undoing needs it, if a birth date changes it meanwhile.
      changes.push_back({key, from, to});
    }
  }
  if (changes.empty() &&
      (kind == CorrectionKind::Session || kind == CorrectionKind::Rename || kind == CorrectionKind::Entry)) {
    throw Error("that is what is stored already, so nothing was changed");
  }
  addCorrection(connection_, *this);
  const std::string action = fmt::format("correct_{}", nameOf(kind));
  if (kind != CorrectionKind::Session) {
    writeAuditEntry(connection_, action, subject, 1);
    return;
  }
  for (const FieldChange& change : shownChanges()) {
    writeAuditEntry(connection_, action + " " + change.field, subject, 1);
  }
}

Corrected makeCorrection(const DatabaseAccess& access, const std::string& reason,
                         const std::function<void(Connection&, PendingCorrection&)>& work) {
  requireDatabase(access);
  if (!QByteArrayView(reason).isValidUtf8()) {
    throw Error("the reason is not UTF-8 text");
  }
  Corrected result;
  std::vector<std::string> warnings = changeDatabase(access, [&](Connection& connection) {
    PendingCorrection correction(connection);
    correction.reason = QString::fromStdString(reason).trimmed().toStdString();
    work(connection, correction);
    if (correction.reason.empty() && correction.kind != CorrectionKind::Undo) {
      throw Error("a reason is needed");
    }
    correction.finish();
    rebuildStaleScores(connection);
    result = {correction.uuid, correction.warnings};
  });
  std::ranges::move(warnings, std::back_inserter(result.warnings));
  return result;
}

}  // namespace towerlab
