#include "store/session_reading.h"

#include <map>

#include "platform/unicode.h"
#include "protocol/protocol_json.h"
#include "session/session_json.h"
#include "store/event_columns.h"

namespace towerlab {

std::vector<SessionEntry> listSessions(Connection& connection, const SessionFilter& filter) {
  if (filter.participant && !hasParticipant(connection, *filter.participant)) {
    throw Error("no participant has the code {}", inQuotes(*filter.participant));
  }
  constexpr std::string_view sql =
      "SELECT s.id, s.participant_id, s.try_out FROM sessions s JOIN participants p ON p.id = "
      "s.participant_id "
      "{} ORDER BY s.ordered_at_ms, s.id";
  Statement& rows = filter.participant ? connection.query(fmt::format(sql, "WHERE p.code = ?"),
                                                          composed(*filter.participant))
                                       : connection.query(fmt::format(sql, ""));
  std::vector<SessionEntry> entries;
  std::map<std::int64_t, int> visits;
  while (rows.next()) {
    if (rows.integer(2) == 0) {
      entries.push_back({rows.integer(0).value(), ++visits[rows.integer(1).value()]});
    } else if (filter.withTryOuts) {
      entries.push_back({rows.integer(0).value()});
    }
  }
  return entries;
}

bool hasParticipant(Connection& connection, std::string_view code) {
  return connection.integer("SELECT id FROM participants WHERE code = ?", composed(code)).has_value();
}

std::optional<std::int64_t> findParticipant(Connection& connection, std::string_view uuid) {
  return connection.integer(
      "SELECT id FROM participants WHERE uuid = ? UNION ALL "
      "SELECT participant_id FROM participant_aliases WHERE uuid = ?",
      uuid, uuid);
}

bool hasImportLike(Connection& connection, const Session& session) {
  return connection
      .integer(
          "SELECT 1 FROM sessions s JOIN participants p ON p.id = s.participant_id WHERE p.code = ? AND "
          "source = 'imported' AND label IS ? AND (label IS NOT NULL OR date IS ?)",
          session.participant.code, session.label, session.date)
      .has_value();
}

std::optional<std::int64_t> findSession(Connection& connection, std::string_view uuid) {
  return connection.integer("SELECT id FROM sessions WHERE uuid = ?", uuid);
}

std::vector<std::int64_t> resumableSessions(Connection& connection) {
  constexpr std::string_view sql = R"(
      SELECT id FROM sessions s WHERE source = 'live' AND NOT try_out
      AND (SELECT kind FROM events WHERE session_id = s.id ORDER BY sequence DESC LIMIT 1) IS NOT ?
      AND NOT EXISTS (
        SELECT 1 FROM sessions later JOIN events ON session_id = later.id AND kind = ?
        WHERE participant_id = s.participant_id AND later.id > s.id AND source = 'live' AND NOT try_out)
      ORDER BY id DESC)";
  std::vector<std::int64_t> resumable;
  for (Statement& rows = connection.query(sql, static_cast<std::int64_t>(EventKind::SessionEnd),
                                          static_cast<std::int64_t>(EventKind::Onset));
       rows.next();) {
    resumable.push_back(rows.integer(0).value());
  }
  return resumable;
}

Session loadSessionWithoutEvents(Connection& connection, std::int64_t row) {
  Statement& found = connection.query(
      "SELECT s.uuid, p.uuid, p.code, r.document, source, label, date, ordered_at_ms, seed, try_out, "
      "station, "
      "examiner, age_years, conditions, version FROM sessions s JOIN participants p ON p.id = "
      "s.participant_id "
      "JOIN protocols r ON r.id = s.protocol_id WHERE s.id = ?",
      row);
  if (!found.next()) {
    throw Error("the session in row {} has lost its participant or its protocol", row);
  }
  const std::string document = found.text(3);
  Session session{
      .uuid = found.text(0),
      .participant = {found.text(1), found.text(2)},
      .protocol = std::make_shared<const Protocol>(readStoredProtocol(std::string_view(document))),
      .source = parseNamed<Source>(found.text(4)),
      .label = found.text(5),
      .date = found.text(6),
      .orderedAt = Instant(Millis(found.integer(7).value())),
      .seed = static_cast<std::uint32_t>(found.integer(8).value()),
      .tryOut = found.integer(9) != 0,
      .station = found.text(10),
      .examiner = found.text(11),
      .ageYears = found.decimal(12),
      .conditions = parseConditions(found.text(13)),
      .version = found.text(14),
  };
  found.finish();
  return session;
}

Session loadSession(Connection& connection, std::int64_t row) {
  static const std::string sql =
      fmt::format("SELECT {} FROM events WHERE session_id = ? ORDER BY sequence", eventColumnList());
  Session session = loadSessionWithoutEvents(connection, row);
  for (Statement& rows = connection.query(sql, row); rows.next();) {
    session.events.push_back(readEvent(rows));
  }
  for (Statement& rows = connection.query("SELECT uuid, written_at, session_ms, body FROM notes WHERE "
                                          "session_id = ? ORDER BY session_ms, uuid",
                                          row);
       rows.next();) {
    session.notes.push_back(
        {rows.text(0), rows.text(1), std::optional<Millis>(rows.integer(2)), rows.bytes(3)});
  }
  return session;
}

}  // namespace towerlab
