#include <nlohmann/json.hpp>

#include <QRegularExpression>

#include "support/workspace.h"

namespace towerlab::test {
namespace {

constexpr const char* exampleLog = SOURCE_DIR "/examples/move-log.csv";
constexpr const char* examplePresses = SOURCE_DIR "/examples/classic-presses.csv";

class Commands : public Workspace {
 protected:
  static std::vector<std::string> runClassic(const std::string& code,
                                             const std::string& database = "study.db") {
    return {"run",        "--db",    database,   "--participant=" + code,
            "--protocol", "classic", "--script", examplePresses};
  }

  void expectRefusal(const std::vector<std::string>& arguments, const std::string& cause,
                     const std::string& program = CLI_PROGRAM) const {
    const auto before = files();
    const ProgramResult result = run(program, arguments);
    EXPECT_EQ(result.status, 1) << arguments.front() << ": " << cause;
    EXPECT_THAT(result.err, HasSubstr(cause));
    EXPECT_EQ(std::ranges::count(result.err, '\n'), 1) << result.err;
    EXPECT_EQ(result.out, "");
    EXPECT_TRUE(files() == before) << arguments.front() << ": " << cause;
  }
};

TEST_F(Commands, TheWorkedExampleFromAScriptAndFromALog) {
  const PressScript presses = scriptFrom(workedExamplePresses);
  std::string script = "trial,at_ms,input\n";
  std::string log = "participant,trial,disks,from,pick_ms,to,place_ms";
  for (std::size_t i = 0; i < presses.size(); ++i) {
    script += fmt::format("1,{},{}\n", presses[i].at.count(), pegName(*presses[i].input.peg));
    log += fmt::format("{},{},{}", i % 2 == 0 ? "\n007,t,3" : "", pegName(*presses[i].input.peg),
                       presses[i].at.count());
  }
  write("example.json", trialsJson(R"({"id": "t", "disks": 3})", R"("penalty_moves": 1)"));
  output({"run", "--db", "study.db", "--participant", "007", "--protocol", "example.json", "--script",
          write("script.csv", script)});
  for (const char* table : {"trials", "moves"}) {
    Columns scripted = exported(table);
    Columns logged =
        columnsIn(output({"score", write("log.csv", log), "--penalty-moves", "1", "--table", table}));
    for (const char* differing : {"session", "session_ms"}) {
      scripted.erase(differing);
      logged.erase(differing);
    }
    EXPECT_EQ(scripted, logged);
  }
  EXPECT_EQ(std::stod(exported("trials")["efficiency"].at(0)), 7.0 / 9);
}

TEST_F(Commands, TestingTwiceGivesTwoVisitsAndTryOutsStayOut) {
  auto tryOut = runClassic("P01");
  tryOut.emplace_back("--try-out");
  const std::string first = output(runClassic("P01"));
  output(tryOut);
  output(runClassic("P01"));
  Columns sessions = exported("sessions");
  EXPECT_THAT(sessions["visit"], ElementsAre("1", "2"));
  EXPECT_EQ(sessions["session"].at(0) + "\n", first);
  EXPECT_THAT(sessions["date"].at(0), matchesPattern("[-0-9]{10}T[:0-9]{8}[-+][:0-9]{5}"));
  EXPECT_THAT(
      columnsIn(output({"export", "--db", "study.db", "--table", "sessions", "--with-try-outs"}))["visit"],
      ElementsAre("1", "", "2"));
  EXPECT_THAT(output({"history", "--db", "study.db", "--participant", "P01"}),
              containsPattern("\nrehearsal .*\n2 .*classic +scripted +completed +3/3 +2/3 "));
}

TEST_F(Commands, AwkwardCodesSurviveEveryExportAndImport) {
  const std::vector<std::string> codes{"007",           "7",   "1E5",  "1-2", "8:12", "NA", "Zoë",
                                       "a \"b\",\n<b>", " x ", "=1+1", "'=1", "-3"};
  for (const std::string& code : codes) {
    output(runClassic(code));
  }
  std::vector<std::string> guarded(codes.begin(), codes.end() - 3);
  guarded.insert(guarded.end(), {"'=1+1", "''=1", "'-3"});
  EXPECT_EQ(exported("sessions")["participant"], guarded);

  std::string log = "participant,trial,disks,from,to\n";
  for (const std::string& cell : guarded) {
    log += fmt::format("\"{}\",t,1,A,C\n", QString::fromStdString(cell).replace('"', "\"\"").toStdString());
  }
  output({"import", "--db", "other.db", write("log.csv", log)});
  for (const char* database : {"study.db", "other.db"}) {
    std::vector<std::string> inJson;
    for (const auto& row : nlohmann::json::parse(
             output({"export", "--db", database, "--format", "json", "--table", "sessions"}))) {
      inJson.push_back(row["participant"]);
    }
    EXPECT_EQ(inJson, codes);
  }
}

TEST_F(Commands, WholeSessionsGoThroughJsonUnchanged) {
  output(runClassic("007"));
  output({"import", "--db", "study.db", exampleLog, "--same-people"});
  output({"export", "--db", "study.db", "--format", "json", "--output", "all.json"});
  output({"import", "--db", "other.db", "all.json"});
  EXPECT_EQ(output({"export", "--db", "other.db", "--format", "json"}), read("all.json"));
  const auto session = nlohmann::json::parse(read("all.json"))["sessions"][0];
  EXPECT_EQ(session["protocol"]["id"], "classic");
  EXPECT_EQ(session["scores"]["session"]["trials_solved"], 3);
  EXPECT_EQ(session["scores"]["trials"][0]["solved"], 1);
  EXPECT_TRUE(session["scores"]["trials"][0]["chunks"].is_null());
}

TEST_F(Commands, ImportingTwiceAddsNothingAndScoresAsScoreDoes) {
  output({"import", "--db", "study.db", exampleLog, "--put-back-counts"});
  output({"import", "--db", "study.db", exampleLog, exampleLog});
  EXPECT_EQ(output({"export", "--db", "study.db"}), output({"score", exampleLog, "--put-back-counts"}));
  EXPECT_THAT(exported("trials")["counted_moves"], ElementsAre("3", "4"));
}

TEST_F(Commands, ASessionKeepsItsProtocolWhenTheFileIsEdited) {
  write("script.csv", "trial,at_ms,input\n1,100,A\n1,200,A\n1,300,A\n1,400,C\n");
  for (const char* settings : {R"("put_back_counts": true)", ""}) {
    write("mine.json", trialsJson(R"({"id": "t", "disks": 1})", settings));
    output({"run", "--db", "study.db", "--participant", "1", "--protocol", "mine.json", "--script",
            "script.csv"});
  }
  EXPECT_THAT(exported("trials")["counted_moves"], ElementsAre("2", "1"));
}

TEST_F(Commands, MissingAndMalformedFilesChangeNothing) {
  write("bad.csv", "participant,trial,disks,from,to\n1,t,2,A,B\n1,t,,C,A\n");
  write("bad.json", trialsJson(R"({"id": "t2", "disks": 0})"));
  expectRefusal({"export", "--db", "study.db", "--output", "out.csv"}, "study.db: no such database");
  expectRefusal({"history", "--participant", "1"}, "towerlab.db: no such database");
  expectRefusal({"score", "none.csv"}, "none.csv: no such file");
  expectRefusal({"import", "--db", "study.db", exampleLog, "bad.csv"}, "bad.csv: row 3: a move from peg C");
  expectRefusal({"import", "--db", "nowhere/study.db", exampleLog}, "folder does not exist");
  expectRefusal({"protocol", "check", "bad.json"}, R"(bad.json: block "main": trial "t2": "disks")");
  expectRefusal(
      {"run", "--db", "study.db", "--participant", "1", "--protocol", "classic", "--script", "bad.csv"},
      "bad.csv: the header has no column named at_ms or input");
  output(runClassic("007"));
  exported("trials");
  expectRefusal({"import", "--db", "study.db", exampleLog, "bad.csv"}, "bad.csv: row 3");
  expectRefusal({"export", "--db", "study.db", "--participant", "7"}, R"(no participant has the code "7")");
  expectRefusal({"export", "--db", "study.db", "--output", "./study.db"}, "the database itself");
}

TEST_F(Commands, ForeignAndNewerDatabasesAreLeftAlone) {
  write("text.db", "participant,trial\n");
  run(SQLITE3_PROGRAM, {"foreign.db", "PRAGMA journal_mode = WAL; CREATE TABLE sessions (x)"});
  output(runClassic("007", "newer.db"));
  run(SQLITE3_PROGRAM, {"newer.db", "PRAGMA user_version = 99"});
  qputenv("QT_QPA_PLATFORM", "offscreen");
  qputenv("XDG_RUNTIME_DIR", path("").c_str());
  for (const auto& [database, cause] :
       std::map<std::string, std::string>{{"text.db", "text.db: not a towerlab database"},
                                          {"foreign.db", "foreign.db: not a towerlab database"},
                                          {"newer.db", "newer.db: written by a newer version"}}) {
    expectRefusal({"export", "--db", database}, cause);
    expectRefusal({"history", "--db", database, "--participant", "007"}, cause);
    expectRefusal({"import", "--db", database, exampleLog}, cause);
    expectRefusal(runClassic("007", database), cause);
    // There it is in a window, which waits.
    if (!isWindows) {
      expectRefusal({"--db", database}, cause, WINDOW_PROGRAM);
    }
  }
}

TEST_F(Commands, AFullDiskIsAnError) {
  const ProgramResult result = run("sh", {"-c", R"("$0" score "$1" >/dev/full)", CLI_PROGRAM, exampleLog});
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.err, HasSubstr("cannot write"));
}

TEST_F(Commands, Solve) {
  EXPECT_EQ(output({"solve", "--disks", "2"}), "A -> B\nA -> C\nB -> C\n");
  EXPECT_EQ(output({"solve", "--disks", "010", "--count"}), "1023\n");
  EXPECT_EQ(output({"solve", "--disks", "5", "--pegs", "4", "--count"}), "13\n");
  EXPECT_EQ(output({"solve", "--start", "[3][2 1][]", "--goal", "[2 1][3][]", "--count"}), "5\n");
  EXPECT_EQ(output({"solve", "--start", "[1 2][3][]", "--goal", "[1][2][3]", "--puzzle", "london"}),
            "B -> C\nA -> B\n");
  expectRefusal({"solve", "--start", "[1 2][][]", "--goal", "[][][2 1]"}, "larger disk on a smaller");
}

TEST_F(Commands, ProtocolsAreListedShownAndFitTheSchema) {
  const std::string schema = SOURCE_DIR "/schema/protocol.schema.json";
  const auto fitsSchema = [&](const std::string& file) {
    return run(JSONSCHEMA_PROGRAM, {"-i", file, schema}).status == 0;
  };
  EXPECT_THAT(output({"protocol", "list"}), containsPattern("\nclassic .*\nclassic-long "));
  for (const char* name : {"classic", "children", "shallice", "hanoi-b", SOURCE_DIR "/examples/london.json",
                           SOURCE_DIR "/examples/clinic.json", SOURCE_DIR "/examples/eeg.json"}) {
    write("copy.json", output({"protocol", "show", name}));
    EXPECT_EQ(output({"protocol", "check", "copy.json"}), output({"protocol", "check", name}));
    EXPECT_TRUE(fitsSchema("copy.json")) << name;
  }
  write("whole.json",
        trialsJson(R"({"id": "t", "disks": 3, "pegs": 4, "condition": "x"})",
                   R"("pause_min_ms": 0, "pause_factor": 1.5, "tier_cuts": [0.8, 0.6], "overtime_ms": 9,
                                    "violation_limit": 2, "put_back_counts": true, "passes_needed": 1)"));
  output({"protocol", "check", "whole.json"});
  EXPECT_TRUE(fitsSchema("whole.json"));
  for (const char* trial : {R"({"id": "t"})", R"({"id": "t", "disks": 2, "colour": 1})",
                            R"({"id": "t", "disks": 2, "settings": {"pause_factor": 1}})"}) {
    EXPECT_FALSE(fitsSchema(write("bad.json", trialsJson(trial)))) << trial;
  }
}

TEST_F(Commands, WrongUsageExitsWithTwoAndHelpHasAnExample) {
  for (const std::vector<std::string>& arguments :
       std::vector<std::vector<std::string>>{{},
                                             {"scor"},
                                             {"score"},
                                             {"export", "--table", "people"},
                                             {"solve"},
                                             {"protocol"},
                                             {"solve", "--disks", "x"}}) {
    EXPECT_EQ(cli(arguments).status, 2);
  }
  for (const char* option :
       {"--participant=007", "--hand=foot", "--tremor-guard=2001", "--screen=0", "--baud=9600", "--colour"}) {
    EXPECT_EQ(run(WINDOW_PROGRAM, {option}).status, 2) << option;
  }
  EXPECT_THAT(run(WINDOW_PROGRAM, {"--help"}).out, HasSubstr("Example:"));
  const QString help = QString::fromStdString(output({"--help"}));
  int commands = 0;
  for (const auto& line : QRegularExpression("\n  ([a-z]+) {3}").globalMatch(help)) {
    const std::string command = line.captured(1).toStdString();
    EXPECT_THAT(output({command, "--help"}), containsPattern("Example:\n  [^\n]*towerlab-cli " + command));
    EXPECT_THAT(read(SOURCE_DIR "/docs/reference/commands.md"), HasSubstr("`" + command));
    ++commands;
  }
  EXPECT_GE(commands, 21);
}

}  // namespace
}  // namespace towerlab::test
