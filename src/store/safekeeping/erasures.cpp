#include "store/safekeeping/erasures.h"

#include <nlohmann/json.hpp>

#include "crypto/uuid.h"
#include "platform/unicode.h"
#include "platform/wall_clock.h"
#include "protocol/json_reading.h"
#include "store/database.h"
#include "store/participants/participants.h"

namespace towerlab {

namespace {

std::string subjectOfCode(Connection& connection, const std::string& code) {
  return "code " +
         toHex(keyedDigest(pseudonymKeyOf(connection), "erased " + lookalikeKey(code).toStdString()));
}

}  // namespace

bool isCodeErased(Connection& connection, const std::string& code) {
  return connection.integer("SELECT 1 FROM erasures") &&
         isErased(connection, subjectOfCode(connection, code));
}

void markCodeErased(Connection& connection, const std::string& code) {
  markErased(connection, subjectOfCode(connection, code));
}

std::set<std::string> erasedSubjects(Connection& connection) {
  std::set<std::string> subjects;
  for (Statement& rows = connection.query("SELECT subject FROM erasures"); rows.next();) {
    subjects.insert(rows.text(0));
  }
  return subjects;
}

std::int64_t countErasures(Connection& connection) {
  return connection.integer("SELECT count(*) FROM erasures").value();
}

std::string ErasureEffect::text() const {
  return isWhole ? fmt::format("{}, with {}", inQuotes(code), plural(sessions, "session"))
                 : fmt::format("{} of {}", plural(sessions, "session"), inQuotes(code));
}

std::vector<ErasureEffect> listAffected(Connection& connection, const std::set<std::string>& subjects) {
  constexpr std::string_view sql = R"(
      WITH marked AS MATERIALIZED (SELECT value FROM json_each(?)),
      people AS (SELECT id, code, uuid IN marked OR id IN (SELECT participant_id FROM participant_aliases
                                                          WHERE uuid IN marked) AS is_marked FROM participants)
      SELECT code, is_marked,
        (SELECT count(*) FROM sessions WHERE participant_id = people.id AND (is_marked OR uuid IN marked)) AS lost
      FROM people WHERE is_marked OR lost > 0 ORDER BY code)";
  std::vector<ErasureEffect> effects;
  for (Statement& rows = connection.query(sql, Json(subjects).dump()); rows.next();) {
    effects.push_back(
        {rows.text(0), rows.integer(1) == 1, static_cast<std::size_t>(rows.integer(2).value())});
  }
  return effects;
}

bool isErased(Connection& connection, std::string_view uuid) {
  return connection.integer("SELECT 1 FROM erasures WHERE subject = ?", uuid).has_value();
}

void markErased(Connection& connection, std::string_view uuid) {
  // The same on every station, so that a union holds it once.
  connection.run("INSERT OR IGNORE INTO erasures (uuid, written_at, subject) VALUES (?, ?, ?)",
                 uuidFromContent(fmt::format("erased {}", uuid)), localIsoDate(wallClockNow()), uuid);
}

void markParticipantErased(Connection& from, std::int64_t participantRow, Connection& to) {
  for (const std::string& uuid : uuidsOf(from, participantRow)) {
    markErased(to, uuid);
  }
  for (Statement& rows = from.query("SELECT uuid FROM sessions WHERE participant_id = ?", participantRow);
       rows.next();) {
    markErased(to, rows.text(0));
  }
}

std::vector<std::string> applyErasures(Connection& connection) {
  constexpr std::string_view marked = R"(
      SELECT id FROM participants WHERE uuid IN (SELECT subject FROM erasures)
      UNION SELECT participant_id FROM participant_aliases WHERE uuid IN (SELECT subject FROM erasures)
      )";
  std::vector<std::int64_t> people;
  for (Statement& rows = connection.query(marked); rows.next();) {
    people.push_back(rows.integer(0).value());
  }
  std::vector<std::string> codes;
  for (const std::int64_t row : people) {
    codes.push_back(connection.bytes("SELECT code FROM participants WHERE id = ?", row).value());
    markParticipantErased(connection, row, connection);
    connection.run("DELETE FROM participants WHERE id = ?", row);
  }

  connection.run("DELETE FROM sessions WHERE uuid IN (SELECT subject FROM erasures)");
  connection.run("DELETE FROM protocols WHERE id NOT IN (SELECT protocol_id FROM sessions)");
  return codes;
}

}  // namespace towerlab
