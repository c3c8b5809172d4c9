#include <QRegularExpression>

#include "operations/participants/participant_records.h"
#include "operations/participants/roster.h"
#include "operations/protocols/load_protocol.h"
#include "operations/safekeeping/passphrase.h"
#include "operations/sessions/annotate_session.h"
#include "operations/sessions/history.h"
#include "operations/sessions/store_session.h"
#include "operations/study/sample_database.h"
#include "report/manner.h"
#include "report/participant_text.h"
#include "support/scripted_person.h"
#include "support/workspace.h"

// The PDFs are read back with Poppler's tools.

namespace towerlab::test {
namespace {

using testing::Not;

class Report : public Workspace {
 protected:
  std::string store(const std::string& protocol, std::string_view presses) {
    return storeSession(path("study.db"), play(protocol, presses).session).scored.session.uuid;
  }

  /// Its text, with every run of white space as one space.
  std::string report(const std::string& code = "007", const std::vector<std::string>& options = {}) const {
    std::vector<std::string> command{"-u",       "DISPLAY",       CLI_PROGRAM, "report",   "--db",
                                     "study.db", "--participant", code,        "--output", "r.pdf"};
    command.insert(command.end(), options.begin(), options.end());
    const ProgramResult result = run("env", command);
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(result.err, "");
    return QString::fromStdString(run("pdftotext", {"-layout", "r.pdf", "-"}).out).simplified().toStdString();
  }

  std::string info() const { return run("pdfinfo", {"r.pdf"}).out; }
};

std::string threeDisks() { return trialsJson(R"({"id": "t", "disks": 3})", R"("penalty_moves": 1)"); }

TEST_F(Report, SaysWhoWhenAndHowWithTheFiguresAsVectors) {
  const std::string uuid = store(threeDisks(), workedExamplePresses);
  ParticipantRecord record = loadParticipant(path("study.db"), "007").value();
  record.identity = {.name = "<b>Zoë & 研究", .recordNumber = "%1%2"};
  saveParticipant(path("study.db"), record);
  addNoteToSession(path("study.db"), uuid, "<i>=1+1</i>\nsecond line");
  const std::string text = report("007", {"--paper", "a4"});
  for (const char* part : {"Tower of Hanoi report", "<b>Zoë & 研究", "record %1%2", "Problems solved 1 of 1",
                           "Planning efficiency 0.78", "Time before the first move 3.0 s",
                           "<i>=1+1</i> second line", "no person made these moves", "No norms were used",
                           "has not been clinically validated", "Signature"}) {
    EXPECT_THAT(text, HasSubstr(part));
  }
  EXPECT_THAT(text, Not(containsPattern("developing|The 27 positions")));
  EXPECT_THAT(info(), testing::AllOf(containsPattern("Pages: +2\n"), HasSubstr("(A4)")));
  EXPECT_THAT(run("pdfimages", {"-list", "r.pdf"}).out, Not(HasSubstr(" image ")));
  EXPECT_THAT(
      report("007", {"--paper", "letter", "--appendix"}),
      testing::AllOf(HasSubstr("Pauses 2"), HasSubstr("The 27 positions"), HasSubstr("Pause threshold")));
  EXPECT_THAT(info(), HasSubstr("(letter)"));
}

TEST_F(Report, ShowsEarlierSessionsAndNoLaterOnesInTwoPages) {
  makeSampleDatabase(path("study.db"), 1);
  const std::vector<std::string> efficiencies = exported("sessions")["net_efficiency"];
  for (const char* paper : {"a4", "letter"}) {
    EXPECT_THAT(
        report("SIM-01", {"--paper", paper}),
        testing::AllOf(HasSubstr("Visit 4"), HasSubstr("Visit 3"), HasSubstr("These norms are simulated")));
    EXPECT_THAT(info(), containsPattern("Pages: +2\n"));
  }
  EXPECT_THAT(
      report("SIM-01", {"--session", "2"}),
      testing::AllOf(HasSubstr(fmt::format("Planning efficiency {:.2f}", std::stod(efficiencies.at(1)))),
                     Not(HasSubstr("Visit 3"))));
  EXPECT_THAT(report("SIM-01", {"--session", exported("sessions")["session"].at(0)}),
              HasSubstr("There are none on record"));
}

TEST_F(Report, HasTwoPagesHoweverTheTestWent) {
  using namespace std::chrono_literals;
  makeSampleDatabase(path("study.db"), 1);
  for (int number = 0; const ScriptedPerson& person :
                       std::vector<ScriptedPerson>{{},
                                                   {.planning = 900ms, .detours = 3},
                                                   {.planning = 15s, .thinking = 9s, .carrying = 2s},
                                                   {.violations = 2},
                                                   {.givesUp = true}}) {
    Session session = person.take(loadProtocol("hanoi-a"));
    session.participant.code = std::to_string(++number);
    storeSession(path("study.db"), session);
    for (const char* paper : {"a4", "letter"}) {
      report(session.participant.code, {"--paper", paper, "--letterhead", "Clinic\nStreet\nTown"});
      EXPECT_THAT(info(), containsPattern("Pages: +2\n")) << number << paper;
      EXPECT_THAT(run("pdftotext", {"-l", "1", "r.pdf", "-"}).out,
                  testing::AllOf(HasSubstr("Town"), HasSubstr("Signature")));
    }
  }
}

TEST_F(Report, KeepsOneImpressionWithTheSessionSealedLikeANote) {
  store(threeDisks(), workedExamplePresses);
  report("007", {"--impression", "First thoughts"});
  report("007", {"--impression", "Second thoughts"});
  EXPECT_THAT(report(), testing::AllOf(HasSubstr("Second thoughts"), Not(HasSubstr("First thoughts"))));
  EXPECT_THAT(output({"export", "--db", "study.db", "--format", "json", "--with-notes"}),
              HasSubstr("Second thoughts"));
  EXPECT_THAT(output({"export", "--db", "study.db", "--format", "json", "--deidentify"}),
              Not(HasSubstr("thoughts")));
  setPassphrase(path("study.db"), makeKey("four unrelated words"));

  EXPECT_THAT(read("study.db"), Not(HasSubstr("thoughts")));
  EXPECT_THAT(report(), testing::AllOf(HasSubstr("(encrypted)"), Not(HasSubstr("thoughts"))));
}

TEST_F(Report, ForWordHasRealTablesAndStyles) {
  store(threeDisks(), workedExamplePresses);
  output({"report", "--db", "study.db", "--participant", "007", "--format", "docx", "--output", "r",
          "--impression", "<w:p>研究 & \x01more\nnext line"});
  const auto part = [this](const char* name) {
    const ProgramResult result =
        run(PYTHON_PROGRAM, {SOURCE_DIR "/tests/support/readers/read_back.py", "docx", "r", name});
    EXPECT_EQ(result.err, "");
    return Json::parse(result.out);
  };
  EXPECT_THAT(part("rows").dump(), HasSubstr(R"(["Problems solved","1 of 1",)"));
  EXPECT_THAT(part("rows").dump(), HasSubstr(R"(<w:p>研究 & more\nnext line)"));
  EXPECT_THAT(part("paragraphs").dump(), HasSubstr(R"(["Heading 1","Scores"])"));
}

TEST_F(Report, OfAnInvalidSessionGivesTheReasonAndNoScore) {
  markInvalid(path("study.db"), store(threeDisks(), workedExamplePresses), std::nullopt, "No glasses");
  EXPECT_THAT(report(),
              testing::AllOf(HasSubstr("has no scores: No glasses"), Not(HasSubstr("Problems solved"))));
}

TEST_F(Report, LosesNoWordOfAVeryLongNote) {
  std::string note;
  for (int word = 0; word < 3000; ++word) {
    note += fmt::format("w{} ", word);
  }
  addNoteToSession(path("study.db"), store(threeDisks(), "skip"), note);
  EXPECT_EQ(QString::fromStdString(report()).count(QRegularExpression(R"(\bw\d+\b)")), 3000);
}

TEST_F(Report, IsRefusedInOneLineWithNothingWritten) {
  store(threeDisks(), "skip");
  for (const auto& [options, cause] : std::vector<std::pair<std::vector<std::string>, std::string>>{
           {{"--participant", "7", "--output", "r.pdf"}, "no participant has the code"},
           {{"--participant", "007", "--session", "2", "--output", "r.pdf"}, "has no session \"2\""},
           {{"--participant", "007", "--output", "study.db"}, "the database itself"},
           {{"--participant", "007", "--output", "nowhere/r.pdf"}, "cannot write"}}) {
    std::vector<std::string> command{"report", "--db", "study.db"};
    command.insert(command.end(), options.begin(), options.end());
    const ProgramResult result = cli(command);
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err, testing::AllOf(HasSubstr(cause), matchesPattern("[^\n]*\n")));
  }
  EXPECT_FALSE(files().contains("r.pdf"));
}

TEST(Manner, OfTheWorkedExample) {
  // Its pauses are moves 2 and 6; the subgoal changes at moves 6 and 8.
  EXPECT_EQ(mannerOfSolving(play(threeDisks(), workedExamplePresses).analysis).join('\n').toStdString(),
            "The first move led toward the goal in 0 of 1 problem.\n"
            "7 of 8 moves led toward the goal, and none undid the move before.\n"
            "1 of 2 pauses came before a new subgoal: when another disk had just become the largest out of "
            "place. That was so in 2 of 7 gaps between moves.\n"
            "2 of 2 pauses ended in a move toward the goal.\n"
            "A rule was broken in 1 of 1 problem.");
}

TEST(AgeText, IsInYearsAndWholeMonths) {
  const auto age = [](const char* birth, const char* day, std::optional<double> years) {
    return ageText(birth, day, years).replace(QChar::Nbsp, ' ').toStdString();
  };
  EXPECT_EQ(age("1954-03-28", "2026-03-27", 1), "71 years 11 months");
  EXPECT_EQ(age("1954-03-28", "2026-03-28T09:00:00+01:00", 1), "72 years 0 months");
  EXPECT_EQ(age("2019-12-31", "2021-02-15", std::nullopt), "1 year 1 month");
  EXPECT_EQ(age("", "2026-03-28", 71.5), "71 years 6 months");
  EXPECT_EQ(age("", "2026-03-28", 71), "71 years");
  EXPECT_EQ(age("", "", std::nullopt), "");
}

TEST_F(Report, WithoutPickUpsItGivesTheFirstMovesTimeUnderThatName) {
  write("log.csv",
        "participant,trial,disks,from,to,place_ms\n007,a,1,A,C,1700\n007,b,2,A,B,2900\n007,b,,A,C,4000\n007,"
        "b,,B,C,5000\n");
  output({"import", "--db", "study.db", "log.csv"});
  const QString text = QString::fromStdString(report());
  EXPECT_EQ(text.count("First move"), 2) << text.toStdString();
  EXPECT_EQ(text.count("2.9 s"), 2) << text.toStdString();
}

}  // namespace
}  // namespace towerlab::test
