#include "operations/import/importer.h"

#include <fmt/ranges.h>

#include "crypto/uuid.h"
#include "exchange/logs/logged_session.h"
#include "operations/import/visit_order.h"
#include "store/corrections/corrections.h"
#include "store/corrections/ownership.h"
#include "store/database.h"
#include "store/participants/ages.h"
#include "store/safekeeping/audit.h"
#include "store/safekeeping/erasures.h"
#include "store/sessions/annotations.h"
#include "store/sessions/imports.h"
#include "store/sessions/redcap_numbers.h"
#include "store/sessions/replacements.h"
#include "store/sessions/score_cache.h"
#include "store/sessions/session_reading.h"
#include "store/sessions/session_writing.h"
#include "store/variables.h"

namespace towerlab {
namespace {

/// A list that counts only the visits of its own study would put each value on the wrong session.
void checkVisitsOf(Connection& connection, const ListedPerson& person,
                   const std::vector<SessionEntry>& visits) {
  std::vector<std::shared_ptr<const Protocol>> protocols;
  std::ranges::transform(visits, std::back_inserter(protocols), [&](const SessionEntry& visit) {
    return loadSessionWithoutEvents(connection, visit.row).protocol;
  });
  for (const auto& [visit, values] : person.variables) {
    for (const VariableValue& value :
         visit == 0 || visit > std::ssize(visits) ? std::vector<VariableValue>() : values) {
      const auto declares = [&](const auto& protocol) {
        return std::ranges::count(protocol->variables, value.name, &Variable::name) > 0;
      };
      if (!declares(protocols[visit - 1]) && std::ranges::any_of(protocols, declares)) {
        throw Error(
            "visit {} of {} was of the test {}, which has no variable {}; visits are numbered across all "
            "tests, as in the exports",
            visit, inQuotes(person.code), inQuotes(protocols[visit - 1]->id), value.name);
      }
    }
  }
}

/// Like `the session "baseline" of "007"`.
std::string nameOfLog(const Session& session) {
  const std::string& name = session.label.empty() ? session.date : session.label;
  return fmt::format("the session {}of {}", name.empty() ? "" : inQuotes(name) + " ",
                     inQuotes(session.participant.code));
}

std::string describeEnding(const Session& session) {
  const Event& end = session.events.back();
  std::size_t planned = end.amount.value_or(0);
  for (const Block& block : session.protocol->blocks) {
    planned += block.role == Role::Test ? block.trials.size() : 0;
  }
  return fmt::format("{} with {} planned", nameOf(end.status.value_or(Status::Interrupted)),
                     plural(planned, "trial"));
}

}  // namespace

Importer::Importer(Connection& connection, ImportPolicy policy, std::unordered_set<std::string_view> ownLogs)
    : connection_(connection),
      policy_(policy),
      corrected_(connection, std::move(ownLogs)),
      lastEarlierRow_(lastSessionRow(connection)) {}

void Importer::addSession(PreparedSession& prepared) {
  Session& session = prepared.session;
  const bool isImported = session.source == Source::Imported;
  if ((isImported ? isLogErased(connection_, session.uuid) : isErased(connection_, session.uuid)) ||
      isErased(connection_, session.participant.uuid)) {
    ++erased_;
    return;
  }
  if (refusals_.contains(session.participant.code)) {
    return;
  }
  checkSealedNotes(session);
  if (const auto row = isFromLog(session) ? std::nullopt : findSession(connection_, session.uuid)) {
    addNotes(connection_, *row, session.notes);
    addInvalidations(connection_, *row, session.invalidations);
    // One with no time cannot be known to be the later.
    std::vector<VariableValue> dated = session.variables;
    std::erase_if(dated, [](const VariableValue& value) { return value.writtenAtMs == 0; });
    addVariables(connection_, ownerOf(connection_, *row), row, dated);
    addCorrections(session, *row);
    // A simulated session is always whole, though another version may have shown it other screens.
    ++(session.source != Source::Simulated && completeSession(connection_, *row, session)
           ? result_.completed
           : result_.alreadyThere);
  } else if (const auto stored = isImported ? findReadingOfLog(connection_, session.uuid) : std::nullopt) {
    addAnotherReading(prepared, *stored);
  } else if (isImported && !policy_.replaces && isReplaced(connection_, session.uuid)) {
    ++outdated_;
  } else {
    addNewSession(prepared);
  }
}

void Importer::addCorrections(const Session& session, std::int64_t row) {
  for (const Correction& correction : session.corrections) {
    const auto undone = std::ranges::find(session.corrections, correction.undoes, &Correction::uuid);
    const CorrectionKind kind = undone == session.corrections.end() ? correction.kind : undone->kind;
    // Without the new text, it would only hide the old.
    const bool lacksNote =
        correction.kind == CorrectionKind::AmendNote && session.notes.empty() && correction.reason.empty();
    if (hasCorrection(connection_, correction.uuid) ||
        (kind != CorrectionKind::Move && kind != CorrectionKind::Session && !lacksNote)) {
      addCorrection(connection_, correction);
    } else if (isInForce(correction, session.corrections)) {
      result_.warnings.emplace_back(fmt::format(
          "{} has a corrected participant, date, age, examiner, label or note in the file, and stays "
          "as it is stored; merge the databases to carry that over",
          describeSession(connection_, row)));
    }
  }
  giveRedcapNumbers(connection_, row, std::ranges::count(session.events, EventKind::Onset, &Event::kind));
}

void Importer::addAnotherReading(PreparedSession& prepared, const std::string& storedUuid) {
  const Session& session = prepared.session;
  const Session stored = loadSession(connection_, requireSession(connection_, storedUuid));
  const bool hasSameEvents =
      std::ranges::equal(stored.events, session.events, {}, canonicalBytes, canonicalBytes);
  const bool isScoredOtherwise = stored.protocol->canonicalJson != session.protocol->canonicalJson ||
                                 stored.conditions.recordsViolations != session.conditions.recordsViolations;
  if (policy_.replaces &&
      (!hasSameEvents || (isScoredOtherwise && omittedOptions(stored, session).empty()))) {
    replace(prepared, storedUuid);
  } else if (hasSameEvents) {
    ++result_.alreadyThere;
  } else if (policy_.samePeople) {
    keptReadings_.push_back(inQuotes(session.participant.code));
  } else {
    refuse(session.participant.code,
           fmt::format("{} is stored as {}, and now reads as {}", nameOfLog(session), describeEnding(stored),
                       describeEnding(session)),
           {{Option::Replace, "takes the new reading"}, {Option::SamePeople, "keeps the stored one"}});
  }
}

void Importer::addNewSession(PreparedSession& prepared) {
  const Session& session = prepared.session;
  const Participant& participant = session.participant;
  const std::optional<std::int64_t> sameUuid = findParticipant(connection_, participant.uuid);
  const std::optional<std::int64_t> row =
      sameUuid ? personOf(connection_, *sameUuid) : findPersonByCode(connection_, participant.code);
  if (!row && addUnderNewCode(prepared)) {
    return;
  }
  const bool wasTested = row && hasSessionUpTo(connection_, *row, lastEarlierRow_);
  if ((!row && !mayAddParticipant(participant.code)) ||
      (wasTested && session.source == Source::Imported && addAsCorrection(prepared, *row))) {
    return;
  }
  // Another database's participant was created apart from the one here, with or without sessions.
  if (row && !sameUuid && (wasTested || !participant.uuid.empty()) && !policy_.samePeople) {
    refuse(participant.code,
           fmt::format("the database has its own participant {}, who may be someone else",
                       inQuotes(participant.code)),
           {{Option::SamePeople, "says that equal codes are the same people"}});
    return;
  }
  makeUuidNew(prepared);
  insertPreparedSession(connection_, prepared);
  ++result_.added;
}

bool Importer::addUnderNewCode(PreparedSession& prepared) {
  Participant& participant = prepared.session.participant;
  const std::optional<std::int64_t> record =
      participant.uuid.empty() ? findFormerHolder(connection_, participant.code) : std::nullopt;
  if (!record) {
    return false;
  }
  const std::int64_t row = personOf(connection_, *record);
  if (addAsCorrection(prepared, row)) {
    return true;
  }
  // The code may have been given up because it is somebody else's.
  result_.warnings.emplace_back(
      fmt::format("{} is added as a new participant, though it was once the code of {}; if they are one "
                  "person, merge the two",
                  inQuotes(participant.code), inQuotes(loadParticipantRecord(connection_, row).code)));
  return false;
}

bool Importer::addAsCorrection(PreparedSession& prepared, std::int64_t participantRow) {
  const Session& session = prepared.session;
  if (policy_.samePeople && !policy_.replaces) {
    return false;
  }
  const std::vector<std::string> candidates = corrected_.candidatesFor(session, participantRow);
  if (candidates.empty()) {
    return false;
  }
  if (!policy_.replaces) {
    refuse(session.participant.code,
           nameOfLog(session) + " was imported before, with other moves, times or dates",
           {{Option::Replace, "takes this one in its place"},
            {Option::SamePeople, "adds it as another visit of the same person"}});
  } else if (candidates.size() > 1 || isReplaced(connection_, candidates.front())) {
    refuse(
        session.participant.code,
        fmt::format("nothing shows which session of {} is a correction of which; import the corrected one by "
                    "itself, with the label or the date of the stored one",
                    inQuotes(session.participant.code)));
  } else {
    replace(prepared, candidates.front());
  }
  return true;
}

void Importer::replace(PreparedSession& prepared, const std::string& oldUuid) {
  Session& session = prepared.session;
  const Session old = loadSessionWithoutEvents(connection_, requireSession(connection_, oldUuid));
  if (const std::vector<Remedy> omitted = omittedOptions(old, session); !omitted.empty()) {
    refuse(session.participant.code,
           nameOfLog(session) + " was imported with scoring options, so give those that it is to have now",
           omitted);
    return;
  }
  session.participant.uuid = old.participant.uuid;
  if (session.date.empty()) {
    session.orderedAt = old.orderedAt;
  }
  makeUuidNew(prepared);

  insertPreparedSession(connection_, prepared);
  markReplaced(connection_, oldUuid, session.uuid);
  writeAuditEntry(connection_, "replace", session.uuid, 1);
  ++result_.replaced;
}

std::vector<Remedy> Importer::omittedOptions(const Session& stored, const Session& session) const {
  std::vector<Remedy> omitted;
  if (!policy_.statesScoring && isFromLog(session)) {
    std::ranges::set_difference(scoringOptionsOf(stored), scoringOptionsOf(session),
                                std::back_inserter(omitted));
  }
  return omitted;
}

void Importer::makeUuidNew(PreparedSession& prepared) {
  Session& session = prepared.session;
  while (policy_.replaces &&
         (isReplaced(connection_, session.uuid) || findSession(connection_, session.uuid))) {
    session.uuid = variantOfUuid(session.uuid, session.protocol->canonicalJson);
    prepared.chainHead = chainHeadOf(session);
  }
}

bool Importer::mayAddParticipant(const std::string& code) {
  if (!policy_.allowsErased && isCodeErased(connection_, code)) {
    if (policy_.skipsBad) {
      erasedCodes_.insert(inQuotes(code));
    } else {
      refuse(
          code, inQuotes(code) + " was erased from this database",
          {{Option::SkipBad, "goes on without them"}, {Option::AllowErased, "lets the code be used again"}});
    }
    return false;
  }
  if (!earlier_) {
    earlier_.emplace(listParticipants(connection_));
  }
  if (const ListedParticipant* other = earlier_->findLookalike(code)) {
    result_.warnings.emplace_back(fmt::format("{} is added as a new participant, though the database has {}",
                                              inQuotes(code), inQuotes(other->code)));
  }
  return true;
}

void Importer::checkSealedNotes(Session& session) {
  const auto namesNoKey = [](const Note& note) { return !note.sealed.empty() && !note.key; };
  if (std::ranges::none_of(session.notes, namesNoKey) || session.station == stationOf(connection_)) {
    return;
  }
  const std::string cause = nameOfLog(session) + " has notes that only its own database can open";
  if (policy_.skipsBad) {
    result_.warnings.emplace_back(cause + ", which are left out");
  } else {
    refuse(session.participant.code, cause + ", so import it there",
           {{Option::SkipBad, "goes on without them"}});
  }
  std::erase_if(session.notes, namesNoKey);
}

void Importer::addPerson(const ListedPerson& person) {
  const std::optional<ParticipantRecord> known = findParticipantRecord(connection_, person.code);
  if (!known && !mayAddParticipant(person.code)) {
    return;
  }
  ParticipantRecord record = known.value_or(ParticipantRecord{{.code = person.code}});
  std::vector<std::string> fields = fillIn(record, person, policy_.replacesDetails);
  writeParticipant(connection_, record);
  const std::int64_t row = findParticipant(connection_, record.uuid).value();
  if (const std::string& born = person.identity.birthDate;
      !born.empty() && hasSessionBefore(connection_, row, lastEarlierRow_, born)) {
    result_.warnings.emplace_back(
        fmt::format("{} has a stored session from before their birth date, {}", inQuotes(person.code), born));
  }
  if (person.ageYears && setListedAge(connection_, row, *person.ageYears, policy_.replacesDetails)) {
    fields.emplace_back("age");
  }
  std::ranges::move(addListedVariables(person, row), std::back_inserter(fields));
  if (!fields.empty() && !policy_.replacesDetails) {
    result_.warnings.push_back({fmt::format("{} has another {} in the database, which is kept",
                                            inQuotes(person.code), fmt::join(fields, " and ")),
                                {{Option::ReplaceDetails, "takes the list's"}}});
  }
  ++result_.listed;
}

std::vector<std::string> Importer::addListedVariables(const ListedPerson& person, std::int64_t row) {
  std::vector<std::string> disagreements;
  const std::vector<SessionEntry> visits =
      person.variables.empty() ? std::vector<SessionEntry>() : listSessions(connection_, {person.code});
  checkVisitsOf(connection_, person, visits);
  for (const auto& entry : person.variables) {
    auto [visit, values] = entry;
    if (visit > std::ssize(visits)) {
      missingVisits_.push_back(fmt::format("visit {} of {}", visit, inQuotes(person.code)));
      continue;
    }
    const auto session = visit > 0 ? std::optional(visits[visit - 1].row) : std::nullopt;
    const std::vector<VariableValue> stored = loadVariables(connection_, row, session);
    std::erase_if(values, [&](const VariableValue& value) {
      const VariableValue* known = findValue(stored, value.variable());
      const bool isKept = known != nullptr && known->isKnown() && !policy_.replacesDetails;
      if (isKept && known->text != value.text) {
        disagreements.push_back(value.name + (session ? fmt::format(" at visit {}", entry.first) : "") +
                                (known->isSealed ? " (or an encrypted one)" : ""));
      }
      return isKept;
    });
    addVariables(connection_, row, session, values);
  }
  return disagreements;
}

void Importer::applyOrder(const std::deque<LogEntry>& entries, const std::vector<std::string>& order) {
  std::map<std::string, std::map<std::string_view, const LogEntry*>> byCode;
  for (const LogEntry& entry : entries) {
    byCode[entry.code][std::string_view(entry.uuid).substr(0, logPrefixLength)] = &entry;
  }
  for (const auto& [code, logs] : byCode) {
    const std::optional<std::int64_t> row = findPersonByCode(connection_, code);
    if (!row || !hasSessionUpTo(connection_, *row, lastEarlierRow_)) {
      continue;
    }
    std::vector<Instant> times;
    std::multimap<std::size_t, std::string> ranked;
    std::vector<std::string> asStored;
    for (const Session& stored : importedSessionsOf(connection_, *row)) {
      const auto log = logs.find(std::string_view(stored.uuid).substr(0, logPrefixLength));
      const auto rank = rankInOrder(stored.label, log == logs.end() ? "" : log->second->file->name, order);
      if (rank && stored.date.empty() && !isReplaced(connection_, stored.uuid)) {
        times.push_back(times.empty() ? stored.orderedAt
                                      : std::max(stored.orderedAt, times.back() + Millis(1)));
        ranked.emplace(*rank, stored.uuid);
        asStored.push_back(stored.uuid);
      }
    }
    if (!std::ranges::equal(ranked, asStored, {}, [](const auto& each) { return each.second; })) {
      for (auto time = times.begin(); const auto& [rank, uuid] : ranked) {
        setOrderedAt(connection_, uuid, *time++);
      }
      result_.warnings.emplace_back(
          fmt::format("the visits of {} are numbered anew, in the order given", inQuotes(code)));
      ++reordered_;
    }
  }
}

ImportResult Importer::finish() {
  std::vector<Notice> causes;
  std::ranges::transform(refusals_, std::back_inserter(causes),
                         [](const auto& entry) { return entry.second; });
  refuseIfAny(causes);
  applyReplacements(connection_, lastEarlierRow_);
  applyListedAges(connection_);
  refreshAllAges(connection_);
  std::vector<std::string> sealed = deriveMissingAges(connection_, lastEarlierRow_);
  std::ranges::transform(sealed, sealed.begin(), inQuotes);
  if (const std::size_t changed =
          result_.added + result_.replaced + result_.completed + result_.listed + reordered_;
      changed > 0) {
    writeAuditEntry(connection_, "import", "", static_cast<std::int64_t>(changed));
  }
  const auto warnIf = [this](bool applies, std::string text, std::vector<Remedy> remedies = {}) {
    if (applies) {
      result_.warnings.emplace_back(std::move(text), std::move(remedies));
    }
  };
  warnIf(!missingVisits_.empty(),
         "left out the variables of visits that are not stored yet, so import the list again afterwards: " +
             firstFew(missingVisits_));
  warnIf(erased_ > 0,
         fmt::format("left out {} of people who were erased from this database", plural(erased_, "session")));
  warnIf(!erasedCodes_.empty(), "left out those who were erased from this database: " +
                                    firstFew({erasedCodes_.begin(), erasedCodes_.end()}));
  warnIf(!sealed.empty(),
         fmt::format("no age yet for {}, since a birth date is encrypted or not known", firstFew(sealed)),
         {{Option::Unlock, "gives it, if you import again"}});
  warnIf(outdated_ > 0,
         fmt::format("left out {} that a corrected log has replaced", plural(outdated_, "session")),
         {{Option::Replace, "goes back to it"}});
  warnIf(
      !keptReadings_.empty(),
      "kept as they are stored, though their logs now read as ending otherwise: " + firstFew(keptReadings_),
      {{Option::Replace, "takes the new readings"}});
  rebuildStaleScores(connection_);
  return result_;
}

}  // namespace towerlab
