#include "support/stations.h"

namespace towerlab::test {
namespace {

using MergedColumns = Stations;

TEST_F(MergedColumns, ANewOneOfAPlainTableIsCarriedUnasked) {
  identify("ward.db", "p", addPerson("ward.db", "p"));
  addPerson("study.db", "q");
  for (const char* database : {"ward.db", "study.db"}) {
    sql(database, "ALTER TABLE notes ADD COLUMN extra TEXT; UPDATE notes SET extra = 'kept'");
  }
  output({"merge", "--db", "study.db", "ward.db"});
  EXPECT_EQ(run(SQLITE3_PROGRAM, {"study.db", "SELECT extra FROM notes"}).out, "kept\n");
}

/// People and sessions go through their structs, so a column that is added there must be added here.
TEST_F(MergedColumns, EveryOneOfAPersonAndASessionIsCarried) {
  identify("ward.db", "p", addPerson("ward.db", "p"));
  sql("ward.db",
      "UPDATE participants SET sex = 'female', education_years = 9, handedness = 'left', language = 'de', "
      "study_group = 'a'; UPDATE sessions SET examiner = 'ward'");
  sealUnder("ward.db", passphrase);
  output({"merge", "--db", "study.db", "ward.db"});
  for (const std::string table : {"participants", "sessions"}) {
    const auto rowIn = [&](const char* database) {
      return run(SQLITE3_PROGRAM, {"-quote", database, "SELECT * FROM " + table}).out;
    };
    EXPECT_THAT(rowIn("ward.db"), testing::AllOf(HasSubstr("'"), testing::Not(HasSubstr("NULL"))));
    EXPECT_EQ(rowIn("study.db"), rowIn("ward.db"));
  }
}

}  // namespace
}  // namespace towerlab::test
