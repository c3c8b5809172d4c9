#include "store/migrations.h"

#include <vector>

#include "crypto/uuid.h"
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

/// Qt's driver takes one statement at a time.
void runScript(Connection& connection, std::string_view sql) {
  constexpr std::string_view separator = ";\n\n";
  while (!sql.empty()) {
    const std::size_t end = sql.find(separator);
    connection.run(sql.substr(0, end));
    sql = end == std::string_view::npos ? "" : sql.substr(end + separator.size());
  }
}

}  // namespace

int databaseFormat() { return static_cast<int>(migrations().size()); }

int formatOf(Connection& connection) {
  try {
    const auto owner = connection.integer("PRAGMA application_id");
    const std::int64_t format = connection.integer("PRAGMA user_version").value_or(0);
    if (owner == applicationId && format > databaseFormat()) {
      throw Error("written by a newer version of towerlab (format {}; this one reads up to {})", format,
                  databaseFormat());
    }
    if (owner == applicationId && format > 0) {
      return static_cast<int>(format);
    }
    if (owner == 0 && format == 0 && connection.integer("SELECT count(*) FROM sqlite_schema") == 0) {
      return 0;
    }
  } catch (const SqlError& error) {
    if (!error.isNotADatabase()) {
      throw;
    }
  }
  throw Error("not a towerlab database");
}

void migrate(Connection& connection) {
  const int format = formatOf(connection);
  if (format == databaseFormat()) {
    return;
  }
  Transaction transaction(connection);
  const std::vector<Migration> all = migrations();
  for (const Migration& migration : std::span(all).subspan(format)) {
    within(migration.name, [&] { runScript(connection, migration.sql); });
  }
  connection.run("INSERT OR IGNORE INTO station (id, uuid) VALUES (1, ?)", randomUuid());
  connection.run("UPDATE station SET pseudonym_key = ? WHERE pseudonym_key IS NULL",
                 Blob{newKeyPair().secretKey});
  if (format < 4) {
    numberEarlierSessions(connection);
    refreshAllAges(connection);
  }
  connection.run(fmt::format("PRAGMA application_id = {}", applicationId));
  connection.run(fmt::format("PRAGMA user_version = {}", databaseFormat()));
  transaction.commit();
}

}  // namespace towerlab
