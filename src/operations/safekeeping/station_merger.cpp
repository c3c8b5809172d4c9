#include "operations/safekeeping/station_merger.h"

#include <fmt/ranges.h>

#include "operations/session_batches.h"
#include "store/migrations.h"
#include "store/participants/ages.h"
#include "store/safekeeping/audit.h"
#include "store/safekeeping/erasures.h"
#include "store/safekeeping/retired_keys.h"
#include "store/sessions/annotations.h"
#include "store/sessions/checked_session.h"
#include "store/sessions/redcap_numbers.h"
#include "store/sessions/replacements.h"
#include "store/sessions/score_cache.h"
#include "store/sessions/session_reading.h"
#include "store/sessions/session_writing.h"

namespace towerlab {

StationMerger::StationMerger(Connection& target, const DatabaseAccess& source, const MergePolicy& policy,
                             MergeResult& result)
    : target_(target),
      policy_(policy),
      result_(result),
      purpose_(policy.salvages ? DatabaseReader::Purpose::Salvage : DatabaseReader::Purpose::Read),
      reader_(source, purpose_) {
  if (formatOf(source_) == 0) {
    throw Error("not a towerlab database: it is empty");
  }
}

void StationMerger::attempt(const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& error) {
    // A full disk is nobody's fault but ours, and has ended the transaction.
    if (const auto* sql = dynamic_cast<const SqlError*>(&error); sql != nullptr && sql->isOfTheMachine()) {
      throw;
    }
    result_.faults.push_back(fmt::format("{}: {}", source_.access().path, error.what()));
  }
}

void StationMerger::forEachRow(std::string_view table, const std::function<void(std::int64_t)>& work) {
  attempt([&] {
    for (const std::int64_t row : reachableRows(source_, table)) {
      attempt([&] { work(row); });
    }
  });
}

void StationMerger::copyRows(std::string_view table, std::string_view columns) {
  const int count = static_cast<int>(std::ranges::count(columns, ',')) + 1;
  const std::string select = fmt::format("SELECT {} FROM {} WHERE rowid = ?", columns, table);
  Statement& insert = target_.prepare(fmt::format("INSERT OR IGNORE INTO {} ({}) VALUES ({})", table, columns,
                                                  fmt::join(std::vector(count, '?'), ", ")));
  forEachRow(table, [&](std::int64_t row) {
    for (Statement& theirs = source_.query(select, row); theirs.next();) {
      for (int column = 0; column < count; ++column) {
        insert.bindFrom(column, theirs, column);
      }
      insert.execute();
    }
  });
}

void StationMerger::takeStation() {
  attempt([&] {
    if (const auto key = ownSealingKey(source_)) {
      sealEverythingTo(target_, *key);
    }
    target_.run("UPDATE station SET uuid = coalesce(?, uuid)",
                source_.bytes("SELECT uuid FROM station").value_or(""));
    if (formatOf(source_) >= 3) {
      target_.run("UPDATE station SET pseudonym_key = coalesce(?, pseudonym_key)",
                  Blob{source_.bytes("SELECT pseudonym_key FROM station").value_or("")});
    }
  });
  attempt([this] { copyRetiredKeys(source_, target_); });
}

void StationMerger::takeErasures() { copyRows("erasures", "uuid, written_at, subject"); }

void StationMerger::takeReplacements() {
  if (formatOf(source_) >= 4) {
    copyRows("replacements", "old_uuid, new_uuid");
  }
}

void StationMerger::takeRedcapNumbers() {
  forEachRow("participants", [this](std::int64_t row) {
    if (const auto ours = findParticipant(target_, loadParticipantRecord(source_, row).uuid)) {
      takeNumbersOf(row, *ours);
    }
  });
}

void StationMerger::takeNumbersOf(std::int64_t theirRow, std::int64_t ourRow) {
  try {
    copyRedcapNumbers(source_, theirRow, target_, ourRow);
    copyListedAge(source_, theirRow, target_, ourRow);
  } catch (const SqlError& error) {
    // A backup may have them, and otherwise their sessions are numbered anew.
    if (!policy_.salvages || error.isOfTheMachine()) {
      throw;
    }
  }
}

void StationMerger::takeAudit() {
  copyRows("audit", "uuid, written_at, station, author, action, subject, amount");
  attempt([&] { copyWaitingAuditEntries(source_, target_); });
}

void StationMerger::takeNormSets() {
  if (formatOf(source_) >= 2) {
    copyRows("norm_sets", "title, document");
  }
}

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
    result_.warnings.push_back(
        fmt::format("{}: the sealed names of {} could not be compared with those here, which are kept; merge "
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
  ours = ours ? ours : placeParticipant(theirs);
  for (const std::string& uuid : uuids) {
    if (!findParticipant(target_, uuid)) {
      target_.run("INSERT INTO participant_aliases (uuid, participant_id) VALUES (?, ?)", uuid, ours);
    }
  }

  // Someone who is new here keeps the numbers that their station may have sent to REDCap.
  if (policy_.salvages || !hasRedcapNumbers(target_, *ours)) {
    takeNumbersOf(row, *ours);
  }
  joinDetails(*ours, row, theirs, wasKnown);
}

std::int64_t StationMerger::placeParticipant(const ParticipantRecord& theirs) {
  std::string code = policy_.prefix + theirs.code;
  while (policy_.salvages && hasParticipant(target_, code)) {
    code += " (restored)";
  }
  checkParticipantCode(code);
  if (!hasParticipant(target_, code)) {
    if (!policy_.salvages && !policy_.allowsErased && isCodeErased(target_, code)) {
      throw Error(
          "its {} has the code of someone who was erased here; if that is the same person, erase them there "
          "too, and otherwise give --allow-erased",
          inQuotes(theirs.code));
    }
    target_.run("INSERT INTO participants (uuid, code) VALUES (?, ?)", theirs.uuid, code);
    ++result_.participants;
  } else if (!policy_.samePeople) {
    throw Error(
        "its {} was created apart from the {} here, and may be someone else; say that equal codes are the "
        "same people (--same-people), or give a prefix of its own (--prefix)",
        inQuotes(theirs.code), inQuotes(code));
  }
  return findParticipantByCode(target_, code).value();
}

void StationMerger::joinDetails(std::int64_t ourRow, std::int64_t theirRow, const ParticipantRecord& theirs,
                                bool wasKnown) {
  const auto identityIn = [](Connection& connection, std::int64_t row) {
    constexpr auto from = "FROM participants WHERE id = ?";
    return StoredText{connection.bytes(fmt::format("SELECT identity {}", from), row).value_or(""),
                      connection.integer(fmt::format("SELECT sealing_key_id {}", from), row)};
  };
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
    throw Error("its {} differs from the {} here in {}; correct one of the two at its desk",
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
          "its {} and the one here both have a name or a birth date, and a sealed one cannot be compared; "
          "merge with both passphrases (--unlock), after setting one here if there is none",
          inQuotes(theirs.code));
    }
    ++unreadIdentities_;
  }
}

StoredText StationMerger::carried(const StoredText& theirs) {
  // What was sealed never comes out in the clear.
  if (const auto text = theirs.keyRow && !ownSealingKey(target_) ? std::nullopt : openText(source_, theirs)) {
    return textToStore(target_, *text);
  }
  const std::optional<SealingKey> key = findSealingKey(source_, theirs.keyRow.value());
  if (!key) {
    throw Error("the key of some sealed text is missing");
  }
  return {theirs.bytes, addSealingKey(target_, *key)};
}

void StationMerger::takeSessions(const ProgressReport& progress) {
  std::vector<std::int64_t> wanted;
  forEachRow("sessions", [&](std::int64_t row) {
    if (needsSession(row)) {
      wanted.push_back(row);
    }
  });
  forEachSessionRow(source_.access(), purpose_, wanted, progress,
                    [this](Connection& source, std::int64_t row) -> OrderedWork::HandOver {
                      try {
                        CheckedSession checked = loadCheckedSession(source, row);
                        return [this, theirs = std::make_shared<PreparedSession>(PreparedSession{
                                          std::move(checked.session), chainHeadOf(source, row),
                                          cacheTextOf(checked.analysis)})] {
                          attempt([&] { takeSession(*theirs); });
                        };
                      } catch (const Error& error) {
                        return [this, fault = fmt::format("{}: {}", source.access().path, error.what())] {
                          result_.faults.push_back(fault);
                        };
                      }
                    });
}

bool StationMerger::needsSession(std::int64_t row) {
  const std::optional<std::string> uuid = source_.bytes("SELECT uuid FROM sessions WHERE id = ?", row);
  if (!uuid || isErased(target_, *uuid)) {
    result_.leftOut += uuid ? 1 : 0;
    return false;
  }
  const std::optional<std::int64_t> ours = findSession(target_, *uuid);
  if (!ours) {
    return true;
  }
  for (Statement& theirs = source_.query("SELECT age_years FROM sessions WHERE id = ?", row);
       theirs.next();) {
    target_.run("UPDATE sessions SET age_years = ? WHERE id = ? AND age_years IS NULL", theirs.decimal(0),
                ours);
    const auto participant =
        target_.integer("SELECT participant_id FROM sessions WHERE id = ? AND abs(age_years - ?) >= 1", ours,
                        theirs.decimal(0));
    if (participant && birthDateOf(target_, *participant).empty()) {
      result_.warnings.push_back(fmt::format("{}: it gives {} another age, {}; the one here is kept",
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
  if (!findParticipant(target_, session.participant.uuid)) {
    throw Error("session {} has lost its participant, or they were added while it was being merged",
                session.uuid);
  }
  if (const auto row = findSession(target_, session.uuid)) {
    ++(completeSession(target_, *row, session) ? result_.completed : result_.alreadyThere);
    return;
  }

  session.notes.clear();
  session.invalidations.clear();
  // One that has been replaced is stored only until its notes have gone to its successor.
  insertPreparedSession(target_, theirs);
  ++(isReplaced(target_, session.uuid) ? result_.alreadyThere : result_.added);
}

void StationMerger::takeAnnotations() {
  const auto copy = [this](std::string_view table, std::string_view text, std::string_view columns,
                           std::string_view onKnown) {
    const int count = static_cast<int>(std::ranges::count(columns, ',')) + 1;
    const std::string select = fmt::format(
        "SELECT {}, {}, sealing_key_id, (SELECT uuid FROM sessions WHERE id = session_id) FROM {} WHERE "
        "rowid = ?",
        columns, text, table);
    Statement& insert = target_.prepare(
        fmt::format("INSERT INTO {} ({}, session_id, sealing_key_id, {}) VALUES ({}, coalesce(?, x'')) {}",
                    table, columns, text, fmt::join(std::vector(count + 2, '?'), ", "), onKnown));
    forEachRow(table, [&](std::int64_t row) {
      for (Statement& theirs = source_.query(select, row); theirs.next();) {
        if (const std::optional<std::int64_t> session = findSession(target_, theirs.text(count + 2))) {
          const StoredText ours = carried(StoredText::in(theirs, count));
          for (int column = 0; column < count; ++column) {
            insert.bindFrom(column, theirs, column);
          }
          insert.bind(count, session);
          insert.bind(count + 1, ours.keyRow);
          insert.bind(count + 2, Blob{ours.bytes});
          insert.execute();
          target_.run("DELETE FROM cached_scores WHERE session_id = ? AND ? = 'invalidations'", session,
                      table);
        }
      }
    });
  };
  copy("notes", "body", "uuid, written_at, session_ms, author", "ON CONFLICT (uuid) DO NOTHING");
  copy("invalidations", "reason", "uuid, block, trial, attempt, written_at, author, withdraws",
       onKnownInvalidation);
}

}  // namespace towerlab
