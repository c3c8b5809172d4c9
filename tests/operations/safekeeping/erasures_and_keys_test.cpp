#include "operations/database_change.h"
#include "operations/sessions/interrupted_session.h"
#include "operations/sessions/new_session.h"
#include "operations/sessions/rescue_file.h"
#include "operations/sessions/store_session.h"
#include "store/safekeeping/sealed_text.h"
#include "support/logs.h"

namespace towerlab::test {
namespace {

using testing::AllOf;
using testing::IsEmpty;

class Erasures : public Logs {
 protected:
  /// Both databases have `gone` and `kept`. The ward then erases `gone`, who has another session in the
  /// study.
  Erasures() {
    addPerson("ward.db", "gone");
    addPerson("ward.db", "kept");
    output({"merge", "--db", "study.db", "ward.db"});
    addPerson("study.db", "gone", 2);
    output({"erase", "--db", "ward.db", "--participant", "gone", "--yes"});
  }
};

TEST_F(Erasures, AMergeCarriesThemOnlyWhenAsked) {
  EXPECT_THAT(refusal({"merge", "--db", "study.db", "ward.db"}),
              AllOf(HasSubstr("\"gone\", with 2 sessions"), HasSubstr("--erasures apply")));
  EXPECT_THAT(refusal({"merge", "--db", "new.db", "ward.db", "study.db"}),
              HasSubstr("\"gone\", with 2 sessions"));
  output({"merge", "--db", "study.db", "ward.db", "--erasures", "ignore"});
  output({"erase", "--db", "study.db", "--participant", "kept", "--yes"});
  EXPECT_THAT(column("study.db", "participant"), ElementsAre("gone", "gone"));
  output({"merge", "--db", "study.db", "ward.db", "--erasures", "apply"});
  EXPECT_THAT(column("study.db", "participant"), IsEmpty());
  output({"merge", "--db", "study.db", "ward.db"});
  EXPECT_THAT(refusal({"import", "--db", "study.db", write("list.csv", "participant,group\ngone,a\n")}),
              HasSubstr("--allow-erased"));
}

TEST_F(Erasures, OneThatTouchedNobodyDropsNothingLater) {
  EXPECT_THAT(cli({"merge", "--db", "new.db", "ward.db"}).err, HasSubstr("--erasures apply"));
  output({"merge", "--db", "new.db", "study.db"});
  EXPECT_THAT(column("new.db", "participant"), testing::UnorderedElementsAre("gone", "gone", "kept"));
}

TEST_F(Erasures, NobodyComesBackThroughAListALogOrAnotherStation) {
  write("list.csv", "participant,group\nGone,a\nkept,b\n");
  writeLog("log.csv", rowsOf("gone", "", "s"));
  output({"import", "--db", "third.db", "log.csv"});
  output({"recover", "--db", "ward.db"});
  for (const std::vector<std::string>& command :
       std::vector<std::vector<std::string>>{{"import", "--db", "ward.db", "list.csv"},
                                             {"import", "--db", "ward.db", "log.csv"},
                                             {"merge", "--db", "ward.db", "third.db"}}) {
    EXPECT_THAT(refusal(command), HasSubstr("--allow-erased"));
  }
  output({"import", "--db", "ward.db", "list.csv", "log.csv", "--skip-bad"});
  EXPECT_THAT(column("ward.db", "group"), ElementsAre("b"));
  EXPECT_THAT(read("ward.db"), testing::Not(HasSubstr("gone")));
  output({"import", "--db", "ward.db", "log.csv", "--allow-erased"});
  EXPECT_THAT(column("ward.db", "participant"), ElementsAre("kept", "gone"));
}

TEST_F(Erasures, AMergeSaysWhenOneIdHasTwoProtocols) {
  for (const int disks : {1, 2}) {
    output({"simulate", "--db", fmt::format("{}.db", disks), "--participants", "1", "--seed",
            std::to_string(disks), "--protocol",
            write("own.json", trialsJson(fmt::format(R"({{"id": "t", "disks": {}}})", disks)))});
  }
  EXPECT_THAT(cli({"merge", "--db", "1.db", "2.db"}).err,
              HasSubstr("2 different protocols were run under the id"));
}

class Keys : public Logs {
 protected:
  static constexpr auto second = "another few words";

  ProgramResult names(const std::string& database, const std::string& secret) const {
    return typed(secret + "\n", {"export", "--db", database, "--table", "identities", "--unlock"});
  }
  std::string publicKeysInUse(const std::string& database) const {
    return run(SQLITE3_PROGRAM, {database, "SELECT DISTINCT hex(public_key) FROM sealing_keys"}).out;
  }

  /// A stored session that lacks its last events, which its rescue file has, with a note.
  Session rescued(const std::string& database) const {
    Session whole = newSession("p", protocolFrom(twoDisks("")), Source::Live);
    whole.events = play(twoDisks(""), "A B A C B C").session.events;
    Session part = whole;
    part.events.resize(5);
    part = storeSession(path(database), part).scored.session;
    part.events = whole.events;
    part.notes = {
        {"0a0a0a0a-0000-4000-8000-000000000000", "2026-01-01T10:00:00+00:00", Millis(5), "Secret remark"}};
    EXPECT_NE(writeRescueFile(part, path(database)), "");
    return part;
  }
  std::string rescuePath() const { return readDatabase(path("study.db"), rescueFilesOf).at(0).path; }
};

TEST_F(Keys, ANewPassphraseIsANewKeyAndOldCopiesStillComeBack) {
  identify("study.db", "p", addPerson("study.db", "p"));
  const std::string oldRecoveryKey = sealUnder("study.db", passphrase);
  output({"backup", "--db", "study.db", "--output", "old.db"});
  const ProgramResult changed =
      typed(fmt::format("{}\n{}\n", passphrase, second), {"passphrase", "change", "--db", "study.db"});
  ASSERT_EQ(changed.status, 0) << changed.err;
  EXPECT_EQ(names("study.db", oldRecoveryKey).status, 1);
  EXPECT_THAT(names("study.db", changed.out).out, HasSubstr("Secret name p"));
  const std::string key = publicKeysInUse("study.db");
  EXPECT_THAT(key, AllOf(testing::SizeIs(65), testing::Ne(publicKeysInUse("old.db"))));
  const QFileInfoList backups =
      QDir(QString::fromStdString(path("study.db.backups"))).entryInfoList({"*.db"});
  ASSERT_FALSE(backups.empty());
  for (const QFileInfo& backup : backups) {
    EXPECT_EQ(publicKeysInUse(backup.filePath().toStdString()), key);
  }

  EXPECT_EQ(typed(std::string(second) + "\n", {"passphrase", "recovery-key", "--db", "study.db"}).status, 0);
  EXPECT_NE(publicKeysInUse("study.db"), key);
  output({"restore", "--db", "study.db", "--from", "old.db"});
  EXPECT_THAT(cli({"audit", "--db", "study.db"}).err, HasSubstr("earlier passphrase"));
  EXPECT_THAT(names("study.db", second).out, HasSubstr("Secret name p"));
  EXPECT_EQ(cli({"audit", "--db", "study.db"}).err, "");
  EXPECT_THAT(publicKeysInUse("study.db"), testing::SizeIs(65));
}

TEST_F(Keys, AStationsNewPassphraseOpensWhatCameUnderItsOldOne) {
  identify("ward.db", "p", addPerson("ward.db", "p"));
  sealUnder("ward.db", passphrase);
  output({"merge", "--db", "study.db", "ward.db"});
  ASSERT_EQ(
      typed(fmt::format("{}\n{}\n", passphrase, second), {"passphrase", "change", "--db", "ward.db"}).status,
      0);
  output({"merge", "--db", "study.db", "ward.db"});
  sealUnder("study.db", "the study's own words");
  const ProgramResult adopted =
      typed(fmt::format("the study's own words\n{}\n", second), {"passphrase", "adopt", "--db", "study.db"});
  EXPECT_EQ(adopted.status, 0) << adopted.err;
  EXPECT_THAT(names("study.db", "the study's own words").out, HasSubstr("Secret name p"));
  EXPECT_THAT(publicKeysInUse("study.db"), testing::SizeIs(65));
}

TEST_F(Keys, NothingIsSealedUnlessTheRecoveryKeyWasShown) {
  identify("study.db", "p", addPerson("study.db", "p"));
  const ProgramResult result =
      run("sh", {"-c", R"("$0" passphrase set --db study.db >/dev/full)", CLI_PROGRAM},
          std::string(passphrase) + "\n");
  EXPECT_EQ(result.status, 1);
  EXPECT_EQ(publicKeysInUse("study.db"), "");
}

TEST_F(Keys, TheNextCommandFinishesAPurgeThatWasCutOff) {
  identify("study.db", "p", addPerson("study.db", "p"));
  // As a kill just after the commit of `erase` leaves it.
  sql("study.db",
      "PRAGMA secure_delete = OFF; INSERT INTO erasures SELECT uuid, '', uuid FROM participants; DELETE FROM "
      "participants; UPDATE station SET needs_purge = 1");
  ASSERT_THAT(filesWith("Secret"), testing::Not(IsEmpty()));
  {
    const WriteLock busy(path("study.db"));
    EXPECT_THAT(cli({"audit", "--db", "study.db"}).err, HasSubstr("purge is due"));
  }
  output({"export", "--db", "study.db"});
  EXPECT_THAT(filesWith("Secret"), IsEmpty());
}

TEST_F(Keys, ARestoreThatCannotFinishPutsTheOldFileBack) {
  addPerson("study.db", "p");
  addPerson("study.db", "q");
  const ProgramResult result = run("env", {std::string("LD_PRELOAD=") + FAULT_SHIM, "FAULT_RENAME=fresh.db",
                                           CLI_PROGRAM, "restore", "--db", "study.db"});
  EXPECT_THAT(result.err, HasSubstr("Nothing was changed"));
  EXPECT_THAT(column("study.db", "participant"), ElementsAre("p", "q"));
}

TEST_F(Keys, ARescueFileBelongsToItsOwnDatabase) {
  rescued("study.db");
  const std::string file = rescuePath();
  output({"backup", "--db", "study.db", "--output", "copy.db"});
  const Recovery ofCopy = recoverSessions(path("copy.db"));
  EXPECT_THAT(ofCopy.messages, ElementsAre(HasSubstr("another path")));
  EXPECT_TRUE(ofCopy.interrupted.empty());
  EXPECT_THAT(column("copy.db", "status"), ElementsAre("interrupted"));
  EXPECT_THAT(cli({"verify", "--db", "study.db"}).err, HasSubstr(file));
  recoverSessions(path("study.db"));
  EXPECT_THAT(column("study.db", "status"), ElementsAre("completed"));
  EXPECT_FALSE(QFile::exists(QString::fromStdString(file)));
}

TEST_F(Keys, ARescueFileIsSealedAndItsNotesOpenInAnyDatabase) {
  rescued("study.db");
  sealUnder("study.db", passphrase);
  EXPECT_THAT(filesWith("Secret"), IsEmpty());
  output({"import", "--db", "other.db", rescuePath()});
  sealUnder("other.db", second);
  EXPECT_EQ(
      typed(fmt::format("{}\n{}\n", second, passphrase), {"passphrase", "adopt", "--db", "other.db"}).status,
      0);
  EXPECT_THAT(
      typed(std::string(second) + "\n", {"export", "--db", "other.db", "--table", "notes", "--unlock"}).out,
      HasSubstr("Secret remark"));
}

}  // namespace

}  // namespace towerlab::test
