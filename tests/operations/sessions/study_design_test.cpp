#include "operations/sessions/study_design.h"

#include <nlohmann/json.hpp>

#include <QImage>
#include <QXmlStreamReader>

#include "protocol/json_reading.h"
#include "session/session_json.h"
#include "store/database.h"
#include "store/safekeeping/sealed_text.h"
#include "support/stations.h"

namespace towerlab::test {
namespace {

class StudyDesign : public Stations {
 protected:
  StudyDesign() {
    for (const char* form : {"A", "B"}) {
      write(fmt::format("study-{}.json", form),
            fmt::format(R"({{"format": 2, "id": "study-{0}", "family": "study", "form": "{0}",
          "settings": {{"response": "count", "choices": [1, 2, 3]}},
          "variables": [{{"name": "site", "of": "participant", "type": "choice", "choices": ["north", "far south"]}},
                        {{"name": "dose", "type": "number", "min": 0, "max": 200, "required": true}},
                        {{"name": "ward", "of": "participant", "type": "text"}}, {{"name": "scan", "type": "date"}},
                        {{"name": "moves", "type": "integer"}}],
          "arms": [{{"name": "ab", "forms": ["A", "B"], "blocks": ["x", "y"]}}, {{"name": "ba", "forms": ["B", "A"], "blocks": ["y", "x"]}}],
          "blocks": [{{"id": "x", "trials": [{{"id": "t", "disks": 1}}]}}, {{"id": "y", "trials": [{{"id": "t", "disks": 2}}]}}]}})",
                        form));
    }
    write("answers.csv", "trial,at_ms,input\n1,500,1\n2,700,3\n");
  }

  ProgramResult give(const std::string& code, const std::vector<std::string>& more = {"--set", "dose=1"},
                     const std::string& database = "study.db") const {
    std::vector<std::string> arguments{"run",        "--db",         database,   "--participant", code,
                                       "--protocol", "study-A.json", "--script", "answers.csv"};
    arguments.insert(arguments.end(), more.begin(), more.end());
    return cli(arguments);
  }

  void giveWithSecrets() const {
    const ProgramResult result =
        give("p", {"--set", "dose=2,5", "--set", "site=NORTH", "--set", "ward=Secret ward", "--set",
                   "scan=2026-03-04", "--set", "moves=4"});
    EXPECT_EQ(result.status, 0) << result.err;
  }
};

TEST_F(StudyDesign, AnArmOrdersBlocksAndFormsAndIsKept) {
  give("p", {"--set", "dose=1", "--arm", "ba"});
  give("p");
  Columns trials = exported("trials");
  EXPECT_THAT(trials["block"], ElementsAre("y", "x", "y", "x"));
  EXPECT_THAT(trials["order"], ElementsAre("1", "2", "1", "2"));
  EXPECT_THAT(trials["visit"], ElementsAre("1", "1", "2", "2"));
  EXPECT_THAT(trials["protocol_form"], ElementsAre("B", "B", "A", "A"));
  EXPECT_THAT(trials["arm"], testing::Each("ba"));
  EXPECT_THAT(give("p", {"--set", "dose=1", "--arm", "ab"}).err,
              HasSubstr(R"(is in arm "ba", and keeps it)"));
}

TEST_F(StudyDesign, EachStationStaysBalancedByItself) {
  give("rehearsal", {"--try-out", "--arm", "ab"}, "north.db");
  for (const char* station : {"north.db", "south.db"}) {
    for (int person = 1; person <= 4; ++person) {
      give(fmt::format("{}{}", station, person), {"--set", "dose=1"}, station);
      const std::vector<std::string> arms = column(station, "arm");
      EXPECT_EQ(std::abs(std::ranges::count(arms, "ab") - std::ranges::count(arms, "ba")), person % 2);
    }
  }
  output({"merge", "--db", "north.db", "south.db"});
  EXPECT_EQ(std::ranges::count(column("north.db", "arm"), "ab"), 4);
  EXPECT_THAT(column("north.db", "dose"), testing::AllOf(testing::SizeIs(8), testing::Each("1")));
}

TEST_F(StudyDesign, AValueThatIsMissingOrNotValidStartsNoSession) {
  EXPECT_THAT(give("p", {}).err, HasSubstr(R"(needs a value for "dose")"));
  EXPECT_THAT(give("p", {"--set", "dose=201"}).err, HasSubstr("from 0 to 200"));
  EXPECT_THAT(give("p", {"--set", "dose=1,250"}).err, HasSubstr("thousands separator"));
  EXPECT_THAT(give("p", {"--set", "site=west"}).err, HasSubstr("not one of north, far south"));
  EXPECT_THAT(give("p", {"--set", "doze=1"}).err, HasSubstr("a variable of the protocol"));
  EXPECT_FALSE(files().contains("study.db"));
}

TEST_F(StudyDesign, EveryExportAndTheDictionaryHaveTheVariables) {
  giveWithSecrets();
  give("p");
  for (const char* table : {"sessions", "trials", "events", "conditions"}) {
    Columns columns = exported(table);
    EXPECT_THAT(columns["site"], testing::AllOf(testing::Not(testing::IsEmpty()), testing::Each("north")))
        << table;
    EXPECT_EQ(columns["dose"].at(0) + " " + columns["dose"].back() + " " + columns["study_moves"].at(0),
              "2.5 1 4")
        << table;
  }
  Columns wide = exported("wide");
  EXPECT_EQ(wide["ward"].at(0) + " " + wide["scan_1"].at(0) + " " + wide["dose_2"].at(0),
            "Secret ward 2026-03-04 1");
  EXPECT_THAT(output({"export", "--db", "study.db", "--table", "dictionary"}),
              HasSubstr("north | far south"));
  output({"export", "--db", "study.db", "--format", "bids", "--output", "bids"});
  EXPECT_THAT(read("bids/participants.tsv"), HasSubstr("\tnorth\tSecret ward"));
  output({"export", "--db", "study.db", "--format", "redcap", "--output", "redcap"});
  EXPECT_THAT(read("redcap/dictionary.csv"), testing::AllOf(HasSubstr("tp_site"), HasSubstr("ts_dose")));

  output({"export", "--db", "study.db", "--format", "json", "--output", "whole.json"});
  output({"import", "--db", "copy.db", "whole.json"});
  EXPECT_EQ(output({"export", "--db", "copy.db", "--format", "json"}), read("whole.json"));
  EXPECT_EQ(columnsIn(output({"score", "whole.json", "--table", "sessions"}))["dose"],
            exported("sessions")["dose"]);
}

TEST_F(StudyDesign, TextAndDatesAreSealedAndDeidentifyingDropsThem) {
  giveWithSecrets();
  for (const char* format : {"csv", "json"}) {
    EXPECT_THAT(output({"export", "--db", "study.db", "--format", format, "--deidentify"}),
                testing::AllOf(HasSubstr("north"), testing::Not(HasSubstr("Secret")),
                               testing::Not(HasSubstr("2026-03-04"))));
  }
  sealUnder("study.db", passphrase);
  give("q", {"--set", "dose=1", "--set", "ward=Secret too"});
  EXPECT_THAT(filesWith("Secret"), testing::IsEmpty());
  const ProgramResult locked = cli({"export", "--db", "study.db", "--table", "sessions"});
  EXPECT_THAT(locked.err, HasSubstr("left out the encrypted variables"));
  EXPECT_THAT(columnsIn(locked.out)["site"], ElementsAre("north", ""));
  EXPECT_THAT(columnsIn(typed(std::string(passphrase) + "\n",
                              {"export", "--db", "study.db", "--table", "sessions", "--unlock"})
                            .out)["ward"],
              ElementsAre("Secret ward", "Secret too"));
}

TEST_F(StudyDesign, ARehearsalOrAFalseStartChangesNothingOfThePerson) {
  const std::string first =
      give("p", {"--set", "dose=1", "--set", "site=far south", "--set", "ward=5"}).out.substr(0, 36);
  EXPECT_THAT(give("p", {"--set", "dose=1", "--set", "site=north"}).err,
              HasSubstr("has another site at their earlier visits"));
  output({"correct", "discard", "--db", "study.db", "--session", first, "--reason", "false start"});
  give("p", {"--set", "dose=1", "--set", "site=north"});
  give("p", {"--try-out", "--set", "site=far south"});
  EXPECT_THAT(column("study.db", "site"), ElementsAre("north"));
  EXPECT_THAT(column("study.db", "ward"), ElementsAre("5"));
  EXPECT_THAT(
      columnsIn(output({"export", "--db", "study.db", "--table", "sessions", "--with-try-outs"}))["site"],
      ElementsAre("far south", "north", "far south"));
}

TEST_F(StudyDesign, AFormThatIsNamedIsNeverSwappedInSilence) {
  std::vector<std::string> arguments{"run",        "--db",         "study.db", "--participant", "p",
                                     "--protocol", "study-B.json", "--script", "answers.csv",   "--set",
                                     "dose=1",     "--arm",        "ab"};
  EXPECT_THAT(cli(arguments).err, HasSubstr("gives form A at this visit"));
  arguments.insert(arguments.end(), {"--form", "B"});
  output(arguments);
  EXPECT_THAT(column("study.db", "protocol_form"), ElementsAre("B"));
}

TEST_F(StudyDesign, AListThatCountsOnlyItsOwnVisitsIsRefused) {
  addPerson("study.db", "p");
  give("p");
  EXPECT_THAT(typed("participant,visit,moves\np,1,7\n", {"import", "--db", "study.db", "-"}).err,
              HasSubstr("numbered across all tests"));
  EXPECT_THAT(column("study.db", "study_moves"), ElementsAre("", ""));
}

TEST_F(StudyDesign, TheExamplesArePilotedAndAnalysedInR) {
  for (const auto& [name, file] : {std::pair("imaging", "imaging"), std::pair("crossover", "crossover-a"),
                                   std::pair("structure", "structure")}) {
    output({"simulate", "--db", name, "--protocol", fmt::format(SOURCE_DIR "/examples/{}.json", file),
            "--participants", "12"});
    output({"export", "--db", name, "--table", "trials", "--output", "trials.csv"});
    write("analysis.R", read(fmt::format(SOURCE_DIR "/examples/{}.R", name)));
    const ProgramResult result = run(RSCRIPT_PROGRAM, {"analysis.R", "trials.csv"});
    EXPECT_THAT(result.out, HasSubstr("Fixed effects")) << name << result.err;
  }
}

TEST_F(StudyDesign, TheItemsOfAOneTouchTestAreItsRightAnswers) {
  output({"simulate", "--db", "study.db", "--protocol", "one-touch-a", "--participants", "20"});
  const Json result = Json::parse(output({"reliability", "--db", "study.db", "--protocol", "one-touch"}));
  EXPECT_EQ(result["measure"], "correct");
  EXPECT_EQ(result["items"].size(), 24);
}

TEST_F(StudyDesign, ValuesGivenUnderTheWrongCodeMoveWithTheirSession) {
  give("p", {"--set", "dose=1", "--set", "site=north"});
  give("q");
  const std::string session =
      give("p", {"--set", "dose=1", "--set", "site=north", "--set", "ward=Secret of q"}).out.substr(0, 36);
  output(
      {"correct", "move", "--db", "study.db", "--session", session, "--to", "q", "--reason", "wrong code"});
  EXPECT_THAT(column("study.db", "ward"), ElementsAre("", "Secret of q", "Secret of q"));
  EXPECT_THAT(column("study.db", "site"), ElementsAre("north", "north", "north"));
  EXPECT_THAT(output({"audit", "--db", "study.db"}), HasSubstr("export_identifying"));
  output({"erase", "--db", "study.db", "--participant", "q", "--yes"});
  EXPECT_THAT(filesWith("Secret"), testing::IsEmpty());
}

TEST_F(StudyDesign, AMergeSaysWhereTheStationsDisagree) {
  give("p", {"--set", "dose=1", "--set", "site=north"});
  give("p", {"--set", "dose=1", "--set", "site=far south"}, "other.db");
  EXPECT_THAT(cli({"merge", "--db", "study.db", "other.db", "--same-people"}).err,
              HasSubstr("another site in each database"));
  EXPECT_THAT(cli({"merge", "--db", "study.db", "other.db"}).err, testing::Not(HasSubstr("another site")));
}

TEST_F(StudyDesign, ValuesThatWereSealedForARescueFileAreStored) {
  giveWithSecrets();
  Session session =
      sessionFromJson(Json::parse(output({"export", "--db", "study.db", "--format", "json"}))["sessions"][0]);
  addPerson("rescued.db", "other");
  sealUnder("rescued.db", passphrase);
  sealValues(session.variables, ownSealingKey(DatabaseReader(path("rescued.db")).connection()).value());
  const std::string saved = toJson(session).dump();
  EXPECT_THAT(saved, testing::Not(HasSubstr("Secret")));
  output({"import", "--db", "rescued.db",
          write("rescue.json", R"({"format": 1, "sessions": [)" + saved + "]}")});
  EXPECT_THAT(typed(std::string(passphrase) + "\n",
                    {"export", "--db", "rescued.db", "--table", "sessions", "--unlock"})
                  .out,
              HasSubstr("Secret ward"));
}

TEST_F(StudyDesign, AMixedTestCountsEachKindByItself) {
  write("mixed.json",
        trialsJson(R"({"id": "a", "disks": 1}, {"id": "b", "disks": 2, "settings": {"response": "count"}})"));
  write("mixed.csv", "trial,at_ms,input\n1,500,A\n1,900,C\n2,700,3\n");
  output(
      {"run", "--db", "study.db", "--participant", "p", "--protocol", "mixed.json", "--script", "mixed.csv"});
  EXPECT_THAT(output({"history", "--db", "study.db", "--participant", "p"}),
              testing::AllOf(HasSubstr(" 1/1 "), testing::Not(HasSubstr(" 1/2 "))));
}

TEST_F(StudyDesign, ErasingTakesTheVariablesAlong) {
  giveWithSecrets();
  output({"erase", "--db", "study.db", "--participant", "p", "--yes"});
  EXPECT_THAT(filesWith("Secret"), testing::IsEmpty());
}

TEST_F(StudyDesign, AListFillsThemInByVisitAndKeepsWhatIsKnown) {
  give("p");
  give("p");
  const ProgramResult result =
      typed("participant,visit,site,moves,dose\np,1,far south,7,1\np,2,far south,8,50\np,3,far south,9,\n",
            {"import", "--db", "study.db", "-"});
  EXPECT_THAT(result.err, testing::AllOf(HasSubstr("has another dose"), HasSubstr(R"(visit 3 of "p")")));
  Columns sessions = exported("sessions");
  EXPECT_THAT(sessions["site"], ElementsAre("far south", "far south"));
  EXPECT_THAT(sessions["study_moves"], ElementsAre("7", "8"));
  EXPECT_THAT(sessions["dose"], ElementsAre("1", "1"));
  EXPECT_THAT(typed("participant;visit;moves\np;1;1.000\n", {"import", "--db", "study.db", "-"}).err,
              HasSubstr("thousands separator"));
  EXPECT_THAT(typed("participant,dose\np,1\n", {"import", "--db", "study.db", "-"}).err,
              HasSubstr("needs a column visit"));
}

TEST_F(StudyDesign, AnotherKindOfTaskIsNeverNormedAgainstThisOne) {
  const std::string plain = R"({"id": "main", "trials": [{"id": "a", "disks": 3}, {"id": "b", "disks": 4}]})";
  write("plain.json", protocolJson(plain));
  write("planned.json", protocolJson(plain, R"("preview_ms": 5000)"));
  output({"simulate", "--db", "study.db", "--protocol", "plain.json", "--participants", "20"});
  write("norms.json", output({"norms", "build", "--db", "study.db", "--protocol", "test"}));
  output(
      {"simulate", "--db", "other.db", "--protocol", "planned.json", "--participants", "1", "--seed", "2"});
  const ProgramResult result =
      cli({"norms", "apply", "--db", "other.db", "--participant", "sim-2-0001", "--norms", "norms.json"});
  EXPECT_THAT(result.out + result.err,
              HasSubstr("this session had a preview of each problem, and the sample had none"));
  write("counted.json", protocolJson(plain, R"("response": "count", "choices": [7, 15])"));
  output(
      {"simulate", "--db", "other.db", "--protocol", "counted.json", "--participants", "1", "--seed", "3"});
  const ProgramResult counted =
      cli({"norms", "apply", "--db", "other.db", "--participant", "sim-3-0001", "--norms", "norms.json"});
  EXPECT_THAT(counted.out + counted.err, HasSubstr("one test had one-touch trials"));
}

TEST_F(StudyDesign, ARunsEventsPassTheBidsValidator) {
  output({"simulate", "--db", "study.db", "--protocol", "one-touch-fmri", "--participants", "1"});
  output({"export", "--db", "study.db", "--format", "bids", "--output", "set"});
  const QStringList found = QDir(QString::fromStdString(path("set"))).entryList({"sub-*"});
  const QDir folder(QString::fromStdString(path("set/")) + found.at(0) + "/ses-01/beh");
  Columns events = columnsIn(
      read(folder.filePath(folder.entryList({"*_run-01_events.tsv"}).value(0)).toStdString()), '\t');
  // A block begins every 42 s from 10 s on, with half a second of the cross.
  for (int block = 0; block < 8; ++block) {
    const auto first =
        std::ranges::find(events["block"],
                          fmt::format("{}{}", block % 2 == 0 ? "plan" : "count", 1 + (block / 2))) -
        events["block"].begin();
    EXPECT_EQ(std::stod(events["onset"].at(first)), 10.5 + (42 * block));
  }
  const ProgramResult checked = run(BIDS_VALIDATOR_PROGRAM, {"set", "--json"});
  EXPECT_EQ(Json::parse(checked.out)["issues"]["errors"], Json::array());
  EXPECT_THAT(checked.out, testing::Not(HasSubstr("CUSTOM_COLUMN_WITHOUT_DESCRIPTION")));
}

TEST_F(StudyDesign, APictureHasTheProtocolsColours) {
  write("look.json",
        trialsJson(R"({"id": "t", "puzzle": "london", "start": "[1 2][][]", "goal": "[][2 1][]"})",
                   R"("colours": ["#ff0000", "#0000ff"], "symbols": false, "board": "stockings")"));
  output({"picture", "--protocol", "look.json", "--trial", "t", "--output", "t.svg"});
  std::vector<QString> fills;
  QXmlStreamReader svg(QByteArray::fromStdString(read("t.svg")));
  while (!svg.atEnd()) {
    if (svg.readNext() == QXmlStreamReader::StartElement) {
      fills.push_back(svg.attributes().value("fill").toString());
    }
  }
  EXPECT_FALSE(svg.hasError());
  EXPECT_EQ(std::ranges::count(fills, "#ff0000"), 2);
  output({"picture", "--protocol", "look.json", "--trial", "t", "--output", "t.png", "--width", "800"});
  const QImage image(QString::fromStdString(path("t.png")));
  ASSERT_EQ(image.size(), QSize(800, 240));
  // Down the first stocking of the start, ball 2 lies on ball 1.
  std::vector<QRgb> balls;
  for (int y = 0; y < image.height(); ++y) {
    if (const QRgb pixel = image.pixel(80, y) & 0xFFFFFF;
        (pixel == 0xFF0000 || pixel == 0xFF) && std::ranges::count(balls, pixel) == 0) {
      balls.push_back(pixel);
    }
  }
  EXPECT_THAT(balls, ElementsAre(0xFF, 0xFF0000));
}

TEST_F(StudyDesign, TheMethodsSayWhatTheProtocolSets) {
  const std::string methods = output({"protocol", "methods", "one-touch-fmri"});
  for (const char* fact : {"48 test problems", "96 control problems", "10 s after its first trigger",
                           "lasted 30 s", "rest of 12 s"}) {
    EXPECT_THAT(methods, HasSubstr(fact));
  }
  EXPECT_THAT(output({"protocol", "methods", "study-A.json"}), HasSubstr("ba (blocks y, x; forms B, A)"));
}

TEST_F(StudyDesign, AOneTouchReportSpeaksOfAnswersAndNotOfMoves) {
  give("p", {"--set", "dose=1", "--arm", "ab"});
  output({"report", "--db", "study.db", "--participant", "p", "--output", "report.pdf"});
  const std::string text =
      QString::fromStdString(run("pdftotext", {"report.pdf", "-"}).out).simplified().toStdString();
  EXPECT_THAT(text, testing::AllOf(HasSubstr("Gave the right answer to 2 of 2 problems."),
                                   HasSubstr("usually took 0.6")));
  EXPECT_THAT(text, testing::Not(testing::AnyOf(HasSubstr("olved"), HasSubstr("Violations"),
                                                HasSubstr("efficiency"))));
}

}  // namespace

}  // namespace towerlab::test
