#include "store/safekeeping/audit.h"

#include <nlohmann/json.hpp>

#include <QDateTime>
#include <QDir>
#include <QSaveFile>

#include <ranges>
#include <set>

#include "crypto/uuid.h"
#include "platform/process.h"
#include "platform/wall_clock.h"
#include "protocol/json_reading.h"
#include "store/database.h"
#include "store/database_files.h"

namespace towerlab {
namespace {

QDir waitingRoomOf(const DatabaseAccess& access) {
  return {QString::fromStdString(realPathOf(access.path) + ".audit")};
}

AuditEntry entryNow(const std::string& author, std::string_view action, std::string_view subject,
                    std::int64_t amount) {
  return {randomUuid(),
          localIsoDate(wallClockNow()),
          "",
          author.empty() ? userName() : fmt::format("{} ({})", author, userName()),
          std::string(action),
          std::string(subject),
          amount};
}

void insertAuditEntry(Connection& connection, const AuditEntry& entry) {
  connection.run(
      "INSERT OR IGNORE INTO audit (uuid, written_at, station, author, action, subject, amount) SELECT ?, ?, "
      "coalesce(?, uuid), ?, ?, ?, ? FROM station",
      entry.uuid, entry.writtenAt, entry.station, entry.author, entry.action, entry.subject, entry.amount);
}

/// Each lies in a file named by its UUID.
std::vector<AuditEntry> waitingEntries(Connection& connection) {
  std::vector<AuditEntry> entries;
  for (const QFileInfo& name : waitingRoomOf(connection.access())
                                   .entryInfoList({"*.json"}, QDir::Files, QDir::Time | QDir::Reversed)) {
    QFile file(name.filePath());
    const Json json =
        Json::parse(file.open(QFile::ReadOnly) ? file.read(1 << 16).toStdString() : "", nullptr, false);
    try {
      entries.push_back({name.baseName().toStdString(), json.at("written_at"), stationOf(connection),
                         json.at("author"), json.at("action"), json.at("subject"), json.at("amount")});
    } catch (const Json::exception&) {
      continue;  // a stray file must not keep anyone from being tested
    }
  }
  return entries;
}

}  // namespace

void writeAuditEntry(Connection& connection, std::string_view action, std::string_view subject,
                     std::int64_t amount, const std::string& examiner) {
  const std::string& author = connection.access().author;
  insertAuditEntry(connection, entryNow(author.empty() ? examiner : author, action, subject, amount));
}

void leaveAuditEntry(const DatabaseAccess& access, std::string_view action, std::string_view subject,
                     std::int64_t amount) {
  const AuditEntry entry = entryNow(access.author, action, subject, amount);
  const Json json{{"written_at", entry.writtenAt},
                  {"author", entry.author},
                  {"action", entry.action},
                  {"subject", entry.subject},
                  {"amount", amount}};
  const QDir folder = waitingRoomOf(access);
  folder.mkpath(folder.absolutePath());
  // An archive on a read-only disk can still be exported.
  if (QSaveFile file(folder.filePath(QString::fromStdString(entry.uuid + ".json")));
      file.open(QFile::WriteOnly)) {
    file.write(QByteArray::fromStdString(json.dump(-1, ' ', false, Json::error_handler_t::replace)));
    file.commit();
  }
}

void collectAuditEntries(Connection& connection) {
  const std::vector<AuditEntry> entries = waitingEntries(connection);
  if (entries.empty()) {
    return;
  }
  Transaction transaction(connection);
  for (const AuditEntry& entry : entries) {
    insertAuditEntry(connection, entry);
  }
  transaction.commit();
  QDir folder = waitingRoomOf(connection.access());
  for (const AuditEntry& entry : entries) {
    folder.remove(QString::fromStdString(entry.uuid + ".json"));
  }
  folder.rmdir(folder.absolutePath());
}

void copyWaitingAuditEntries(Connection& from, Connection& to) {
  for (const AuditEntry& entry : waitingEntries(from)) {
    insertAuditEntry(to, entry);
  }
}

std::vector<AuditEntry> readAuditTrail(Connection& connection) {
  std::vector<AuditEntry> entries;
  std::set<std::string> stored;
  for (Statement& rows = connection.query(
           "SELECT uuid, written_at, station, author, action, subject, amount FROM audit ORDER BY rowid");
       rows.next();) {
    entries.push_back({rows.text(0), rows.text(1), rows.text(2), rows.text(3), rows.text(4), rows.text(5),
                       rows.integer(6).value_or(0)});
    stored.insert(rows.text(0));
  }
  std::ranges::copy_if(waitingEntries(connection), std::back_inserter(entries),
                       [&](const AuditEntry& entry) { return !stored.contains(entry.uuid); });
  std::multimap<qint64, AuditEntry> byTime;
  for (AuditEntry& entry : entries) {
    entry.code = connection
                     .bytes(
                         "SELECT code FROM participants WHERE id IN (SELECT id FROM participants WHERE uuid "
                         "= ? UNION ALL "
                         "SELECT participant_id FROM sessions WHERE uuid = ? UNION ALL SELECT participant_id "
                         "FROM participant_aliases WHERE uuid = ?)",
                         entry.subject, entry.subject, entry.subject)
                     .value_or("");
    const qint64 when =
        QDateTime::fromString(QString::fromStdString(entry.writtenAt), Qt::ISODate).toMSecsSinceEpoch();
    byTime.emplace(when, std::move(entry));
  }
  std::ranges::move(byTime | std::views::values, entries.rbegin());
  return entries;
}

}  // namespace towerlab
