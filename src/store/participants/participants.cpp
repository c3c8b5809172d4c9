#include "store/participants/participants.h"

#include "crypto/uuid.h"
#include "platform/unicode.h"
#include "session/participant_json.h"
#include "store/corrections/corrections.h"
#include "store/corrections/ownership.h"
#include "store/participants/ages.h"
#include "store/safekeeping/erasures.h"
#include "store/safekeeping/sealed_text.h"
#include "store/sessions/redcap_numbers.h"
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

void checkIsFree(Connection& connection, const std::string& code) {
  checkParticipantCode(code);
  if (const auto holder = findParticipantRecord(connection, code)) {
    throw holder->code == composed(code)
        ? Error("another participant already has the code {}", inQuotes(code))
        : Error("the code {} belongs to a record that was merged into {}", inQuotes(code),
                inQuotes(holder->code));
  }
}

}  // namespace

std::vector<ListedParticipant> listParticipants(Connection& connection) {
  const std::map<std::int64_t, std::int64_t> merged = mergedRecords(connection);
  std::map<std::int64_t, std::vector<std::string>> otherCodes;
  for (const auto& [record, person] : merged) {
    otherCodes[person].push_back(
        connection.bytes("SELECT code FROM participants WHERE id = ?", record).value());
  }
  std::vector<ListedParticipant> participants;
  for (Statement& rows = connection.query(fmt::format(R"(
      SELECT {}, id, visits, latest FROM participants LEFT JOIN (
        SELECT participant_id, count(*) AS visits, max(date) AS latest FROM sessions s WHERE {} GROUP BY 1)
      ON participant_id = id)",
                                                      recordColumns, isVisitSql));
       rows.next();) {
    if (!merged.contains(rows.integer(9).value())) {
      participants.push_back(
          {readRecord(connection, rows), static_cast<int>(rows.integer(10).value_or(0)), rows.text(11)});
      if (const auto codes = otherCodes.find(rows.integer(9).value()); codes != otherCodes.end()) {
        participants.back().otherCodes = codes->second;
      }
    }
  }
  return participants;
}

std::optional<ParticipantRecord> findParticipantRecord(Connection& connection, std::string_view code) {
  const std::optional<std::int64_t> row = findPersonByCode(connection, code);
  return row ? std::optional(loadParticipantRecord(connection, *row)) : std::nullopt;
}

std::string unusedCodeLike(Connection& connection, std::string code) {
  while (hasParticipant(connection, code)) {
    code += " (restored)";
  }
  return code;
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

void changeCode(Connection& connection, std::int64_t participantRow, const std::string& code) {
  if (findParticipantByCode(connection, code) != participantRow) {
    checkIsFree(connection, code);
    leaveRedcapRecord(connection, participantRow, connection);
    rememberFormerCode(connection, participantRow);
    connection.run("UPDATE participants SET code = ? WHERE id = ?", composed(code), participantRow);
    avoidFormerRedcapNumbers(connection, participantRow);
  }
}

void writeParticipant(Connection& connection, ParticipantRecord& record) {
  if (record.uuid.empty()) {
    record.code = composed(record.code);
    checkIsFree(connection, record.code);
    record.uuid = randomUuid();
    connection.run("INSERT INTO participants (uuid, code) VALUES (?, ?)", record.uuid, record.code);
  }
  const Demographics& known = record.demographics;
  connection.run(
      "UPDATE participants SET sex = ?, education_years = ?, handedness = ?, language = ?, "
      "study_group = ? WHERE uuid = ?",
      known.sex, known.educationYears, known.handedness, known.language, composed(known.group), record.uuid);
  if (!record.identity.isSealed) {
    const std::int64_t row = findParticipant(connection, record.uuid).value_or(0);
    setAgesFrom(connection, row, record.identity.birthDate, birthDateOf(connection, row));
    writeIdentity(connection, record.uuid, textToStore(connection, identityJson(record.identity)));
  } else if (!identityJson(record.identity).empty()) {
    throw Error(Cause::Sealed, "the name and birth date of {} are encrypted", inQuotes(record.code))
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
