#include "operations/sessions/rescue_file.h"

#include <nlohmann/json.hpp>

#include <QDir>

#include "exchange/exports/formats/json_export.h"
#include "exchange/io/text_file.h"
#include "platform/paths.h"
#include "session/session_json.h"
#include "store/database.h"
#include "store/safekeeping/erasures.h"
#include "store/safekeeping/sealed_text.h"
#include "store/sessions/session_reading.h"

namespace towerlab {
namespace {

constexpr std::string_view rescuePrefix = "towerlab-rescued-";

/// A backup has the same UUID as its database, so only the path tells the two apart.
std::string markOf(const std::string& databasePath) {
  const QString path = QFileInfo(QString::fromStdString(databasePath)).canonicalFilePath();
  return fmt::format(".{:.8}", toHex(digestOf(path.toStdString())));
}

/// Of any database.
std::vector<RescueFile> findRescueFiles(const std::string& databasePath) {
  std::vector<RescueFile> files;
  const QStringList pattern(QString::fromStdString(fmt::format("{}*.json", rescuePrefix)));
  QStringList folders;
  std::ranges::transform(rescueFolders(), std::back_inserter(folders), &QString::fromStdString);
  folders.removeDuplicates();
  for (const QString& folder : folders) {
    for (const QFileInfo& file : QDir(folder).entryInfoList(pattern, QDir::Files | QDir::Readable)) {
      // A file that names no database belongs to whichever has its session.
      const std::string mark = file.completeBaseName().mid(file.baseName().size()).toStdString();
      files.push_back({file.filePath().toStdString(),
                       file.baseName().toStdString().substr(rescuePrefix.size()),
                       mark.empty() || mark == markOf(databasePath)});
    }
  }
  return files;
}

void writeSessionTo(const std::string& path, const Session& session) {
  writeFile(path,
            [&](const TextSink& sink) { writeJsonSessions(sourceOf(score(session, std::nullopt)), sink); });
}

bool concerns(Connection& connection, const RescueFile& file) {
  const std::optional<std::int64_t> row = findSession(connection, file.sessionUuid);
  if (file.isOwn == row.has_value()) {
    return file.isOwn;
  }
  try {
    const Session rescued = readRescueFile(file);
    // Either the database has lost the session since, or the file was written for another copy of it.
    if (!row) {
      return rescued.station == stationOf(connection) && !isErased(connection, rescued.uuid);
    }
    const Session stored = loadSession(connection, *row);
    return rescued.events.size() > stored.events.size() || rescued.notes.size() > stored.notes.size();
  } catch (const Error&) {
    return row.has_value();
  }
}

void sealRescueFile(const RescueFile& file, const Keyring& keys, const WrappedKey& key) {
  Session session = readRescueFile(file);
  for (Note& note : session.notes) {
    for (const KeyPair& pair : keys) {
      if (std::optional<std::string> text = unseal(note.sealed, pair)) {
        note.text = std::move(*text);
        note.sealed.clear();
      }
    }
  }
  sealNotes(session.notes, key);
  for (VariableValue& value : session.variables) {
    for (const KeyPair& pair : keys) {
      if (std::optional<std::string> text = unseal(value.sealed, pair)) {
        value = {value.name, value.owner, value.type, std::move(*text), false, value.writtenAtMs};
      }
    }
  }
  sealValues(session.variables, key);
  // The database has them.
  session.invalidations.clear();
  session.corrections.clear();

  writeSessionTo(file.path, session);
}

}  // namespace

std::vector<RescueFile> rescueFilesOf(Connection& connection) {
  std::vector<RescueFile> files = findRescueFiles(connection.access().path);
  std::erase_if(files, [&](const RescueFile& file) { return !concerns(connection, file); });
  return files;
}

Session readRescueFile(const RescueFile& file) {
  constexpr std::int64_t maxRescueMegabytes = 256;
  return within(file.path, [&] {
    const Json document = parseJson(readTextFile(file.path, maxRescueMegabytes));
    const Json& sessions = ObjectReader(document).required("sessions", asList);
    if (sessions.size() != 1) {
      throw Error("it must hold one session");
    }
    return sessionFromJson(sessions.front());
  });
}

std::string describeRescueFile(const RescueFile& file) {
  return file.isOwn
             ? fmt::format(
                   "the rescue file {} waits to be imported; towerlab does that as it opens, and so does "
                   "`import`",
                   file.path)
             : fmt::format(
                   "the rescue file {} has more of a session than this database, but was written for a copy "
                   "at another path; if this is the one in use, import it",
                   file.path);
}

std::string writeRescueFile(const Session& session, const std::string& databasePath) {
  for (const std::string& folder : rescueFolders()) {
    std::string path =
        fmt::format("{}/{}{}{}.json", folder, rescuePrefix, session.uuid, markOf(databasePath));
    try {
      writeSessionTo(path, session);
      return path;
    } catch (const std::exception&) {
      continue;  // the next folder may be on another disk
    }
  }
  return "";
}

std::vector<std::string> purgeRescueFiles(Connection& connection) {
  std::vector<std::string> warnings;
  const std::optional<SealingKey> key = ownSealingKey(connection);
  for (const RescueFile& file : findRescueFiles(connection.access().path)) {
    try {
      if (isErased(connection, file.sessionUuid)) {
        if (!QFile::remove(QString::fromStdString(file.path))) {
          warnings.push_back(fmt::format("{} has an erased session, and could not be deleted", file.path));
        }
      } else if (key && file.isOwn && concerns(connection, file)) {
        sealRescueFile(file, connection.access().keys, *key);
      }
    } catch (const Error& error) {
      warnings.push_back(fmt::format("a rescue file could not be encrypted ({})", error.what()));
    }
  }
  return warnings;
}

}  // namespace towerlab
