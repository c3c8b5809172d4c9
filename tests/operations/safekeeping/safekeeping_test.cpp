#include <nlohmann/json.hpp>

#include "operations/protocols/load_protocol.h"
#include "operations/sessions/new_session.h"
#include "store/database_files.h"
#include "store/safekeeping/backups.h"
#include "store/sessions/recorder.h"
#include "support/stations.h"

namespace towerlab::test {
namespace {

class Safekeeping : public Stations {
 protected:
  /// Overwrites the last page of events.
  void damageLateEvents() const {
    std::string bytes = read("study.db");
    const QString pages =
        QString::fromStdString(run(SQLITE3_PROGRAM, {"study.db",
                                                     "SELECT pageno FROM dbstat WHERE name = 'events' AND "
                                                     "pagetype = 'leaf' ORDER BY path DESC LIMIT 1"})
                                   .out);
    bytes.replace((pages.toULong() - 1) * 4096, 4096, 4096, 'x');
    write("study.db", bytes);
  }
  void simulate(const char* seed) const {
    output({"simulate", "--db", "study.db", "--protocol", "classic", "--participants", "5", "--seed", seed});
  }
};

TEST_F(Safekeeping, VerifyNamesTheSessionThatWasChanged) {
  addPerson("study.db", "first");
  const std::string session = addPerson("study.db", "second");
  EXPECT_EQ(output({"verify", "--db", "study.db"}), "The database is intact, with 2 sessions.\n");
  const std::string valid = read("study.db");
  for (const auto& [change, cause] :
       {std::pair("DROP TRIGGER events_are_never_changed; UPDATE events SET trial_ms = 5 WHERE session_id = "
                  "2 AND sequence = 3",
                  "hash chain"),
        std::pair("DROP TRIGGER events_go_only_with_their_session; DELETE FROM events WHERE session_id = 2 "
                  "AND sequence > 3",
                  "hash chain"),
        std::pair("UPDATE cached_scores SET scores = json_set(scores, '$.moves', 9) WHERE session_id = 2",
                  "its cached moves differs")}) {
    write("changed.db", valid);
    sql("changed.db", change);
    const ProgramResult result = cli({"verify", "--db", "changed.db"});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err, testing::AllOf(HasSubstr(session + " of \"second\""), HasSubstr(cause),
                                           testing::Not(HasSubstr("first"))));
    removeDatabaseFiles(path("changed.db"));
  }
}

TEST_F(Safekeeping, ErasingThroughALinkReachesTheBackups) {
  addPerson("study.db", "forget-me");
  addPerson("study.db", "other");
  const std::string backup = automaticBackupsOf(path("study.db")).at(0).path;
  ASSERT_THAT(read(backup), HasSubstr("forget-me"));
  link("study.db", "link.db");
  output({"erase", "--db", "link.db", "--participant", "forget-me", "--yes"});
  EXPECT_THAT(read(backup), testing::Not(HasSubstr("forget-me")));
}

TEST_F(Safekeeping, AMergeKeepsEachSessionsStation) {
  const std::string script = SOURCE_DIR "/examples/classic-presses.csv";
  for (const char* site : {"a.db", "b.db"}) {
    output({"run", "--db", site, "--participant", site, "--protocol", "classic", "--script", script});
  }
  output({"merge", "--db", "all.db", "a.db", "b.db"});
  const std::vector<std::string> stations = column("all.db", "station");
  EXPECT_THAT(stations, ElementsAre(column("a.db", "station").at(0), column("b.db", "station").at(0)));
  EXPECT_NE(stations.front(), stations.back());
}

TEST_F(Safekeeping, AFailedAutomaticBackupIsReportedByEveryCommand) {
  simulate("1");
  write("study.db.backups", "in the way");
  const std::string script = SOURCE_DIR "/examples/classic-presses.csv";
  EXPECT_THAT(cli({"run", "--db", "study.db", "--participant", "007", "--protocol", "classic", "--script",
                   script, "--seed", "77"})
                  .err,
              HasSubstr("automatic backup failed"));
  EXPECT_EQ(column("study.db", "seed").back(), "77");
  EXPECT_THAT(cli({"simulate", "--db", "study.db", "--protocol", "screen", "--participants", "1"}).err,
              HasSubstr("automatic backup failed"));
}

TEST_F(Safekeeping, ABackupAndReadersWorkDuringASessionAndAWriterIsTold) {
  addPerson("study.db", "007");
  Session session = newSession("live", loadProtocol("classic"), Source::Live);
  const Recorder recorder(path("study.db"), session,
                          [](const Session& /*soFar*/, const std::string& /*cause*/) {});
  EXPECT_THAT(cli({"backup", "--db", "study.db", "--output", "copy.db"}).err, HasSubstr("Copied 2 sessions"));
  EXPECT_THAT(column("study.db", "status"), ElementsAre("completed", "running"));
  EXPECT_THAT(column("copy.db", "status"), ElementsAre("completed", "interrupted"));
  EXPECT_THAT(cli({"merge", "--db", "study.db", "copy.db"}).err, HasSubstr("another towerlab is writing"));
  output({"verify", "--db", "study.db"});
}

TEST_F(Safekeeping, ABackupReplacesOnlyAnEarlierOneOfItsOwn) {
  addPerson("study.db", "007");
  output({"backup", "--db", "study.db", "--output", "copy.db"});
  addPerson("study.db", "008");
  addPerson("other.db", "009");
  write("thesis.txt", "Years of work");
  for (const auto& [from, to] : {std::pair("copy.db", "study.db"), std::pair("study.db", "other.db"),
                                 std::pair("study.db", "thesis.txt"), std::pair("study.db", "study.db")}) {
    const std::string before = read(to);
    EXPECT_EQ(cli({"backup", "--db", from, "--output", to}).status, 1) << to;
    EXPECT_TRUE(read(to) == before);
  }
  output({"backup", "--db", "study.db", "--output", "copy.db"});
  EXPECT_THAT(column("copy.db", "participant"), ElementsAre("007", "008"));
}

TEST_F(Safekeeping, AutomaticBackupsRotate) {
  addPerson("study.db", "007");
  QDir().mkpath(QString::fromStdString(path("study.db.backups")));
  for (int day = 10; day < 25; ++day) {
    write(fmt::format("study.db.backups/2020-01-{}T120000.000Z-daily.db", day), "");
  }
  addPerson("study.db", "008");
  addPerson("study.db", "009");
  EXPECT_THAT(column(automaticBackupsOf(path("study.db")).at(0).path, "participant"), ElementsAre("007"));
  makeAutomaticBackup(path("study.db"), BackupKind::Daily);
  const std::vector<AutomaticBackup> backups = automaticBackupsOf(path("study.db"));
  ASSERT_EQ(backups.size(), 10);
  EXPECT_EQ(column(backups[0].path, "participant").size(), 3);
  EXPECT_THAT(backups[1].path + backups[9].path, containsPattern("2020-01-24.*2020-01-16"));
}

TEST_F(Safekeeping, ADamagedDatabaseIsNotWrittenToAndIsSalvaged) {
  simulate("1");
  simulate("2");
  const std::vector<std::string> all = column("study.db", "session");
  const std::string valid = read("study.db");
  damageLateEvents();
  const std::string damaged = read("study.db");
  EXPECT_THAT(typed("participant,group\np,a\n", {"import", "--db", "study.db", "-"}).err,
              HasSubstr("it is damaged"));
  EXPECT_THAT(cli({"verify", "--db", "study.db"}).err, HasSubstr("of \"sim-2-0005\""));
  EXPECT_EQ(cli({"backup", "--db", "study.db", "--output", "copy.db"}).status, 1);
  EXPECT_TRUE(read("study.db") == damaged);

  EXPECT_THAT(cli({"recover", "--db", "study.db"}).err,
              testing::AllOf(HasSubstr("of \"sim-2-0005\""), HasSubstr("now has 9 sessions")));
  EXPECT_THAT(column("study.db", "session"), testing::IsSubsetOf(all));
  EXPECT_TRUE(read(automaticBackupsOf(path("study.db")).at(0).path) == damaged);
  output({"verify", "--db", "study.db"});

  for (const std::string& wreck :
       {valid.substr(0, valid.size() - 5000), std::string(5000, 'x') + valid.substr(5000), std::string()}) {
    removeDatabaseFiles(path("study.db"));
    write("study.db", wreck);
    output({"recover", "--db", "study.db"});
    EXPECT_GE(column("study.db", "session").size(), wreck.starts_with("SQLite") ? 8 : 5);
  }
  write("copy.db", valid);
  EXPECT_THAT(cli({"recover", "--db", "study.db", "--from", "copy.db"}).err,
              HasSubstr("5 from the old file, 5 from copy.db"));
  output({"restore", "--db", "study.db"});
  EXPECT_EQ(column("study.db", "session").size(), 5);
}

TEST_F(Safekeeping, OneLostPageOrOneBadBackupCostsNoSession) {
  const std::string session = addPerson("study.db", "a");
  identify("study.db", "a", session);
  makeAutomaticBackup(path("study.db"), BackupKind::BeforeUpgrade);
  output({"backup", "--db", "study.db", "--output", "copy.db"});
  sql("study.db", "UPDATE sessions SET chain_head = randomblob(32)");
  makeAutomaticBackup(path("study.db"), BackupKind::Daily);
  EXPECT_THAT(cli({"backup", "--db", "study.db", "--output", "copy.db"}).err, HasSubstr("copy.db is kept"));
  output({"verify", "--db", "copy.db"});
  addPerson("study.db", "a", 2);
  addPerson("study.db", "b", 3);
  const int page = std::stoi(
      run(SQLITE3_PROGRAM, {"study.db", "SELECT rootpage FROM sqlite_schema WHERE name = 'participants'"})
          .out);
  write("study.db", read("study.db").replace(std::size_t{4096} * (page - 1), 4096, 4096, '\0'));
  output({"recover", "--db", "study.db"});
  EXPECT_THAT(column("study.db", "participant"), ElementsAre("a", "a", "b"));
  EXPECT_THAT(output({"export", "--db", "study.db", "--table", "identities"}), HasSubstr("Secret name a"));
}

TEST_F(Safekeeping, NoRestoreUndoesAnErasureOrThePassphrase) {
  identify("study.db", "gone-1", addPerson("study.db", "gone-1"));
  identify("study.db", "kept", addPerson("study.db", "kept"));
  output({"backup", "--db", "study.db", "--output", "copy.db"});
  addPerson("study.db", "gone-2");
  output({"restore", "--db", "study.db", "--from", "copy.db"});
  sealUnder("study.db", passphrase);
  for (const char* code : {"gone-1", "gone-2"}) {
    output({"erase", "--db", "study.db", "--participant", code, "--yes"});
  }
  write("study.db", "");
  EXPECT_THAT(typed("participant,group\np,a\n", {"import", "--db", "study.db", "-"}).err,
              HasSubstr("empty, but has automatic backups"));
  output({"recover", "--db", "study.db", "--from", "copy.db"});
  EXPECT_THAT(filesWith("gone-"), ElementsAre("copy.db"));
  EXPECT_THAT(filesWith("Secret"), ElementsAre("copy.db"));

  removeDatabaseFiles(path("study.db"));
  EXPECT_THAT(typed("participant,group\np,a\n", {"import", "--db", "study.db", "-"}).err,
              HasSubstr("begins a new database"));
  EXPECT_THAT(cli({"restore", "--db", "study.db", "--from", "copy.db"}).err, HasSubstr("another database"));
}

TEST_F(Safekeeping, StationsMergeAlikeInAnyOrder) {
  identify("a.db", "a", addPerson("a.db", "a", 1));
  addPerson("b.db", "both", 2);
  addPerson("c.db", "both", 3);
  output({"backup", "--db", "a.db", "--output", "d.db"});
  addPerson("d.db", "a", 4);
  markValidAgain(path("d.db"), column("a.db", "session")[0], TrialIndex{}, "after all");
  const auto summary = [&](const std::string& database) {
    return output({"export", "--db", database, "--table", "sessions"}) +
           output({"export", "--db", database, "--table", "notes"}) +
           output({"export", "--db", database, "--table", "identities", "--participant", "a"});
  };
  output({"merge", "--db", "all.db", "a.db", "b.db", "c.db", "d.db", "--same-people"});
  EXPECT_THAT(column("all.db", "trials"), ElementsAre("1", "1", "1", "1"));
  EXPECT_THAT(summary("all.db"), testing::AllOf(HasSubstr("Secret note"), HasSubstr("Secret name")));
  for (const char* station : {"d.db", "c.db", "a.db", "b.db", "all.db"}) {
    output({"merge", "--db", "other.db", station, "--same-people"});
  }
  EXPECT_THAT(cli({"merge", "--db", "other.db", "c.db", "b.db"}).err, HasSubstr("Added 0 sessions"));
  EXPECT_EQ(summary("other.db"), summary("all.db"));
  output({"verify", "--db", "other.db"});
}

TEST_F(Safekeeping, AMergeStopsAtDoubtWithAListAndChangesNothing) {
  for (const char* code : {"001", "002"}) {
    addPerson("study.db", code, 1);
    addPerson("ward.db", code, 2);
  }
  addPerson("ward.db", "003", 3);
  typed("participant,sex\n002,f\n", {"import", "--db", "study.db", "-"});
  typed("participant,sex\n002,m\n", {"import", "--db", "ward.db", "-"});
  const std::string before = run(SQLITE3_PROGRAM, {"study.db", ".dump"}).out;
  EXPECT_THAT(cli({"merge", "--db", "study.db", "ward.db"}).err,
              containsPattern("\"001\" was created apart.*\"002\" was created apart.*nothing was merged"));
  EXPECT_THAT(cli({"merge", "--db", "study.db", "ward.db", "--same-people"}).err,
              HasSubstr("differs from the \"002\" here in sex"));
  EXPECT_EQ(run(SQLITE3_PROGRAM, {"study.db", ".dump"}).out, before);
  for (int time = 0; time < 2; ++time) {
    output({"merge", "--db", "study.db", "ward.db", "--prefix", "w-"});
  }
  EXPECT_THAT(column("study.db", "participant"), ElementsAre("001", "002", "w-001", "w-002", "w-003"));
  sql("ward.db", "UPDATE sessions SET chain_head = randomblob(32) WHERE id = 3");
  EXPECT_THAT(cli({"merge", "--db", "new.db", "ward.db"}).err, HasSubstr("hash chain"));
}

TEST_F(Safekeeping, AnotherStationsSealedTextNeedsItsPassphrase) {
  identify("ward.db", "w", addPerson("ward.db", "w"));
  sealUnder("ward.db", "the ward's passphrase");
  sealUnder("study.db", passphrase);
  write("second.db", read("study.db"));
  const auto notes = [&](const char* database) {
    return typed(passphrase, {"export", "--db", database, "--table", "notes", "--unlock"});
  };
  const std::string both = fmt::format("{}\nthe ward's passphrase\n", passphrase);
  EXPECT_THAT(cli({"merge", "--db", "study.db", "ward.db"}).err, HasSubstr("stay encrypted"));
  EXPECT_THAT(notes("study.db").err, HasSubstr("adopt it"));
  EXPECT_EQ(typed(both, {"passphrase", "adopt", "--db", "study.db"}).status, 0);
  EXPECT_EQ(typed(both, {"merge", "--db", "second.db", "ward.db", "--unlock"}).status, 0);
  for (const char* database : {"study.db", "second.db"}) {
    EXPECT_THAT(notes(database).out, HasSubstr("Secret note w"));
  }
  identify("namesake.db", "w", addPerson("namesake.db", "w", 2));
  EXPECT_THAT(cli({"merge", "--db", "namesake.db", "ward.db", "--same-people"}).err,
              HasSubstr("cannot be compared"));
  sealUnder("namesake.db", passphrase);
  output({"merge", "--db", "open.db", "ward.db"});
  EXPECT_THAT(filesWith("Secret"), ElementsAre());
}

TEST_F(Safekeeping, AFrozenDatabaseKeepsItsKeysReplacementsAndErasures) {
  write("four.db", read(SOURCE_DIR "/tests/frozen/format-4.db"));
  write("three.db", read(SOURCE_DIR "/tests/frozen/format-3.db"));
  const auto notes = [&](const char* database, const char* secret) {
    return columnsIn(typed(secret, {"export", "--db", database, "--table", "notes", "--unlock"}).out)
        .at("text");
  };
  EXPECT_EQ(notes("four.db", "second frozen passphrase"), notes("three.db", "frozen passphrase"));
  const std::string header = "participant,trial,disks,from,to,place_ms\n";
  EXPECT_THAT(typed(header + "corrected,t,1,A,C,900\n", {"import", "--db", "four.db", "-"}).err,
              HasSubstr("a corrected log has replaced"));
  EXPECT_THAT(typed(header + "erased,t,1,A,C,1\n", {"import", "--db", "four.db", "-"}).err,
              HasSubstr("--allow-erased"));
  output({"restore", "--db", "four.db", "--from", "three.db"});
  EXPECT_EQ(notes("four.db", "second frozen passphrase"), notes("three.db", "frozen passphrase"));
}

TEST_F(Safekeeping, FrozenFilesOpenWhole) {
  using nlohmann::json;
  const std::string frozen = SOURCE_DIR "/tests/frozen/";
  json expected = json::parse(read(frozen + "format-1.json"));
  // These had counted time that went on corrections. They are worked out by hand from the events.
  expected["sessions"][0]["scores"]["session"]["pauses"] = 2;
  expected["sessions"][0]["scores"]["trials"][5]["pauses"] = 1;
  expected["sessions"][0]["scores"]["trials"][5]["pause_ms"] = 11'195 - 7655;
  expected["sessions"][2]["scores"]["trials"][1]["pause_ms"] = 21'500 - 12'900;
  const auto expectWhole = [&](const char* database) {
    const json now = json::parse(typed("frozen passphrase", {"export", "--db", database, "--format", "json",
                                                             "--with-notes", "--unlock"})
                                     .out);
    for (const json& difference : json::diff(expected, now)) {
      const std::string place = difference["path"];
      EXPECT_TRUE((difference["op"] == "add" && place.find("/scores/") != std::string::npos) ||
                  place.ends_with("scorer_version"))
          << database << difference;
    }
    output({"verify", "--db", database});
  };
  write("one.db", read(frozen + "format-1.db"));
  write("three.db", read(frozen + "format-3.db"));
  output({"import", "--db", "json.db", frozen + "format-1.json"});
  for (const char* database : {"one.db", "three.db", "json.db"}) {
    expectWhole(database);
  }
  EXPECT_TRUE(read("one.db") == read(frozen + "format-1.db"));
  output({"norms", "add", "--db", "one.db", frozen + "norms-1.json"});
  EXPECT_EQ(run(SQLITE3_PROGRAM, {automaticBackupsOf(path("one.db")).at(1).path, "PRAGMA user_version"}).out,
            "1\n");
  json norms = json::parse(read(frozen + "norms-1.json"));
  // It is shown in today's format.
  norms["format"] = 2;
  for (const char* database : {"one.db", "three.db"}) {
    expectWhole(database);
    EXPECT_THAT(
        typed("frozen passphrase", {"export", "--db", database, "--table", "identities", "--unlock"}).out,
        HasSubstr("007,Simulated person,,1960-01-01"));
    EXPECT_EQ(json::parse(output({"norms", "show", "--db", database, "Simulated norms"})), norms);
  }
}

}  // namespace
}  // namespace towerlab::test
