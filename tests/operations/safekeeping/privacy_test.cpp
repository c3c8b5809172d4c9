#include <nlohmann/json.hpp>

#include "operations/database_change.h"
#include "platform/risky_location.h"
#include "store/safekeeping/backups.h"
#include "support/stations.h"

namespace towerlab::test {
namespace {

using testing::Not;

class Privacy : public Stations {
 protected:
  ProgramResult identities(const std::string& secret, const std::string& database = "study.db") const {
    return typed(secret + "\n", {"export", "--db", database, "--table", "identities", "--unlock"});
  }
};

TEST_F(Privacy, SealingLeavesNothingInTheClearAndTestingGoesOn) {
  const std::string session = addPerson("study.db", "007");
  identify("study.db", "007", session);
  makeAutomaticBackup(path("study.db"), BackupKind::BeforeRestore);
  ASSERT_EQ(filesWith("Secret").size(), 2);
  const std::string recoveryKey = sealUnder("study.db", passphrase);
  identify("study.db", "008", addPerson("study.db", "008"));
  output({"backup", "--db", "study.db", "--output", "copy.db"});
  output({"export", "--db", "study.db", "--format", "json", "--output", "all.json"});
  EXPECT_THAT(filesWith("Secret"), ElementsAre());
  EXPECT_THAT(filesWith("1930-02"), ElementsAre());
  EXPECT_THAT(column("study.db", "participant"), ElementsAre("007", "008"));

  EXPECT_THAT(cli({"export", "--db", "study.db", "--table", "notes"}).err,
              HasSubstr("is encrypted; --unlock opens it"));
  EXPECT_THAT(identities("a wrong passphrase").err, HasSubstr("neither the passphrase nor"));
  EXPECT_THAT(columnsIn(identities(passphrase, "copy.db").out)["name"],
              ElementsAre("Secret name 007", "Secret name 008"));
  EXPECT_THAT(typed(QString::fromStdString(recoveryKey).toLower().replace('-', ' ').toStdString(),
                    {"export", "--db", "study.db", "--table", "notes", "--unlock"})
                  .out,
              testing::AllOf(HasSubstr("Secret note 007"), HasSubstr("Secret reason 008")));
  output({"report", "--db", "study.db", "--participant", "007", "--output", "locked.pdf"});
  EXPECT_THAT(run("pdftotext", {"locked.pdf", "-"}).out,
              testing::AllOf(HasSubstr("(encrypted)"), Not(HasSubstr("Secret"))));
  EXPECT_THAT(typed("participant,name\n007,Other\n", {"import", "--db", "study.db", "-"}).err,
              HasSubstr("are encrypted; --unlock"));
}

TEST_F(Privacy, TheRecoveryKeySetsANewPassphraseInTheBackupsToo) {
  identify("study.db", "007", addPerson("study.db", "007"));
  EXPECT_THAT(typed("short\n", {"passphrase", "set", "--db", "study.db"}).err, HasSubstr("at least 10"));
  const std::string recoveryKey = sealUnder("study.db", passphrase);
  EXPECT_THAT(typed("another passphrase\n", {"passphrase", "set", "--db", "study.db"}).err,
              HasSubstr("has a passphrase already"));
  const ProgramResult changed =
      typed(recoveryKey + "Zoë’s new passphrase\n", {"passphrase", "change", "--db", "study.db"});
  EXPECT_EQ(changed.status, 0);
  for (const std::string& database : {path("study.db"), automaticBackupsOf(path("study.db")).at(0).path}) {
    EXPECT_EQ(identities(passphrase, database).status, 1);
    EXPECT_EQ(identities("Zoe\u0308’s new passphrase", database).status, 0);
  }
  sql("study.db", "UPDATE notes SET body = randomblob(112)");
  EXPECT_THAT(typed(changed.out, {"verify", "--db", "study.db", "--unlock"}).err,
              HasSubstr("1 encrypted text cannot be opened"));
}

TEST_F(Privacy, ADeidentifiedExportKeepsNoCodeDateOrText) {
  const std::string session = addPerson("study.db", "Zoë-007", 1);
  addPerson("study.db", "Zoë-007", 29);
  addPerson("study.db", "Zoë-008", 9);
  identify("study.db", "Zoë-007", session);
  const std::vector<std::string> request{"export", "--db", "study.db", "--deidentify", "--table", "sessions"};
  Columns sessions = columnsIn(output(request));
  EXPECT_THAT(sessions["days_since_first"], ElementsAre("0", "0", "28"));
  EXPECT_THAT(sessions["age_years"], ElementsAre("89", "", "89"));
  EXPECT_THAT(sessions["participant"],
              ElementsAre(sessions["participant"][2], Not(sessions["participant"][0]),
                          matchesPattern("p[0-9a-f]{14}")));
  const std::string json = output({"export", "--db", "study.db", "--deidentify", "--format", "json"});
  for (const std::string& text :
       {std::string("Zoë"), std::string("Secret"), std::string("\"20"), std::string("day 1"), session}) {
    EXPECT_THAT(json, Not(containsPattern(text == "\"20" ? "20[0-9][0-9]-[01][0-9]-" : text)));
  }
  EXPECT_EQ(typed(json, {"import", "--db", "shared.db", "-"}).status, 0);
  EXPECT_EQ(column("shared.db", "trials"), (std::vector<std::string>{"0", "1", "1"}));
  EXPECT_EQ(cli({"export", "--db", "study.db", "--deidentify", "--table", "notes"}).status, 1);

  output({"recover", "--db", "study.db"});
  EXPECT_EQ(columnsIn(output(request))["participant"], sessions["participant"]);
  output({"merge", "--db", "elsewhere.db", "study.db"});
  EXPECT_NE(columnsIn(output({"export", "--db", "elsewhere.db", "--deidentify"}))["participant"][0],
            sessions["participant"][0]);
}

TEST_F(Privacy, AnErasedPersonIsNowhereAndDoesNotComeBack) {
  std::string many = "participant,trial,disks,from,to\n";
  for (int person = 0; person < 600; ++person) {
    many += fmt::format("{}{},t,1,A,C\n", person % 200 == 0 ? "gone-" : "kept-", person * 7919 % 600);
  }
  typed(many, {"import", "--db", "study.db", "-"});
  identify("study.db", "gone-0", addPerson("study.db", "gone-0"));
  makeAutomaticBackup(path("study.db"), BackupKind::BeforeUpgrade);
  const std::string old = read("study.db");
  const std::string json =
      output({"export", "--db", "study.db", "--format", "json", "--participant", "gone-0"});
  EXPECT_EQ(cli({"erase", "--db", "study.db", "--participant", "gone-0"}).status, 2);
  for (const char* code : {"gone-0", "gone-200", "gone-400"}) {
    EXPECT_THAT(cli({"erase", "--db", "study.db", "--participant", code, "--yes"}).err,
                HasSubstr("other copies may exist"));
  }
  EXPECT_THAT(filesWith("gone-"), ElementsAre());
  EXPECT_THAT(filesWith("Secret"), ElementsAre());

  write("station.db", old);
  EXPECT_THAT(cli({"merge", "--db", "study.db", "station.db"}).err, HasSubstr("Left out 4 sessions"));
  EXPECT_THAT(typed(json, {"import", "--db", "study.db", "-"}).err,
              HasSubstr("left out 2 sessions of people who were erased"));
  output({"restore", "--db", "study.db", "--from", "station.db"});
  EXPECT_THAT(cli({"merge", "--db", "station.db", "study.db", "--erasures", "apply"}).err,
              HasSubstr("Erased 3 participants"));
  EXPECT_THAT(filesWith("gone-"), ElementsAre());
  EXPECT_EQ(column("study.db", "participant").size(), 597);
}

TEST_F(Privacy, APurgeThatAReaderHoldsUpIsFinishedByTheNextChange) {
  addPerson("study.db", "gone-1");
  {
    const DatabaseReader reader(path("study.db"));
    EXPECT_THAT(cli({"erase", "--db", "study.db", "--participant", "gone-1", "--yes"}).err,
                HasSubstr("may still hold the old text"));
  }
  addPerson("study.db", "kept");
  EXPECT_THAT(filesWith("gone-"), ElementsAre());
}

TEST_F(Privacy, TheAuditTrailSaysWhatWasDoneAndNamesNoParticipant) {
  identify("study.db", "Zoë", addPerson("study.db", "Zoë"));
  output({"export", "--db", "study.db"});
  output({"export", "--db", "study.db", "--table", "identities"});
  output({"erase", "--db", "study.db", "--participant", "Zoë", "--yes"});
  output({"backup", "--db", "study.db", "--output", "copy.db"});
  const std::string trail = output({"audit", "--db", "study.db"});
  std::vector<std::string> actions;
  for (const auto& entry : nlohmann::json::parse(trail)) {
    actions.push_back(entry["action"]);
    EXPECT_EQ(entry["author"].get<std::string>() + "\n", run("id", {"-un"}).out);
  }
  EXPECT_THAT(actions, ElementsAre("backup", "erase", "export_identifying", "export", "invalidate", "note",
                                   "import", "import"));
  EXPECT_THAT(trail, Not(testing::AnyOf(HasSubstr("Zo"), HasSubstr("Secret"))));
  EXPECT_THAT(run(SQLITE3_PROGRAM, {"study.db", "DELETE FROM audit"}).err, HasSubstr("append-only"));
}

TEST_F(Privacy, FilesAreTheOwnersAloneAndNoSocketIsOpened) {
  const std::string script = R"(umask 0; export LD_PRELOAD=$1
      "$0" simulate --db a.db --protocol screen --participants 2; "$0" merge --db b.db a.db; "$0" merge --db b.db a.db
      "$0" backup --db b.db --output c.db; "$0" export --db b.db --format bids --output bids
      "$0" report --db b.db --participant sim-1-0001 --output r.pdf; "$0" recover --db b.db
      find . -mindepth 1 -perm /077 ! -path './.cache*')";
  const ProgramResult result = run("sh", {"-ec", script, CLI_PROGRAM, FAULT_SHIM});
  EXPECT_EQ(result.status, 0) << result.err;
  EXPECT_EQ(result.out, "");
  EXPECT_EQ(run("env", {std::string("LD_PRELOAD=") + FAULT_SHIM, PYTHON_PROGRAM, "-c",
                        "import socket; socket.socket()"})
                .status,
            -1);
}

TEST_F(Privacy, ASyncedFolderDrawsAWarning) {
  for (const char* folder : {"OneDrive - Clinic/tests", "shared/.stfolder", "plain"}) {
    QDir().mkpath(QString::fromStdString(path(folder)));
  }
  EXPECT_THAT(
      cli({"simulate", "--db", "OneDrive - Clinic/tests/a.db", "--protocol", "screen", "--participants", "1"})
          .err,
      HasSubstr("warning: the database is in a synced folder"));
  EXPECT_NE(riskOfLocation(path("shared/a.db")), "");
  EXPECT_EQ(riskOfLocation(path("plain/a.db")), "");
}

}  // namespace
}  // namespace towerlab::test
