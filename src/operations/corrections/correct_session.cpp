#include "operations/corrections/correct_session.h"

#include <QByteArrayView>

#include <cmath>

#include "crypto/uuid.h"
#include "exchange/csv/cell_dates.h"
#include "operations/database_change.h"
#include "operations/sessions/history.h"
#include "platform/age.h"
#include "platform/wall_clock.h"
#include "session/correction_json.h"
#include "stats/norms/norm_set.h"
#include "store/corrections/ownership.h"
#include "store/participants/ages.h"
#include "store/participants/participants.h"
#include "store/sessions/annotations.h"
#include "store/sessions/checked_session.h"
#include "store/sessions/redcap_numbers.h"
#include "store/sessions/session_reading.h"

namespace towerlab {

namespace {

using SessionWork = std::function<void(Connection&, PendingCorrection&, const Session&, std::int64_t row)>;

/// `work` gets the session without its events.
Corrected correctOne(const DatabaseAccess& access, const std::string& sessionUuid, CorrectionKind kind,
                     const std::string& reason, const SessionWork& work) {
  return makeCorrection(access, reason, [&](Connection& connection, PendingCorrection& correction) {
    const std::int64_t row = requireSession(connection, sessionUuid);
    correction.kind = kind;
    correction.subject = sessionUuid;
    work(connection, correction, loadSessionWithoutEvents(connection, row), row);
  });
}

/// The age that it has as the new owner's, who has no birth date that gives one.
std::optional<double> ageAfterMove(Connection& connection, const Session& session, std::int64_t from,
                                   std::int64_t to, PendingCorrection& correction) {
  const std::optional<double> own =
      ageOn(session.date, birthDateOf(connection, from)) ? std::nullopt : session.ageYears;
  const std::optional<double> likely = likelyAgeOn(connection, to, session.date);
  if (likely && (!own || std::abs(*own - *likely) >= 1)) {
    correction.warnings.push_back(fmt::format(
        "its age is now {}, which follows from the other ages known of the participant", *likely));
    return likely;
  }
  if (!likely && session.ageYears) {
    correction.warnings.push_back(
        own ? fmt::format("it keeps its age of {}; correct that if it was the other person's", *own)
            : "it has no age now, since that followed from the other person's birth date");
  }
  return own;
}

void correctDate(Connection& connection, const Session& session, std::int64_t owner,
                 const std::string& text) {
  const LogDate date = within("the date", [&] { return parseDate(text, std::nullopt); });
  const std::string birthDate = birthDateOf(connection, owner);
  // It may be tomorrow already in the station's time zone.
  if (date.day() > localIsoDate(wallClockNow() + std::chrono::days(1))) {
    throw Error("the date {} is in the future", date.day());
  }
  if (date.day() < birthDate) {
    throw Error("the date {} is before the participant's birth date", date.day());
  }
  writeField(connection, {session.uuid, "date"}, date.iso);
  writeField(connection, {session.uuid, "ordered_at_ms"},
             std::to_string(date.instant.time_since_epoch().count()));
  setAgesFrom(connection, owner, birthDate);
}

void correctAge(Connection& connection, const Session& session, std::int64_t owner, double age) {
  if (ageOn(readField(connection, {session.uuid, "date"}).value(), birthDateOf(connection, owner))) {
    throw Error("its age follows from the birth date of {}; correct that, or the session's date",
                inQuotes(session.participant.code));
  }
  if (!std::isfinite(age) || age < 0 || age > oldestAge) {
    throw Error("the age must be from 0 to {} years, and is {}", oldestAge, age);
  }
  writeField(connection, {session.uuid, "age_years"}, fmt::format("{}", age));
}

}  // namespace

std::string findSessionToCorrect(const DatabaseAccess& access,
                                 const std::optional<std::string>& participantCode, const std::string& id) {
  if (participantCode) {
    return findInHistory(loadHistory(access, *participantCode), id).session.uuid;
  }
  std::vector<std::string> uuids = readDatabase(access, sessionUuids);
  std::erase_if(uuids, [&](const std::string& uuid) { return id.size() < 8 || !uuid.starts_with(id); });
  if (uuids.size() != 1) {
    throw Error("{} session has the UUID {}; a visit number needs the participant's code",
                uuids.empty() ? "no" : "more than one", inQuotes(id));
  }
  return uuids.front();
}

Corrected moveSession(const DatabaseAccess& access, const std::string& sessionUuid, const std::string& toCode,
                      const std::string& reason) {
  return correctOne(
      access, sessionUuid, CorrectionKind::Move, reason,
      [&](Connection& connection, PendingCorrection& correction, const Session& session, std::int64_t row) {
        const std::int64_t from = ownerOf(connection, row);
        const std::optional<std::int64_t> to = findPersonByCode(connection, toCode);
        if (!to) {
          throw Error(
              "no participant has the code {}; add them first or, if only the code is wrong, rename it",
              inQuotes(toCode));
        }
        const ParticipantRecord owner = loadParticipantRecord(connection, *to);
        if (to == from) {
          throw Error("the session belongs to {} already", inQuotes(owner.code));
        }
        correction.watchAges(from);
        correction.watchAges(*to);
        if (!session.date.empty() && session.date < owner.identity.birthDate) {
          throw Error("the session is from before the birth date of {}", inQuotes(owner.code));
        }
        std::optional<double> age = ageOn(session.date, owner.identity.birthDate);
        age = age ? age : ageAfterMove(connection, session, from, *to, correction);
        correction.source = session.participant.uuid;
        correction.target = owner.uuid;
        correction.describe("participant", session.participant.code, owner.code);
        correction.takeEffect();
        writeField(connection, {sessionUuid, "age_years"}, age ? fmt::format("{}", *age) : "");
      });
}

Corrected correctSession(const DatabaseAccess& access, const std::string& sessionUuid,
                         const SessionCorrection& wanted, const std::string& reason) {
  return correctOne(
      access, sessionUuid, CorrectionKind::Session, reason,
      [&](Connection& connection, PendingCorrection& correction, const Session& session, std::int64_t row) {
        const std::int64_t owner = ownerOf(connection, row);
        if (wanted.date || wanted.ageYears) {
          correction.watchAges(owner);
        } else {
          correction.watch(owner);
        }
        if (wanted.date) {
          correctDate(connection, session, owner, *wanted.date);
          if (!wanted.ageYears && session.ageYears && birthDateOf(connection, owner).empty()) {
            correction.warnings.push_back(
                fmt::format("it keeps its age of {}; correct that too if it followed from the wrong date",
                            *session.ageYears));
          }
        }
        if (wanted.ageYears) {
          correctAge(connection, session, owner, *wanted.ageYears);
        }
        for (const auto& [field, text] :
             {std::pair("examiner", wanted.examiner), std::pair("label", wanted.label)}) {
          if (text && !QByteArrayView(*text).isValidUtf8()) {
            throw Error("the {} is not UTF-8 text", field);
          }
          if (text) {
            writeField(connection, {sessionUuid, field}, *text);
          }
        }
      });
}

Corrected discardSession(const DatabaseAccess& access, const std::string& sessionUuid,
                         const std::string& reason) {
  return correctOne(access, sessionUuid, CorrectionKind::Discard, reason,
                    [](Connection& /*connection*/, PendingCorrection& /*correction*/, const Session& session,
                       std::int64_t /*row*/) {
                      if (session.isDiscarded) {
                        throw Error("the session is discarded already");
                      }
                    });
}

Corrected correctEntry(const DatabaseAccess& access, const std::string& sessionUuid, const HandEntry& entry,
                       const std::string& reason) {
  return correctOne(
      access, sessionUuid, CorrectionKind::Entry, reason,
      [&](Connection& connection, PendingCorrection& correction, const Session& session, std::int64_t row) {
        if (session.source != Source::Entered) {
          throw Error("only a session that was entered by hand has an entry to correct");
        }
        const std::vector<Event> events = entry.events();
        for (auto& [attempt, texts] :
             entry.differencesFrom(HandEntry(session.protocol, loadSession(connection, row).events))) {
          correction.describe(attempt, std::move(texts.first), std::move(texts.second));
        }
        correction.entry = correctedEntryJson(correction.uuid, events);
        giveRedcapNumbers(connection, row, std::ranges::count(events, EventKind::Onset, &Event::kind));
      });
}

Corrected correctNote(const DatabaseAccess& access, const std::string& sessionUuid,
                      const std::string& noteUuid, const std::string& text, const std::string& reason) {
  const CorrectionKind kind = text.empty() ? CorrectionKind::WithdrawNote : CorrectionKind::AmendNote;
  return correctOne(
      access, sessionUuid, kind, reason,
      [&](Connection& connection, PendingCorrection& correction, const Session& session, std::int64_t row) {
        const auto note = std::ranges::find(session.notes, noteUuid, &Note::uuid);
        if (note == session.notes.end()) {
          throw Error("that note has been amended or withdrawn in the meantime");
        }
        if (!note->sealed.empty()) {
          throw Error(Cause::Sealed, "the note is encrypted").offering(Option::Unlock, "opens it");
        }
        if (note->text == text) {
          throw Error("that is what the note says already");
        }
        correction.source = noteUuid;
        correction.describe(std::string(nameOf(note->kind)), note->text, text);
        if (!text.empty()) {
          Note amended = *note;
          amended.uuid = correction.target = randomUuid();
          amended.text = text;
          addNotes(connection, row, std::array{amended});
        }
      });
}

}  // namespace towerlab
