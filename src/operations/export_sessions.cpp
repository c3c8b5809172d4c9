#include "operations/export_sessions.h"

#include <QFileInfo>
#include <QRegularExpression>

#include "store/database.h"

namespace towerlab {
namespace {

/// The code as far as any file system takes it, then the day and enough of the UUID to tell sessions apart.
std::string fileStem(const Session& session) {
  static const QRegularExpression unsafe(R"([^\p{L}\p{N}]+)");
  const QString code = QString::fromStdString(session.participant.code).left(40).replace(unsafe, "_");
  return fmt::format("{}_{:.10}_{:.8}", code.toStdString(), session.date, session.uuid);
}

QString realPath(const std::string& path) {
  return QFileInfo(QString::fromStdString(path)).canonicalFilePath();
}

}  // namespace

std::size_t exportSessions(const ExportRequest& request, const TextSink& sink) {
  const std::string& path = request.databasePath;
  DatabaseReader database = within(path, [&] { return DatabaseReader(path); });
  const auto entries = within(path, [&] { return listSessions(database.connection(), request.filter); });
  std::size_t notesLeftOut = 0;
  const SessionFeed feed = [&](const SessionVisitor& visit) {
    for (const SessionEntry& entry : entries) {
      ScoredSession scored =
          within(path, [&] { return score(loadSession(database.connection(), entry.row), entry.visit); });
      if (entry.row == database.runningSession()) {
        scored.analysis.status = Status::Running;
      }
      if (!request.withNotes) {
        notesLeftOut += std::exchange(scored.session.notes, {}).size();
      }
      visit(scored);
    }
  };
  writeExport(request.format, request.table, feed, sink);
  return request.format == ExportFormat::Json && !request.table ? notesLeftOut : 0;
}

std::size_t exportSessionsToFile(const ExportRequest& request, const std::string& path) {
  const QString database = realPath(request.databasePath);
  for (const char* suffix : {"", "-wal", "-shm"}) {
    if (!database.isEmpty() && realPath(path) == database + suffix) {
      throw Error("{}: that is the database itself; export to another file", path);
    }
  }
  std::size_t notesLeftOut = 0;
  writeFile(path, [&](const TextSink& sink) { notesLeftOut = exportSessions(request, sink); });
  return notesLeftOut;
}

std::vector<std::string> exportSessionToFolder(const ScoredSession& scored, const std::string& folder) {
  const SessionFeed feed = [&](const SessionVisitor& visit) { visit(scored); };
  std::vector<std::string> names;
  const auto write = [&](ExportFormat format, std::optional<Table> table) {
    names.push_back(fmt::format("{}{}{}.{}", fileStem(scored.session), table ? "_" : "",
                                table ? nameOf(*table) : "", nameOf(format)));
    writeFile(folder + "/" + names.back(),
              [&](const TextSink& sink) { writeExport(format, table, feed, sink); });
  };
  for (const Table table : allTables) {
    write(ExportFormat::Csv, table);
  }
  write(ExportFormat::Json, std::nullopt);
  return names;
}

}  // namespace towerlab
