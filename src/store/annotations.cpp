#include "store/annotations.h"

namespace towerlab {

using Number = std::optional<std::int64_t>;

std::vector<Note> loadNotes(Connection& connection, std::int64_t sessionRow) {
  std::vector<Note> notes;
  for (Statement& rows =
           connection.query("SELECT uuid, written_at, session_ms, body FROM notes WHERE session_id = ? ORDER "
                            "BY session_ms NULLS LAST, unixepoch(written_at), rowid",
                            sessionRow);
       rows.next();) {
    notes.push_back({rows.text(0), rows.text(1), std::optional<Millis>(rows.integer(2)), rows.bytes(3)});
  }
  return notes;
}

std::vector<Invalidation> loadInvalidations(Connection& connection, std::int64_t sessionRow) {
  std::vector<Invalidation> entries;
  for (Statement& rows =
           connection.query("SELECT uuid, written_at, block, trial, reason, withdraws FROM invalidations "
                            "WHERE session_id = ? ORDER BY unixepoch(written_at), rowid",
                            sessionRow);
       rows.next();) {
    Invalidation entry{
        .uuid = rows.text(0), .writtenAt = rows.text(1), .reason = rows.bytes(4), .withdraws = rows.text(5)};
    if (const Number block = rows.integer(2)) {
      entry.trial = {static_cast<int>(*block), static_cast<int>(rows.integer(3).value_or(0))};
    }
    entries.push_back(std::move(entry));
  }
  return entries;
}

void addNotes(Connection& connection, std::int64_t sessionRow, std::span<const Note> notes) {
  for (const Note& note : notes) {
    connection.run(
        "INSERT INTO notes (uuid, session_id, written_at, session_ms, body) VALUES (?, ?, ?, ?, "
        "CAST(coalesce(?, '') AS BLOB)) ON CONFLICT (uuid) DO NOTHING",
        note.uuid, sessionRow, note.writtenAt,
        note.sessionTime ? Number(note.sessionTime->count()) : Number(), note.text);
  }
}

void addInvalidations(Connection& connection, std::int64_t sessionRow,
                      std::span<const Invalidation> entries) {
  for (const Invalidation& entry : entries) {
    // An export without notes has no reasons; a later one may bring them.
    connection.run(
        "INSERT INTO invalidations (uuid, session_id, block, trial, written_at, reason, withdraws) VALUES "
        "(?, ?, ?, ?, ?, CAST(coalesce(?, '') AS BLOB), ?) "
        "ON CONFLICT (uuid) DO UPDATE SET reason = excluded.reason WHERE length(reason) = 0",
        entry.uuid, sessionRow, entry.trial ? Number(entry.trial->block) : Number(),
        entry.trial ? Number(entry.trial->trial) : Number(), entry.writtenAt, entry.reason, entry.withdraws);
    connection.run("DELETE FROM cached_scores WHERE session_id = ?", sessionRow);
  }
}

}  // namespace towerlab
