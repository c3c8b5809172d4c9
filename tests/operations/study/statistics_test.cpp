#include "operations/protocols/load_protocol.h"
#include "operations/sessions/history.h"
#include "operations/study/norm_sets.h"
#include "protocol/generator/parallel_form.h"
#include "session/deidentify.h"
#include "support/psychometrics.h"
#include "tables/normed_columns.h"

namespace towerlab::test {
namespace {

class Statistics : public Psychometrics {
 protected:
  Json json(const std::vector<std::string>& arguments) const { return Json::parse(output(arguments)); }

  void simulateStudy() const {
    for (const auto& [group, people, seed] :
         {std::tuple("controls", "30", "1"), std::tuple("patients", "12", "2")}) {
      output({"simulate", "--db", "study.db", "--protocol", "london-a", "--participants", people, "--seed",
              seed, "--group", group, "--visits", "2"});
    }
    output({"norms", "build", "--db", "study.db", "--protocol", "london", "--group", "controls",
            "--regression", "age,education,sex", "--output", "norms.json"});
  }
};

TEST_F(Statistics, CompareAndChangeWorkFromTypedFigures) {
  const Json compared = json({"compare", "--score", "-2", "--mean", "0", "--sd", "1", "--n", "15"});
  EXPECT_NEAR(compared["t"], -1.9364916731, 1e-9);
  EXPECT_NEAR(compared["percentile_high"], 13.61407674, 1e-6);
  EXPECT_EQ(compared["label"], "below average");
  EXPECT_NEAR(json({"compare", "--score", "41", "--mean", "41.3", "--sd", "13.2", "--n", "160", "--covariate",
                    "26", "--covariate-mean", "63.8", "--covariate-sd", "8.42", "--r", "-.58"})["t"],
              -3.01955559, 1e-7);
  EXPECT_NEAR(json({"change", "--first", "100", "--second", "120", "--sd", "10", "--sd-second", "8", "--r",
                    ".76", "--gain", "6"})["rci_iverson"],
              2.23151850, 1e-7);
  EXPECT_EQ(json({"change", "--first", "1", "--second", "3"}),
            Json::parse(R"({"difference": 2.0, "reliable": null})"));
  EXPECT_EQ(cli({"compare", "--score", "1", "--mean", "0", "--sd", "0", "--n", "9"}).status, 1);
  EXPECT_EQ(cli({"compare", "--score", "nan", "--mean", "0", "--sd", "1", "--n", "9"}).status, 2);
}

TEST_F(Statistics, ATypedChangeNeedsTheFirstMeanForAVerdict) {
  const auto change = [&](const char* second) {
    return json({"change", "--first", "70", "--second", second, "--mean", "100", "--sd", "10", "--r", "0.6",
                 "--gain", "0"});
  };
  EXPECT_NEAR(change("88")["expected"], 82, 1e-9);
  EXPECT_NEAR(change("88")["expected_low"], 82 - 15.68, 5e-3);
  EXPECT_EQ(change("88")["reliable"], false);
  EXPECT_EQ(change("62")["reliable"], true);
  const ProgramResult bare = cli({"change", "--first", "70", "--second", "88", "--sd", "10", "--r", "0.6"});
  EXPECT_EQ(Json::parse(bare.out)["reliable"], nullptr);
  EXPECT_EQ(Json::parse(bare.out)["rci_chelune"], change("88")["rci_chelune"]);
  EXPECT_THAT(bare.err, HasSubstr("with no --mean there is no verdict"));
}

TEST_F(Statistics, AMemberIsKnownInAnotherDatabaseByTheirSession) {
  const std::string header = "participant,session,date,trial,disks,from,to,place_ms\n";
  const auto row = [](int person, int visit) {
    return fmt::format("{0},v{1},2024-0{1}-01,t,1,A,C,{2}\n", person, visit,
                       1000 + (137 * person * person) + (90 * visit * (person % 3)));
  };
  std::string others = header;
  for (int person = 1; person < 9; ++person) {
    others += row(person, 1) + row(person, 2);
  }
  const auto fill = [&](const std::string& name, const std::string& log) {
    output({"import", "--db", name + ".db", write(name + ".csv", log)});
  };
  fill("all", others + row(9, 1) + row(9, 2));
  fill("others", others);
  for (const std::string name : {"all", "others"}) {
    const std::string family =
        columnsIn(output({"export", "--db", name + ".db", "--table", "sessions"}))["protocol_family"].at(0);
    output({"norms", "build", "--db", name + ".db", "--protocol", family, "--output", name + ".json"});
  }
  const auto apply = [&](const char* database, const char* norms) {
    return cli({"norms", "apply", "--db", database, "--participant", "9", "--norms", norms});
  };
  fill("whole", header + row(9, 1) + row(9, 2));
  const Json::json_pointer time("/measures/total_ms");
  const Json taken = Json::parse(apply("whole.db", "all.json").out).at(time);
  EXPECT_EQ(taken["n"], 8);
  EXPECT_NEAR(taken["percentile"], Json::parse(apply("whole.db", "others.json").out).at(time)["percentile"],
              1e-9);

  fill("later", header + row(9, 2) + row(9, 3));
  EXPECT_EQ(apply("later.db", "all.json").status, 1);
  EXPECT_THAT(apply("later.db", "all.json").err, HasSubstr("by which they entered it is not here"));
  fill("gap", header + row(9, 1) + row(9, 3));
  EXPECT_EQ(apply("gap.db", "all.json").status, 0);
  EXPECT_THAT(cli({"change", "--db", "gap.db", "--participant", "9", "--norms", "all.json"}).err,
              HasSubstr("the second session by which"));
  output({"report", "--db", "gap.db", "--participant", "9", "--norms", "all.json", "--output", "report.pdf"});
  EXPECT_THAT(run("pdftotext", {"report.pdf", "-"}).out,
              testing::AllOf(HasSubstr("(8 people"), HasSubstr("There is no verdict by"),
                             testing::Not(HasSubstr("Verdict"))));
}

TEST_F(Statistics, AMembersRowsLeaveThemOutEvenOnceDeidentified) {
  simulateStudy();
  const DatabaseAccess access{path("study.db")};
  const std::vector sets{readNormFile(path("norms.json"))};
  const HistoryEntry later = loadHistory(access, "sim-1-0003").entries.back();
  ScoredSession scored = loadScoredSession(access, later.session.uuid);
  deidentify(scored, Deidentifier(std::string(32, 'k')), 91);
  EXPECT_THAT(normedRowsOf(scored, sets, {}),
              ElementsAre(testing::Field(&NormedRow::cautions, HasSubstr("may be in the reference group"))));
  DatabaseReader database(access);
  const std::vector<NormedRow> rows =
      normedRowsOf(scored, sets, loadAssessments(database.connection(), "sim-1-0003"));
  EXPECT_EQ(rows.back().score.value().standing.value().n, 29);
}

TEST_F(Statistics, AReleasedSetIsUsedAsItIs) {
  const std::string frozen = SOURCE_DIR "/tests/frozen/norms-1.json";
  output({"simulate", "--db", "study.db", "--protocol", "screen", "--participants", "1", "--visits", "2"});
  Json upgraded = Json::parse(read(frozen));
  upgraded["format"] = 2;
  EXPECT_EQ(json({"norms", "show", "--db", "study.db", frozen}), upgraded);
  EXPECT_EQ(run(JSONSCHEMA_PROGRAM, {"-i", frozen, SOURCE_DIR "/schema/norms.schema.json"}).status, 0);
  EXPECT_EQ(json({"norms", "apply", "--db", "study.db", "--participant", "sim-1-0001", "--norms",
                  frozen})["measures"]["net_efficiency"]["n"],
            12);
  const Json change = json({"change", "--db", "study.db", "--participant", "sim-1-0001", "--norms",
                            frozen})["measures"]["net_efficiency"];
  // The file's mean, gain, r and SDs.
  EXPECT_NEAR(change["expected"],
              0.97640295 - 0.00933372 +
                  (0.37128351 * 0.03396438 / 0.03212289 * (change["first"].get<double>() - 0.97640295)),
              1e-6);
}

TEST_F(Statistics, ASetOfFormatTwoStillKnowsItsMembers) {
  const std::string frozen = SOURCE_DIR "/tests/frozen/norms-2.json";
  EXPECT_EQ(json({"norms", "show", "--db", "study.db", frozen}), Json::parse(read(frozen)));
  output({"import", "--db", "study.db", SOURCE_DIR "/tests/frozen/norms-2-member.json"});
  EXPECT_EQ(json({"norms", "apply", "--db", "study.db", "--participant", "sim-1-0003", "--norms",
                  frozen})["measures"]["net_efficiency"]["n"],
            11);
}

TEST_F(Statistics, ASimulatedStudyAgreesWithR) {
  simulateStudy();
  Json ours = json({"reliability", "--db", "study.db", "--protocol", "london-a"});
  ours["applied"] = json({"norms", "apply", "--db", "study.db", "--participant", "sim-2-0001", "--session",
                          "1", "--norms", "norms.json"})["measures"];
  ours["member"] = json({"norms", "apply", "--db", "study.db", "--participant", "sim-1-0003", "--norms",
                         "norms.json"})["measures"];
  ours["change"] = json(
      {"change", "--db", "study.db", "--participant", "sim-1-0003", "--norms", "norms.json"})["measures"];
  EXPECT_EQ(ours["simulated"], true);
  expectSameAsR(ours, 28 + (2 * ours["items"].size()));
}

TEST_F(Statistics, AStoredSetReachesTheExportTheChangeAndTheReport) {
  simulateStudy();
  EXPECT_EQ(run(JSONSCHEMA_PROGRAM, {"-i", "norms.json", SOURCE_DIR "/schema/norms.schema.json"}).status, 0);
  EXPECT_THAT(read("norms.json"), testing::Not(HasSubstr("sim-1")));
  const std::vector<std::string> change{"change", "--db", "study.db", "--participant", "sim-2-0001"};
  EXPECT_EQ(json(change)["measures"]["net_efficiency"]["verdict"], nullptr);
  EXPECT_THAT(cli({"export", "--db", "study.db", "--table", "normed"}).err, HasSubstr("need a norm set"));

  output({"norms", "add", "--db", "study.db", "norms.json"});
  EXPECT_TRUE(json(change)["measures"]["net_efficiency"]["verdict"].is_string());
  const Json applied =
      json({"norms", "apply", "--db", "study.db", "--participant", "sim-2-0001"})["measures"];
  int rows = 0;
  for (const Json& row : json({"export", "--db", "study.db", "--table", "normed", "--format", "json",
                               "--participant", "sim-2-0001"})) {
    if (row["visit"] == 2 && row["percentile"].is_null()) {
      EXPECT_FALSE(applied[row["measure"].get<std::string>()].contains("percentile"));
      ++rows;
    } else if (row["visit"] == 2) {
      EXPECT_NEAR(row["percentile"], applied[row["measure"].get<std::string>()]["percentile"], 1e-6);
      ++rows;
    }
  }
  EXPECT_EQ(rows, applied.size());
  output({"report", "--db", "study.db", "--participant", "sim-2-0001", "--output", "report.pdf"});
  EXPECT_THAT(run("pdftotext", {"report.pdf", "-"}).out,
              testing::AllOf(HasSubstr("Norms: “Simulated: london, controls (regression)”"),
                             HasSubstr("These norms are simulated"), HasSubstr("reliably")));
  output({"norms", "remove", "--db", "study.db", "Simulated: london, controls (regression)"});
  EXPECT_EQ(output({"norms", "list", "--db", "study.db"}), "[]\n");
}

TEST_F(Statistics, OtherProblemsUnderOneNameAreNotPooledQuietly) {
  const auto addSite = [&](const char* puzzle, const char* seed) {
    write("site.json", output({"protocol", "generate", "--puzzle", puzzle, "--lengths", "3-5", "--seed", seed,
                               "--family", "study"}));
    output(
        {"simulate", "--db", "study.db", "--protocol", "site.json", "--participants", "6", "--seed", seed});
    return cli({"norms", "build", "--db", "study.db", "--protocol", "study"}).err;
  };
  EXPECT_THAT(addSite("london", "1"), testing::Not(HasSubstr("sessions mix")));
  EXPECT_THAT(addSite("london", "2"),
              testing::AllOf(HasSubstr("mix 2 versions"), testing::Not(HasSubstr("Hanoi"))));
  EXPECT_THAT(addSite("hanoi", "3"), HasSubstr("mix the Towers of Hanoi and London"));
}

TEST_F(Statistics, TheReportOfARetestSaysWhenAndWithWhichForms) {
  for (const auto& [second, words] : {std::pair("london-b", "form B”: the same problems in other colours"),
                                      std::pair("london-a", "Both had the same form")}) {
    const std::string database = std::string(second) + ".db";
    output({"simulate", "--db", database, "--protocol", "london-a", "--protocol", second, "--participants",
            "1"});
    output({"report", "--db", database, "--participant", "sim-1-0001", "--output", "report.pdf"});
    // From 1 January to 1 April 2000.
    EXPECT_THAT(
        QString::fromStdString(run("pdftotext", {"report.pdf", "-"}).out).simplified().toStdString(),
        testing::AllOf(HasSubstr("91 days apart"), HasSubstr(words), testing::Not(HasSubstr("Verdict"))));
  }
  EXPECT_FALSE(isRecoloured(*loadProtocol("london-a"), *loadProtocol("shallice")));
  EXPECT_FALSE(isRecoloured(*loadProtocol("hanoi-a"), *loadProtocol("hanoi-b")));
}

TEST_F(Statistics, ACappedAgeIsNeverNormed) {
  write("log.csv", "participant,trial,disks,from,to\nold,t,1,A,C\nyounger,t,1,A,C\n");
  write("people.csv", "participant,age\nold,95\nyounger,88\n");
  output({"import", "--db", "study.db", "--family", "mine", "log.csv", "people.csv"});
  write("table.csv",
        "measure,age_from,age_to,n,mean,sd\nnet_efficiency,80,89,30,0.8,0.1\nnet_efficiency,90,99,30,0.6,0."
        "1\n");
  output({"norms", "enter", "table.csv", "--protocol", "mine", "--input", "entered", "--title", "T",
          "--sample", "S", "--citation", "C", "--output", "norms.json"});
  EXPECT_THAT(columnsIn(output({"export", "--db", "study.db", "--norms", "norms.json"}))["scaled_score"],
              testing::ElementsAre("19", "16"));
  Columns withheld =
      columnsIn(output({"export", "--db", "study.db", "--norms", "norms.json", "--deidentify"}));
  EXPECT_THAT(withheld["scaled_score"], testing::UnorderedElementsAre("", "16"));
  EXPECT_THAT(withheld["cautions"], testing::Contains(HasSubstr("past 89")));
}

TEST_F(Statistics, APublishedTableIsReadAsPeopleTypeIt) {
  const auto enter = [&](const std::string& csv) {
    return cli({"norms", "enter", write("table.csv", csv), "--protocol", "hanoi-b", "--input", "entered",
                "--title", "T", "--sample", "S", "--citation", "C"});
  };
  const Json norms =
      Json::parse(enter("Measure;Age from;Age to;N;Mean;SD\r\nNet efficiency;18;39;25;0,875;0,1\r\n").out);
  EXPECT_EQ(norms["protocol_family"], "hanoi");
  EXPECT_EQ(norms["measures"]["net_efficiency"]["norms"],
            Json::parse(R"([{"ages": {"from": 18, "to": 39}, "n": 25, "mean": 0.875, "sd": 0.1}])"));
  EXPECT_EQ(
      Json::parse(
          enter("measure,n,mean,sd,retest_r,retest_gain,retest_mean_first\nviolations,25,30,4,0.7,1,28\n")
              .out)["measures"]["violations"]["retest"]["mean_first"],
      28);
  for (const auto& [row, cause] :
       {std::pair("points,1,5,1", "row 2: a sample of 1"), std::pair("points,9,5,0", "the SD is 0"),
        std::pair("points,9,5,1", "does not give that score"), std::pair("total_ms,9,1.800,300", "thousands"),
        std::pair("total_ms,9,12.5,3", "another unit"),
        std::pair("Durée à µs,9,5,1", R"("Durée à µs" is not a measure)"),
        std::pair("points,９,5,1", R"("９")"), std::pair("points,9,5 ± 1,1", R"("5 ± 1")")}) {
    EXPECT_THAT(enter(fmt::format("measure,n,mean,sd\n{}\n", row)).err, HasSubstr(cause));
  }
}

}  // namespace
}  // namespace towerlab::test
