#include "store/damage.h"

#include <QDateTime>
#include <QFileInfo>

#include <mutex>
#include <set>

#include "store/database.h"
#include "store/migrations.h"

namespace towerlab {
namespace {

/// The files that were last seen intact, as they then were.
class IntactFiles {
 public:
  static IntactFiles& known() {
    static IntactFiles files;
    return files;
  }
  static QString stampOf(const std::string& path) {
    const QFileInfo file(QString::fromStdString(path));
    return QString("%1 %2 %3")
        .arg(file.size())
        .arg(file.lastModified().toMSecsSinceEpoch())
        .arg(QFileInfo(file.filePath() + "-wal").size());
  }

  void put(const std::string& path, const QString& stamp) {
    const std::scoped_lock lock(mutex_);
    stamps_[path] = stamp;
  }
  bool has(const std::string& path, const QString& stamp) {
    const std::scoped_lock lock(mutex_);
    return stamps_[path] == stamp;
  }

 private:
  std::mutex mutex_;
  std::map<std::string, QString> stamps_;
};

/// Returns false if it met damage.
bool gatherRows(Connection& connection, const std::string& sql, std::set<std::int64_t>& found) {
  try {
    for (Statement& rows = connection.query(sql); rows.next();) {
      found.insert(rows.integer(0).value());
    }
    return true;
  } catch (const Error& error) {
    error.rethrowUnless({Cause::DamagedDatabase, Cause::NotADatabase});
    return false;
  }
}

}  // namespace

std::vector<std::string> structuralFaults(Connection& connection) {
  std::vector<std::string> faults;
  try {
    for (Statement& rows = connection.query("PRAGMA integrity_check(10)"); rows.next();) {
      if (const QString line = QString::fromStdString(rows.text(0)); line != "ok") {
        faults.push_back(line.section("***\n", -1).section('\n', 0, 0).toStdString());
      }
    }
  } catch (const Error& error) {
    error.rethrowUnless({Cause::DamagedDatabase, Cause::NotADatabase});
    faults.emplace_back(error.what());
  }
  return faults;
}

std::string damageOf(const std::string& path) {
  const QString stamp = IntactFiles::stampOf(path);
  if (!hasDatabase(path) || IntactFiles::known().has(path, stamp)) {
    return {};
  }
  Connection connection(path, readingMode(path));
  if (const std::vector<std::string> faults = structuralFaults(connection); !faults.empty()) {
    return faults.front();
  }
  formatOf(connection);
  IntactFiles::known().put(path, stamp);
  return {};
}

IntegrityGuard::IntegrityGuard(std::string path) : path_(std::move(path)) {
  if (const std::string damage = damageOf(path_); !damage.empty()) {
    throw Error(Cause::DamagedDatabase, "it is damaged ({}), so nothing was written to it", damage)
        .offering(Option::Recover, "rebuilds it");
  }
}

IntegrityGuard::~IntegrityGuard() { IntactFiles::known().put(path_, IntactFiles::stampOf(path_)); }

void standInForLostParticipants(Connection& connection) {
  const auto succeeds = [&](const std::string& sql, auto... values) {
    return runDespiteDamage(connection, sql, values...);
  };
  if (succeeds("SELECT sum(length(identity)), count(sex) FROM participants NOT INDEXED") ||
      !succeeds("PRAGMA temp_store = MEMORY") ||
      !succeeds("CREATE TEMP TABLE stand_ins AS SELECT * FROM participants LIMIT 0")) {
    return;
  }
  for (const std::int64_t row : reachableRows(connection, "participants")) {
    succeeds("INSERT INTO stand_ins SELECT * FROM participants WHERE id = ?", row);
  }
  succeeds(R"(INSERT INTO stand_ins (id, uuid, code) WITH
      u AS MATERIALIZED (SELECT id, uuid FROM participants INDEXED BY sqlite_autoindex_participants_1 ORDER BY uuid),
      c AS MATERIALIZED (SELECT id, code FROM participants INDEXED BY sqlite_autoindex_participants_2 ORDER BY code)
      SELECT id, uuid, code FROM u JOIN c USING (id) WHERE id NOT IN (SELECT id FROM stand_ins))");
  connection.run(
      "CREATE TEMP TABLE participants (id INTEGER PRIMARY KEY, uuid, code, sex, education_years, handedness, "
      "language, study_group, identity, sealing_key_id)");
  connection.run("INSERT OR IGNORE INTO temp.participants SELECT * FROM stand_ins");
}

std::map<std::string, std::int64_t> orphanedRows(Connection& connection) {
  std::map<std::string, std::int64_t> counts;
  for (Statement& rows =
           connection.query(R"(SELECT "table", count(*) FROM pragma_foreign_key_check GROUP BY 1)");
       rows.next();) {
    counts[rows.text(0)] = rows.integer(1).value();
  }
  return counts;
}

std::vector<std::int64_t> reachableRows(Connection& connection, std::string_view table) {
  constexpr std::int64_t widestGap = 200'000;
  const std::string scan = fmt::format("SELECT rowid FROM {} NOT INDEXED ORDER BY rowid", table);
  std::set<std::int64_t> rows;
  if (!gatherRows(connection, scan, rows)) {
    std::set<std::int64_t> last;
    gatherRows(connection, scan + " DESC", last);
    const std::int64_t from = rows.empty() ? 0 : std::max<std::int64_t>(*rows.rbegin(), 0);
    // One step past a damaged end, so that the loss is seen.
    for (std::int64_t step = 1;
         step <= (last.empty() ? 1 : std::min(std::max<std::int64_t>(*last.begin(), 0) - from, widestGap));
         ++step) {
      rows.insert(from + step);
    }
    rows.merge(last);
  }
  return {rows.begin(), rows.end()};
}

}  // namespace towerlab
