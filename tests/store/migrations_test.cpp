#include <nlohmann/json.hpp>

#include "store/database.h"
#include "store/sessions/redcap_numbers.h"
#include "support/stations.h"

namespace towerlab::test {
namespace {

using Migrations = Stations;

std::vector<std::string> textsOf(Connection& connection, const std::string& sql) {
  std::vector<std::string> texts;
  for (Statement& rows = connection.query(sql); rows.next();) {
    texts.push_back(rows.text(0));
  }
  return texts;
}

TEST_F(Migrations, AReaderSeesWhatAnUpgradeWouldGiveAndChangesNothing) {
  for (const std::string name : {"format-1.db", "format-3.db", "format-4.db", "format-6.db"}) {
    const std::string bytes = read(SOURCE_DIR "/tests/frozen/" + name);
    DatabaseWriter upgraded(write("upgraded-" + name, bytes));
    DatabaseReader old(write(name, bytes));
    numberTemporaryCopy(old.connection());
    // An upgrade draws the key at random, and stores ages that a reader works out.
    const std::vector<std::string> queries = textsOf(upgraded.connection(), R"(
        SELECT format('SELECT quote(%s) FROM %s ORDER BY 1', c.name, t.name)
        FROM sqlite_schema t, pragma_table_info(t.name) c
        WHERE t.type = 'table' AND t.name NOT GLOB 'sqlite_*' AND c.name NOT IN ('pseudonym_key', 'age_years'))");
    EXPECT_GT(queries.size(), 100U);
    for (const std::string& query : queries) {
      EXPECT_EQ(textsOf(old.connection(), query), textsOf(upgraded.connection(), query)) << name << query;
    }
    EXPECT_EQ(read(name), bytes);
  }
}

TEST_F(Migrations, AFrozenStudyOpensWhole) {
  using nlohmann::json;
  const std::string frozen = SOURCE_DIR "/tests/frozen/";
  write("six.db", read(frozen + "format-6.db"));
  output({"import", "--db", "json.db", frozen + "format-6.json"});
  const auto unlocked = [&](std::vector<std::string> command) {
    command.insert(command.end(), {"--unlock"});
    const ProgramResult result = typed("frozen passphrase", command);
    EXPECT_EQ(result.status, 0) << result.err;
    return result.out;
  };
  for (const char* database : {"six.db", "json.db"}) {
    const json now = json::parse(unlocked({"export", "--db", database, "--format", "json", "--with-notes"}));
    for (const json& difference : json::diff(json::parse(read(frozen + "format-6.json")), now)) {
      const std::string place = difference["path"];
      EXPECT_TRUE((difference["op"] == "add" && place.find("/scores/") != std::string::npos) ||
                  place.ends_with("scorer_version"))
          << database << difference;
    }
    unlocked({"verify", "--db", database});
  }
  EXPECT_THAT(unlocked({"export", "--db", "six.db", "--table", "identities"}),
              HasSubstr("007,Simulated person,,1960-01-01"));
  const json norms = json::parse(read(frozen + "norms-2-published.json"));
  EXPECT_EQ(json::parse(output({"norms", "show", "--db", "six.db", "Made-up table"})), norms);
  EXPECT_EQ(json::parse(output({"norms", "show", frozen + "norms-2-published.json"})), norms);
}

TEST_F(Migrations, FrozenProtocolsAreReadWhole) {
  for (const std::string name : {"protocol-1.json", "protocol-2.json"}) {
    const std::string file = SOURCE_DIR "/tests/frozen/" + name;
    EXPECT_EQ(nlohmann::json::parse(output({"protocol", "show", file})), nlohmann::json::parse(read(file)));
    output({"simulate", "--db", name + ".db", "--protocol", file, "--participants", "1"});
  }
}

TEST_F(Migrations, AReaderOfThePresentFormatNumbersNothing) {
  addPerson("ward.db", "p");
  sql("ward.db", "DELETE FROM redcap_instances; DELETE FROM redcap_records");
  output({"merge", "--db", "study.db", "ward.db"});
  EXPECT_THAT(exported("sessions")["participant"], ElementsAre("p"));
}

}  // namespace
}  // namespace towerlab::test
