#include "store/participants/participants.h"

#include "crypto/uuid.h"
#include "platform/unicode.h"
#include "session/participant_json.h"
#include "store/participants/ages.h"
#include "store/safekeeping/sealed_text.h"
#include "store/sessions/session_reading.h"

namespace towerlab {
namespace {

constexpr std::string_view recordColumns =
    "uuid, code, sex, education_years, handedness, language, study_group, identity, sealing_key_id";

ParticipantRecord readRecord(Connection& connection, const Statement& row) {
  const std::optional<std::string> identity = openText(connection, StoredText::in(row, 7));
  return {{row.text(0), row.text(1), readDemographics(row, 2)},
          identity ? parseIdentity(*identity) : Identity{.isSealed = true}};
}

}  // namespace

std::vector<ListedParticipant> listParticipants(Connection& connection) {
  std::vector<ListedParticipant> participants;
  for (Statement& rows =
           connection.query(fmt::format("SELECT {}, (SELECT count(*) FROM sessions WHERE participant_id = "
                                        "p.id AND NOT try_out) FROM participants p",
                                        recordColumns));
       rows.next();) {
    participants.push_back({readRecord(connection, rows), static_cast<int>(rows.integer(9).value())});
  }
  return participants;
}

std::optional<ParticipantRecord> findParticipantRecord(Connection& connection, std::string_view code) {
  Statement& row = connection.query(fmt::format("SELECT {} FROM participants WHERE code = ?", recordColumns),
                                    composed(code));
  auto record = row.next() ? std::optional(readRecord(connection, row)) : std::nullopt;
  row.finish();
  return record;
}

ParticipantRecord loadParticipantRecord(Connection& connection, std::int64_t participantRow) {
  Statement& row = connection.query(fmt::format("SELECT {} FROM participants WHERE id = ?", recordColumns),
                                    participantRow);
  if (!row.next()) {
    throw Error("the participant in row {} is not there", participantRow);
  }
  ParticipantRecord record = readRecord(connection, row);
  row.finish();
  return record;
}

Demographics readDemographics(const Statement& row, int first) {
  return {row.text(first), row.decimal(first + 1), row.text(first + 2), row.text(first + 3),
          row.text(first + 4)};
}

void writeParticipant(Connection& connection, ParticipantRecord& record) {
  record.code = composed(record.code);
  checkParticipantCode(record.code);
  if (const auto holder = findParticipantRecord(connection, record.code);
      holder && holder->uuid != record.uuid) {
    throw Error("another participant already has the code {}", inQuotes(record.code));
  }
  if (record.uuid.empty()) {
    record.uuid = randomUuid();
    connection.run("INSERT INTO participants (uuid, code) VALUES (?, ?)", record.uuid, record.code);
  }
  const Demographics& known = record.demographics;
  connection.run(
      "UPDATE participants SET code = ?, sex = ?, education_years = ?, handedness = ?, language = ?, "
      "study_group = ? WHERE uuid = ?",
      record.code, known.sex, known.educationYears, known.handedness, known.language, composed(known.group),
      record.uuid);
  if (!record.identity.isSealed) {
    const std::int64_t row = findParticipant(connection, record.uuid).value_or(0);
    setAgesFrom(connection, row, record.identity.birthDate, birthDateOf(connection, row));
    writeIdentity(connection, record.uuid, textToStore(connection, identityJson(record.identity)));
  } else if (!identityJson(record.identity).empty()) {
    throw Error(Cause::Sealed, "the name and birth date of {} are sealed", inQuotes(record.code))
        .offering(Option::Unlock, "lets them be changed");
  }
}

void writeIdentity(Connection& connection, const std::string& uuid, const StoredText& identity) {
  connection.run("UPDATE participants SET identity = ?, sealing_key_id = ? WHERE uuid = ?",
                 Blob{identity.bytes}, identity.keyRow, uuid);
}

std::vector<std::string> uuidsOf(Connection& connection, std::int64_t participantRow) {
  std::vector<std::string> uuids;
  for (Statement& rows = connection.query("SELECT uuid FROM participants WHERE id = ? UNION ALL SELECT uuid "
                                          "FROM participant_aliases WHERE participant_id = ?",
                                          participantRow, participantRow);
       rows.next();) {
    uuids.push_back(rows.text(0));
  }
  return uuids;
}

void fillInDemographics(Connection& connection, std::int64_t participantRow,
                        const Demographics& demographics) {
  connection.run(
      "UPDATE participants SET sex = coalesce(sex, ?), education_years = coalesce(education_years, ?), "
      "handedness = coalesce(handedness, ?), "
      "language = coalesce(language, ?), study_group = coalesce(study_group, ?) WHERE id = ?",
      demographics.sex, demographics.educationYears, demographics.handedness, demographics.language,
      demographics.group, participantRow);
}

}  // namespace towerlab
