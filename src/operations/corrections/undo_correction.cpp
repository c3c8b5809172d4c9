#include "operations/corrections/undo_correction.h"

#include <algorithm>
#include <ranges>
#include <set>

#include "errors/error.h"
#include "store/corrections/corrections.h"
#include "store/corrections/ownership.h"
#include "store/participants/ages.h"
#include "store/sessions/session_reading.h"

namespace towerlab {

namespace {

bool needsEarlierValues(CorrectionKind kind) {
  return kind == CorrectionKind::Move || kind == CorrectionKind::Session || kind == CorrectionKind::Merge ||
         kind == CorrectionKind::Rename;
}

bool isBuiltOn(Connection& connection, const Correction& earlier) {
  std::vector<Correction> all = loadCorrections(connection, earlier.subject);
  if (const auto row = earlier.kind == CorrectionKind::Merge ? findParticipant(connection, earlier.subject)
                                                             : std::nullopt) {
    all = loadCorrectionsOfPerson(connection, personOf(connection, *row));
  }
  for (const Correction& later : std::views::reverse(all)) {
    const bool follows = (later.kind == earlier.kind &&
                          (later.kind == CorrectionKind::Move || later.kind == CorrectionKind::Entry)) ||
                         (earlier.kind == CorrectionKind::AmendNote && later.source == earlier.target) ||
                         (earlier.kind == CorrectionKind::Merge && later.kind == CorrectionKind::Merge &&
                          later.source == earlier.subject);
    if (follows && later.order > earlier.order && isInForce(later, all)) {
      return true;
    }
  }
  return hasLaterChangeOfSameField(connection, earlier);
}

void checkMayBeUndone(Connection& connection, const Correction& undone) {
  if (undone.kind == CorrectionKind::Undo) {
    throw Error("an undoing cannot be undone; make the correction again");
  }
  if (!isInForce(undone, loadCorrections(connection, undone.subject))) {
    throw Error("that correction is undone already");
  }
  if (concernsErased(connection, undone)) {
    throw Error("that correction concerns someone who has been erased");
  }
  if (isBuiltOn(connection, undone)) {
    throw Error("a later correction builds on it; undo that one first");
  }
  if (needsEarlierValues(undone.kind) && undone.isSealed) {
    throw Error(Cause::Sealed, "the values before that correction are encrypted")
        .offering(Option::Unlock, "opens them");
  }
  if (needsEarlierValues(undone.kind) &&
      (undone.changes.empty() ||
       (undone.kind == CorrectionKind::Move && !findParticipant(connection, undone.source)))) {
    throw Error(
        "what it changed is not in this database; undo it at the station where it was made, and merge");
  }
}

std::set<std::int64_t> peopleConcerned(Connection& connection, const Correction& undone) {
  std::set<std::int64_t> rows;
  for (const std::string& uuid : {undone.subject, undone.source, undone.target}) {
    if (const auto session = findSession(connection, uuid)) {
      rows.insert(ownerOf(connection, *session));
    } else if (const auto record = findParticipant(connection, uuid)) {
      rows.insert({*record, personOf(connection, *record)});
    }
  }
  return rows;
}

}  // namespace

Corrected undoCorrection(const DatabaseAccess& access, const std::string& id, const std::string& reason) {
  return makeCorrection(access, reason, [&](Connection& connection, PendingCorrection& correction) {
    const Correction undone = requireCorrection(connection, id);
    checkMayBeUndone(connection, undone);
    const std::set<std::int64_t> people = peopleConcerned(connection, undone);
    for (const std::int64_t row : people) {
      correction.watch(row);
    }
    correction.kind = CorrectionKind::Undo;
    correction.subject = undone.subject;
    correction.source = undone.source;
    correction.target = undone.target;
    correction.undoes = undone.uuid;
    correction.takeEffect();
    // Ages come last, since a birth date that goes takes those that followed from it along.
    std::vector<FieldChange> changes = undone.changes;
    std::ranges::partition(changes, [](const FieldChange& change) { return change.field != "age_years"; });
    for (const FieldChange& change : changes) {
      if (const std::optional<std::string> now = correction.before(change);
          now == change.to || (change.field == "age_years" && correction.hasMoved(change.subject))) {
        writeField(connection, change, change.from);
      } else if (!now && change.subject == undone.subject) {
        correction.describe(change.field, change.to, change.from);
      }
    }
    for (const std::int64_t row : people) {
      setAgesFrom(connection, row, birthDateOf(connection, row));
    }
  });
}

}  // namespace towerlab
