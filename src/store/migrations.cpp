#include "store/migrations.h"

#include <QRegularExpression>

#include <set>
#include <vector>

#include "crypto/uuid.h"
#include "store/damage.h"
#include "store/participants/ages.h"
#include "store/sessions/redcap_numbers.h"

namespace towerlab {
namespace {

/// "TWRL"
constexpr std::int64_t applicationId = 0x5457524C;

struct Migration {
  std::string_view name;
  std::string_view sql;
};

std::vector<Migration> migrations() {
  return {
#include "migrations.inc"
  };
}

/// Those that an upgrade from `format` runs. Qt's driver takes one at a time.
std::vector<std::string> statementsSince(int format) {
  static const QRegularExpression comment("^--.*\n+", QRegularExpression::MultilineOption);
  const std::vector<Migration> all = migrations();
  std::vector<std::string> statements;
  for (const Migration& migration : std::span(all).subspan(format)) {
    for (QString statement : QString::fromUtf8(migration.sql).split(";\n\n")) {
      statements.push_back(statement.remove(comment).toStdString());
    }
  }
  return statements;
}

/// Before format 3, the station's own key was simply the first.
constexpr std::string_view ownKeyNaming =
    "UPDATE station SET sealing_key_id = (SELECT min(id) FROM sealing_keys)";

}  // namespace

int databaseFormat() { return static_cast<int>(migrations().size()); }

int formatOf(Connection& connection) {
  try {
    const auto owner = connection.integer("PRAGMA application_id");
    const std::int64_t format = connection.integer("PRAGMA user_version").value_or(0);
    if (owner == applicationId && format > databaseFormat()) {
      throw Error(Cause::ForeignFile,
                  "written by a newer version of towerlab (format {}; this one reads up to {})", format,
                  databaseFormat());
    }
    if (owner == applicationId && format > 0) {
      return static_cast<int>(format);
    }
    if (owner == 0 && format == 0 && connection.integer("SELECT count(*) FROM sqlite_schema") == 0) {
      return 0;
    }
  } catch (const Error& error) {
    error.rethrowUnless({Cause::NotADatabase});
  }
  throw Error(Cause::ForeignFile, "not a towerlab database");
}

void migrate(Connection& connection) {
  const int format = formatOf(connection);
  if (format == databaseFormat()) {
    return;
  }
  Transaction transaction(connection);
  for (const std::string& statement : statementsSince(format)) {
    within("upgrading it", [&] { connection.run(statement); });
  }
  connection.run("INSERT OR IGNORE INTO station (id, uuid) VALUES (1, ?)", randomUuid());
  connection.run("UPDATE station SET pseudonym_key = ? WHERE pseudonym_key IS NULL",
                 Blob{newKeyPair().secretKey});
  if (format < 3) {
    connection.run(ownKeyNaming);
  }
  if (format < 4) {
    numberAllSessions(connection);
    refreshAllAges(connection);
  }
  connection.run(fmt::format("PRAGMA application_id = {}", applicationId));
  connection.run(fmt::format("PRAGMA user_version = {}", databaseFormat()));
  transaction.commit();
}

void migrateTemporaryCopy(Connection& connection) {
  static const QRegularExpression change(R"(^(CREATE TABLE|CREATE INDEX \w+ ON|ALTER TABLE) (\w+) (?!DROP))");
  const int format = formatOf(connection);
  if (format == 0) {
    throw Error(Cause::ForeignFile, "not a towerlab database: it is empty");
  }
  std::set<QString> copied;
  for (const std::string& statement : statementsSince(format)) {
    // Reading needs no trigger, nor an index on an original, and does not mind a column that is to be
    // dropped.
    QString text = QString::fromStdString(statement);
    const QRegularExpressionMatch found = change.match(text);
    const QString table = found.captured(2);
    if (found.captured(1) == "CREATE TABLE") {
      copied.insert(table);
      text.replace(0, found.capturedLength(1), "CREATE TEMP TABLE");
    } else if (found.captured(1) == "ALTER TABLE" && !copied.contains(table) &&
               runDespiteDamage(connection,
                                fmt::format("CREATE TEMP TABLE {0} AS SELECT * FROM main.{0} LIMIT 0",
                                            table.toStdString()))) {
      copied.insert(table);
      runDespiteDamage(connection,
                       fmt::format("INSERT INTO temp.{0} SELECT * FROM main.{0}", table.toStdString()));
    }
    if (copied.contains(table)) {
      connection.run(text.toStdString());
    }
  }
  if (format < 3) {
    runDespiteDamage(connection, ownKeyNaming);
  }
}

}  // namespace towerlab
