#include "store/merge/station_merger.h"

#include <fmt/ranges.h>

#include "store/corrections/corrections.h"
#include "store/corrections/ownership.h"
#include "store/merge/row_copier.h"
#include "store/participants/ages.h"
#include "store/safekeeping/audit.h"
#include "store/safekeeping/erasures.h"
#include "store/safekeeping/retired_keys.h"
#include "store/sessions/annotations.h"
#include "store/sessions/checked_session.h"
#include "store/sessions/redcap_numbers.h"
#include "store/sessions/replacements.h"
#include "store/sessions/score_cache.h"
#include "store/sessions/session_batches.h"
#include "store/sessions/session_reading.h"
#include "store/sessions/session_writing.h"
#include "store/variables.h"

namespace towerlab {

StationMerger::StationMerger(Connection& target, const DatabaseAccess& source, const MergePolicy& policy,
                             MergeResult& result)
    : target_(target),
      policy_(policy),
      result_(result),
      purpose_(policy.salvages ? DatabaseReader::Purpose::Salvage : DatabaseReader::Purpose::Read),
      reader_(source, purpose_) {}

void StationMerger::attempt(const std::function<void()>& work, const std::string& sessionUuid) {
  try {
    work();
  } catch (const Error& error) {
    // A full disk is nobody's fault but ours, and has ended the transaction.
    if (error.cause() == Cause::System) {
      throw;
    }
    result_.faults.emplace_back(error.notice().at(source_.access().path)).sessionUuid = sessionUuid;
  }
}

void StationMerger::forEachRow(std::string_view table, const std::function<void(std::int64_t)>& work) {
  attempt([&] {
    for (const std::int64_t row : reachableRows(source_, table)) {
      attempt([&] { work(row); });
    }
  });
}

void StationMerger::copyRows(std::string_view table) {
  RowCopier copier(source_, target_, table);
  forEachRow(table, [&](std::int64_t row) { copier.copy(row); });
}

void StationMerger::takeStation() {
  attempt([&] {
    if (const auto key = ownSealingKey(source_)) {
      sealEverythingTo(target_, *key);
    }
    target_.run("UPDATE station SET uuid = coalesce(?, uuid)",
                source_.bytes("SELECT uuid FROM station").value_or(""));
    target_.run("UPDATE station SET pseudonym_key = coalesce(?, pseudonym_key)",
                Blob{source_.bytes("SELECT pseudonym_key FROM station").value_or("")});
  });
  attempt([this] { copyRetiredKeys(source_, target_); });
}

void StationMerger::takeErasures() { copyRows("erasures"); }

void StationMerger::takeFormerCodes() {
  copyRows("redcap_former_codes");
  copyRows("former_codes");
}

void StationMerger::takeReplacements() { copyRows("replacements"); }

void StationMerger::takeRedcapNumbers() {
  forEachRow("participants", [this](std::int64_t row) {
    const ParticipantRecord theirs = loadParticipantRecord(source_, row);
    const std::optional<std::int64_t> ours = findParticipant(target_, theirs.uuid);
    if (ours) {
      takeNumbersOf(row, *ours);
    }
    if (!ours || findParticipantByCode(target_, theirs.code) != ours) {
      leaveRedcapRecord(source_, row, target_);
    }
  });
  passAllFormerRedcapNumbers(target_);
}

void StationMerger::takeNumbersOf(std::int64_t theirRow, std::int64_t ourRow) {
  try {
    copyRedcapNumbers(source_, theirRow, target_, ourRow);
    copyListedAge(source_, theirRow, target_, ourRow);
  } catch (const Error& error) {
    // A backup may have them, and otherwise their sessions are numbered anew.
    if (!policy_.salvages || error.cause() == Cause::System) {
      throw;
    }
  }
}

void StationMerger::takeAudit() {
  copyRows("audit");
  attempt([&] { copyWaitingAuditEntries(source_, target_); });
}

void StationMerger::takeNormSets() { copyRows("norm_sets"); }

std::size_t StationMerger::countSessionsNotTaken() {
  std::size_t count = 0;
  forEachRow("sessions", [&](std::int64_t row) {
    count += findSession(target_, source_.bytes("SELECT uuid FROM sessions WHERE id = ?", row).value_or(""))
                 ? 0
                 : 1;
  });
  return count;
}

void StationMerger::takeParticipants() {
  attempt([this] {
    copyRetiredKeys(source_, target_);
    // Their new passphrase must open what came here under their old one.
    if (const auto key = ownSealingKey(source_);
        key && std::ranges::any_of(
                   keysRetiredBy(source_, key->publicKey),
                   [this](const std::string& retired) { return hasTextSealedTo(target_, retired); })) {
      addSealingKey(target_, *key);
    }
  });
  forEachRow("participants", [this](std::int64_t row) { takeParticipant(row); });
  if (unreadIdentities_ > 0) {
    result_.warnings.emplace_back(fmt::format(
        "{}: the encrypted names of {} could not be compared with those here, which are kept; merge "
        "again with both passphrases to compare them",
        source_.access().path, plural(unreadIdentities_, "participant")));
  }
}

void StationMerger::takeParticipant(std::int64_t row) {
  const ParticipantRecord theirs = loadParticipantRecord(source_, row);
  std::vector<std::string> uuids{theirs.uuid};
  attempt([&] { uuids = uuidsOf(source_, row); });
  if (std::ranges::any_of(uuids, [this](const std::string& uuid) { return isErased(target_, uuid); })) {
    markParticipantErased(source_, row, target_);
    return;
  }
  std::optional<std::int64_t> ours;
  for (const std::string& uuid : uuids) {
    const std::optional<std::int64_t> found = findParticipant(target_, uuid);
    if (ours && found && ours != found) {
      throw Error("its {} is two people here, {} and {}", inQuotes(theirs.code),
                  inQuotes(loadParticipantRecord(target_, *ours).code),
                  inQuotes(loadParticipantRecord(target_, *found).code));
    }
    ours = ours ? ours : found;
  }
  const bool wasKnown = ours.has_value();
  ours = ours ? ours : findOrAddParticipant(theirs);
  for (const std::string& uuid : uuids) {
    if (!findParticipant(target_, uuid)) {
      target_.run("INSERT INTO participant_aliases (uuid, participant_id) VALUES (?, ?)", uuid, ours);
    }
  }

  // Someone who is new here keeps the numbers that their station may have sent to REDCap.
  if (policy_.salvages || !hasRedcapNumbers(target_, *ours)) {
    takeNumbersOf(row, *ours);
    if (!policy_.salvages) {
      avoidFormerRedcapNumbers(target_, *ours);
    }
  }
  joinDetails(*ours, row, theirs, wasKnown);
}

std::int64_t StationMerger::findOrAddParticipant(const ParticipantRecord& theirs) {
  const std::string code =
      policy_.salvages ? unusedCodeLike(target_, theirs.code) : policy_.prefix + theirs.code;
  checkParticipantCode(code);
  if (!hasParticipant(target_, code)) {
    if (!policy_.salvages && !policy_.allowsErased && isCodeErased(target_, code)) {
      throw Error(Cause::Ambiguous,
                  "its {} has the code of someone who was erased here; if that is the same person, erase "
                  "them there too",
                  inQuotes(theirs.code))
          .offering(Option::AllowErased, "lets the code be used again");
    }
    target_.run("INSERT INTO participants (uuid, code) VALUES (?, ?)", theirs.uuid, code);
    ++result_.participants;
  } else if (!policy_.samePeople) {
    throw Error(Cause::Ambiguous, "its {} was created apart from the {} here, and may be someone else",
                inQuotes(theirs.code), inQuotes(code))
        .offering(Option::SamePeople, "says that equal codes are the same people")
        .offering(Option::Prefix, "gives that station's codes a prefix");
  }
  return findParticipantByCode(target_, code).value();
}

void StationMerger::joinDetails(std::int64_t ourRow, std::int64_t theirRow, const ParticipantRecord& theirs,
                                bool wasKnown) {
  if (isBehindOn(theirs.uuid)) {
    return;
  }
  ParticipantRecord ours = loadParticipantRecord(target_, ourRow);
  const StoredText ourText = identityIn(target_, ourRow);
  const StoredText theirText = identityIn(source_, theirRow);
  // What a backup has and the newer record lacks was cleared on purpose, unless all of that record was lost.
  if (policy_.salvages && (!ourText.bytes.empty() || ours.demographics != Demographics())) {
    return;
  }
  const bool areComparable = !ourText.bytes.empty() && !ours.identity.isSealed && !theirs.identity.isSealed;
  const std::vector<std::string> fields = fillIn(
      ours, areComparable ? theirs : ParticipantRecord{static_cast<const Participant&>(theirs)}, false);
  if (!fields.empty()) {
    throw Error("its {} differs from the {} here in {}; correct one of the two at its station",
                inQuotes(theirs.code), inQuotes(ours.code), fmt::join(fields, " and "));
  }
  fillInDemographics(target_, ourRow, theirs.demographics);
  if (areComparable && ours.identity != loadParticipantRecord(target_, ourRow).identity) {
    writeParticipant(target_, ours);
  } else if (ourText.bytes.empty() && !theirText.bytes.empty()) {
    writeIdentity(target_, ours.uuid, carried(theirText));
  } else if (!areComparable && !theirText.bytes.empty() && theirText.bytes != ourText.bytes) {
    if (!wasKnown) {
      throw Error(
          Cause::Sealed,
          "its {} and the one here both have a name or a birth date, and an encrypted one cannot be compared",
          inQuotes(theirs.code))
          .offering(Option::Unlock, "merges with both passphrases, once this database has one");
    }
    ++unreadIdentities_;
  }
}

StoredText StationMerger::identityIn(Connection& connection, std::int64_t participantRow) {
  constexpr auto from = "FROM participants WHERE id = ?";
  return {connection.bytes(fmt::format("SELECT identity {}", from), participantRow).value_or(""),
          connection.integer(fmt::format("SELECT sealing_key_id {}", from), participantRow)};
}

StoredText StationMerger::carried(const StoredText& theirs) {
  // What was sealed never comes out in the clear.
  if (const auto text = theirs.keyRow && !ownSealingKey(target_) ? std::nullopt : openText(source_, theirs)) {
    return textToStore(target_, *text);
  }
  const std::optional<SealingKey> key = findSealingKey(source_, theirs.keyRow.value());
  if (!key) {
    throw Error("the key of some encrypted text is missing");
  }
  return {theirs.bytes, addSealingKey(target_, *key)};
}

void StationMerger::takeSessions(const ProgressReport& progress) {
  std::vector<std::int64_t> wanted;
  std::map<std::int64_t, std::string> uuids;
  forEachRow("sessions", [&](std::int64_t row) {
    if (const auto uuid = source_.bytes("SELECT uuid FROM sessions WHERE id = ?", row);
        uuid && needsSession(row, *uuid)) {
      wanted.push_back(row);
      uuids[row] = *uuid;
    }
  });
  const auto read = [&](Connection& source, std::int64_t row) -> OrderedWork::HandOver {
    std::function<void()> take;
    try {
      CheckedSession checked = loadCheckedSession(source, row);
      take = [this, theirs = std::make_shared<PreparedSession>(
                        PreparedSession{std::move(checked.session), chainHeadOf(source, row),
                                        cacheTextOf(checked.analysis)})] { takeSession(*theirs); };
    } catch (const Error& error) {
      take = [error] { throw Error(error); };
    }
    return [this, take, &uuid = uuids.at(row)] { attempt(take, uuid); };
  };
  forEachSessionRow(source_.access(), purpose_, wanted, progress, read);
}

bool StationMerger::needsSession(std::int64_t row, const std::string& uuid) {
  if (isErased(target_, uuid)) {
    ++result_.leftOut;
    return false;
  }
  const std::optional<std::int64_t> ours = findSession(target_, uuid);
  if (!ours) {
    return true;
  }
  for (Statement& theirs = source_.query("SELECT age_years FROM sessions WHERE id = ?", row);
       theirs.next();) {
    if (isBehindOn(uuid)) {
      continue;
    }
    target_.run("UPDATE sessions SET age_years = ? WHERE id = ? AND age_years IS NULL", theirs.decimal(0),
                ours);
    const auto participant =
        target_.integer("SELECT participant_id FROM sessions WHERE id = ? AND abs(age_years - ?) >= 1", ours,
                        theirs.decimal(0));
    if (participant && birthDateOf(target_, *participant).empty()) {
      result_.warnings.emplace_back(fmt::format("{}: it gives {} another age, {}; the one here is kept",
                                                source_.access().path, describeSession(target_, *ours),
                                                *theirs.decimal(0)));
    }
  }
  const bool isSame = chainHeadOf(target_, *ours) == chainHeadOf(source_, row);
  result_.alreadyThere += isSame ? 1 : 0;
  return !isSame;
}

void StationMerger::takeSession(PreparedSession& theirs) {
  Session& session = theirs.session;
  if (!findParticipant(target_, session.participant.uuid) &&
      !findParticipant(target_, correctedOwnerOf(target_, session.uuid).value_or(""))) {
    throw Error("session {} has lost its participant, or they were added while it was being merged",
                session.uuid);
  }
  if (const auto row = findSession(target_, session.uuid)) {
    ++(completeSession(target_, *row, session) ? result_.completed : result_.alreadyThere);
    return;
  }

  session.notes.clear();
  session.variables.clear();
  session.invalidations.clear();
  session.corrections.clear();
  session.isDiscarded = false;
  // One that has been replaced is stored only until its notes have gone to its successor.
  const std::int64_t row = insertPreparedSession(target_, theirs);
  if (!loadCorrections(target_, session.uuid).empty()) {
    target_.run("DELETE FROM cached_scores WHERE session_id = ?", row);
  }
  ++(isReplaced(target_, session.uuid) ? result_.alreadyThere : result_.added);
}

void StationMerger::takeAnnotations() {
  const auto copy = [this](std::string_view table, const std::string& text, std::string_view onKnown) {
    const std::string selection = fmt::format(
        "SELECT {}, sealing_key_id, (SELECT uuid FROM sessions WHERE id = session_id) FROM {} WHERE rowid = "
        "?",
        text, table);
    RowCopier copier(source_, target_, table, {"session_id", "sealing_key_id", text}, onKnown);
    forEachRow(table, [&](std::int64_t row) {
      for (Statement& theirs = source_.query(selection, row); theirs.next();) {
        if (const std::optional<std::int64_t> session = findSession(target_, theirs.text(2))) {
          const StoredText ours = carried(StoredText::in(theirs, 0));
          // Unlike a Blob, a span that is empty is not NULL.
          copier.copy(row, session, ours.keyRow,
                      std::span(reinterpret_cast<const std::uint8_t*>(ours.bytes.data()), ours.bytes.size()));
          target_.run("DELETE FROM cached_scores WHERE session_id = ? AND ? = 'invalidations'", session,
                      table);
        }
      }
    });
  };
  copy("notes", "body", "ON CONFLICT (uuid) DO NOTHING");
  copy("invalidations", "reason", onKnownInvalidation);
  takeVariables();
}

/// Where neither database has seen the other's value, the later one holds only by chance.
void StationMerger::warnOfDifferentVariables() {
  constexpr std::string_view sql =
      "SELECT DISTINCT p.uuid, p.code, p.id FROM variables v LEFT JOIN sessions s ON s.id = v.session_id "
      "JOIN participants p ON p.id = coalesce(v.participant_id, s.participant_id) WHERE owner = "
      "'participant'";
  const auto lacks = [](Connection& connection, const VariableValue& value) {
    return !connection.integer("SELECT 1 FROM variables WHERE name = ? AND written_at_ms = ?", value.name,
                               value.writtenAtMs);
  };
  for (Statement& people = source_.query(sql); people.next();) {
    const std::optional<std::int64_t> row = findParticipant(target_, people.text(0));
    const std::vector<VariableValue> ours =
        row ? loadVariables(target_, *row, std::nullopt) : std::vector<VariableValue>();
    for (const VariableValue& theirs :
         ours.empty() ? ours : loadVariables(source_, people.integer(2).value(), std::nullopt)) {
      if (const VariableValue* own = findValue(ours, theirs.variable());
          own != nullptr && !own->isSealed && !theirs.isSealed && own->text != theirs.text &&
          lacks(source_, *own) && lacks(target_, theirs)) {
        result_.warnings.emplace_back(
            fmt::format("{} has another {} in each database; the one that was entered later is kept",
                        inQuotes(people.text(1)), theirs.name));
      }
    }
  }
}

void StationMerger::takeVariables() {
  warnOfDifferentVariables();
  RowCopier copier(source_, target_, "variables",
                   {"participant_id", "session_id", "sealing_key_id", "private_value"});
  forEachRow("variables", [&](std::int64_t row) {
    for (Statement& theirs = source_.query("SELECT private_value, sealing_key_id, (SELECT uuid FROM "
                                           "participants WHERE id = participant_id), (SELECT uuid FROM "
                                           "sessions WHERE id = session_id) FROM variables WHERE rowid = ?",
                                           row);
         theirs.next();) {
      const std::optional<std::int64_t> participant = findParticipant(target_, theirs.text(2));
      const std::optional<std::int64_t> session = findSession(target_, theirs.text(3));
      if (participant || session) {
        const StoredText ours = carried(StoredText::in(theirs, 0));
        copier.copy(row, participant, session, ours.keyRow, Blob{ours.bytes});
      }
    }
  });
}

}  // namespace towerlab
