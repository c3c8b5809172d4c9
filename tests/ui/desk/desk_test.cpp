#include <QClipboard>
#include <QDate>
#include <QDir>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>
#include <QTest>

#include <set>

#include "store/database.h"
#include "support/desk_driver.h"
#include "ui/widgets/table_view.h"

namespace towerlab::test {
namespace {

class AtTheDesk : public DeskDriver {
 protected:
  static TableView& table(const QString& objectName) { return shown<TableView>(objectName); }

  /// The practice and the test trials of `classic`, with these presses for three disks.
  void takeClassic(std::string_view threeDisks) {
    for (const std::string& presses :
         {solution(2, 'A', 'C'), std::string(threeDisks), solution(4, 'A', 'C'), solution(5, 'A', 'C')}) {
      passScreen();
      pressPegs(presses);
    }
    passScreen();
  }

  void storeScriptedSession(const std::string& code = "007") const {
    const std::string script = SOURCE_DIR "/examples/classic-presses.csv";
    output({"run", "--db", "study.db", "--participant", code, "--protocol", "classic", "--script", script});
  }

  static void importFile(const std::string& file) {
    chooseFromMenu("import");
    chooseFile(file);
    clickButton("submitButton");
  }

  /// Clicks across the figure, and gives the moves that this chose.
  static std::set<int> movesChosenByClicking(const QString& objectName) {
    QWidget& figure = shown(objectName);
    std::set<int> moves;
    for (int x = 0; x < figure.width(); x += 12) {
      for (int y = 0; y < figure.height(); y += 40) {
        QTest::mouseClick(&figure, Qt::LeftButton, {}, {x + 1, y + 1});
        moves.insert(table("movesTable").selectedRow().value_or(-1) + 1);
      }
    }
    return moves;
  }
};

TEST_F(AtTheDesk, ACliniciansDay) {
  // Somebody else, who is first in the list, and whom the search and the export must leave out.
  storeScriptedSession("001");
  launch();
  clickButton("addButton");
  QTest::keyClicks(shown("codeField").window()->focusWidget(), "007");
  type("nameField", "<b>Simulated");
  type("birthDateField", QDate::currentDate().addYears(-72).addDays(-2).toString(Qt::ISODate));
  type("groupField", "pilot");
  QTest::keyClick(&shown("nameField"), Qt::Key_Return);
  settle();
  EXPECT_THAT(listed(), ElementsAre("001", "<b>Simulated"));

  clickButton("testAgainButton");
  chooseTest("classic");
  EXPECT_THAT(textOf("participantHint"), HasSubstr("72 years"));
  EXPECT_EQ(findShown("age"), nullptr);
  type("examiner", "E1");
  clickButton("startButton");
  takeClassic("ABABAABCABCBACBABCAC");
  EXPECT_THAT(textOf("summarySubtitle"),
              containsPattern("Visit 1 .* aged 72 years 0 months .* examiner: E1"));
  EXPECT_EQ(rowOf("trialsTable", 1), "Problem 1 | Solved | 8 | 7 | 1 | 1 | 0 | 0.5 s | 10.0 s | 0.88");

  chooseFromMenu("openTrial");
  clickButton("play");
  wait(2200);
  EXPECT_TRUE(QTest::qWaitFor([] { return textOf("replayCaption") == "Violation at B: larger on smaller"; }));
  shown("speed").setProperty("currentText", "Speed 4×");
  wait(700);
  EXPECT_TRUE(QTest::qWaitFor([] { return textOf("replayClock") == "5.0 of 10.0 s"; }));
  EXPECT_EQ(table("movesTable").selectedRow(), 2);
  clickRow("movesTable", 1);
  EXPECT_EQ(rowOf("movesTable", 1), "2 | 1 | B to C | toward | 2.5 s | 0.5 s | corrected");
  EXPECT_EQ(textOf("replayCaption"), "Move 2: B to C");
  clickButton("stepBack");
  clickButton("stepBack");
  EXPECT_EQ(textOf("replayCaption"), "Puts it back on A");
  shown("scrubber").setProperty("value", 10000);
  EXPECT_EQ(shown("timeline").accessibleDescription(), "Move 8 is chosen");
  for (const char* figure : {"timeline", "problemSpace"}) {
    EXPECT_THAT(movesChosenByClicking(figure), ElementsAre(1, 2, 3, 4, 5, 6, 7, 8)) << figure;
  }
  clickButton("backButton");

  clickButton("noteButton");
  type("annotationText", "Tired <today>");
  clickButton("submitButton");
  EXPECT_THAT(textOf("noteText"), HasSubstr("Tired <today>"));
  clickButton("backButton");

  clickButton("testAgainButton");
  clickButton("startButton");
  takeClassic(solution(3, 'A', 'C'));
  EXPECT_EQ(textOf("summaryTitle"), "<b>Simulated");
  EXPECT_THAT(textOf("summarySubtitle"), HasSubstr("Visit 2"));
  clickButton("backButton");

  type("participantsSearch", "SIMUL");
  EXPECT_THAT(listed(), ElementsAre("<b>Simulated"));
  QTest::keyClick(&shown("participantsSearch"), Qt::Key_Return);
  settle();
  EXPECT_THAT(rowOf("sessionsTable", 0),
              testing::EndsWith("Tower of Hanoi, 3 to 5 disks | 3 of 3 | 2 of 3 | 0.96 of 1"));
  EXPECT_THAT(rowOf("sessionsTable", 1), testing::EndsWith("3 of 3 | 3 of 3 | 1.00 of 1"));
  EXPECT_EQ(findShown("obstacles"), nullptr);
  const auto plotted = [] { return shown("visitsPlot").grab().toImage(); };
  const QImage efficiency = plotted();
  EXPECT_EQ(shown("visitsPlot").accessibleDescription().toStdString(),
            "Planning efficiency\nVisit 1: 0.96\nVisit 2: 1.00");
  shown("measure").setProperty("currentText", "Rule violations");
  EXPECT_EQ(shown("visitsPlot").accessibleDescription().toStdString(),
            "Rule violations\nVisit 1: 1\nVisit 2: 0");
  EXPECT_NE(plotted(), efficiency);

  clickButton("openSessionButton");
  chooseFromMenu("copyScores");
  EXPECT_THAT(QApplication::clipboard()->mimeData()->html().toStdString(),
              HasSubstr(R"(Problems solved</td><td align="right">3 of 3</td>)"));
  clickButton("reportButton");
  shown<QPlainTextEdit>("impression").setPlainText("Better than before");
  clickButton("letterheadButton");
  shown<QPlainTextEdit>("letterheadText").setPlainText("Memory clinic");
  clickButton("submitButton");
  clickButton("saveWordButton");
  chooseFile(path("filed"));
  EXPECT_THAT(read("filed.docx"), testing::StartsWith("PK"));
  clickButton("saveReportButton");
  chooseFile(path("filed"));
  EXPECT_THAT(textOfPdf("filed.pdf"),
              testing::AllOf(HasSubstr("<b>Simulated"), HasSubstr("Memory clinic"),
                             HasSubstr("Better than before"), HasSubstr("Planning efficiency 0.96 1.00")));
  shown("appendix").setProperty("checked", true);
  clickButton("printReportButton");
  shown<QPrintDialog>("printDialog")
      .printer()
      ->setOutputFileName(QString::fromStdString(path("printed.pdf")));
  shown<QDialog>("printDialog").done(QDialog::Accepted);
  settle();
  EXPECT_THAT(textOfPdf("printed.pdf"),
              testing::AllOf(HasSubstr("Problems solved 3 of 3"), HasSubstr("The 243 positions")));
  shown<QPlainTextEdit>("impression").setPlainText("Typed and not saved");
  clickButton("backButton");
  EXPECT_THAT(everythingShown(), HasSubstr("Typed and not saved"));

  chooseFromMenu("export");
  shown("exportGroup").setProperty("currentText", "pilot");
  clickButton("submitButton");
  chooseFile(path("day.csv"));
  EXPECT_THAT(textOf("messageBox"), HasSubstr("Exported 2 sessions"));
  Columns day = columnsIn(read("day.csv"));
  EXPECT_THAT(day["participant"], ElementsAre("007", "007"));
  EXPECT_THAT(day["trials_optimal"], ElementsAre("2", "3"));
  EXPECT_THAT(day["violations"], ElementsAre("1", "0"));
  EXPECT_THAT(day["age_years"], testing::Each(testing::StartsWith("72")));
  EXPECT_EQ(day,
            columnsIn(output({"export", "--db", "study.db", "--table", "sessions", "--participant", "007"})));
  EXPECT_THAT(exported("notes")["text"],
              ElementsAre("Tired <today>", "Typed and not saved", HasSubstr(R"(from "Better than before")")));
}

TEST_F(AtTheDesk, AnExportOfOneParticipantHasNobodyElse) {
  storeScriptedSession("001");
  storeScriptedSession("007");
  launch();
  choosePerson("007");
  chooseFromMenu("export");
  shown("exportParticipant").setProperty("currentText", "007");
  clickButton("submitButton");
  chooseFile(path("one.csv"));
  EXPECT_THAT(columnsIn(read("one.csv"))["participant"], ElementsAre("007"));
}

TEST_F(AtTheDesk, WhatIsChosenInASortedTableIsWhatOpens) {
  const std::string header = "participant,session,date,trial,disks,from,to\n";
  std::string log =
      header + "P10,a,2024-01-05,t,1,A,C\n" + "P9,a,2023-12-20,t,1,A,C\nP9,b,2024-04-02,t,1,A,C\n";
  log += "P1,a,2020-01-05,t,1,A,C\n";
  log += "P9,c,2024-08-11,short,1,A,C\nP9,c,2024-08-11,long,1,A,B\nP9,c,2024-08-11,long,1,B,C\n";
  output({"import", "--db", "study.db", write("log.csv", log)});
  launch();
  EXPECT_THAT(listed(), ElementsAre("P9", "P10", "P1"));
  chooseFromMenu("order1");
  EXPECT_THAT(listed(), ElementsAre("P1", "P9", "P10"));
  QTest::keyClick(&shown("participantsSearch"), Qt::Key_Return);
  EXPECT_EQ(textOf("historyTitle"), "P1");
  clickRow("participants", 1);
  EXPECT_EQ(textOf("historyTitle"), "P9");

  clickHeading("sessionsTable", 1);
  EXPECT_THAT(columnOf("sessionsTable", 0), ElementsAre("1", "2", "3"));
  clickHeading("sessionsTable", 1);
  EXPECT_THAT(columnOf("sessionsTable", 0), ElementsAre("3", "2", "1"));
  clickRow("sessionsTable", 2);
  clickRow("sessionsTable", 0);
  clickButton("openSessionButton");
  EXPECT_THAT(textOf("summarySubtitle"), HasSubstr("Visit 3"));

  clickHeading("trialsTable", 2);
  clickHeading("trialsTable", 2);
  clickRow("trialsTable", 0);
  chooseFromMenu("openTrial");
  EXPECT_THAT(textOf("trialFacts"), HasSubstr("Moves 2"));
  clickHeading("movesTable", 0);
  clickHeading("movesTable", 0);
  clickRow("movesTable", 0);
  EXPECT_EQ(textOf("replayCaption"), "Move 2: B to C");
}

TEST_F(AtTheDesk, ACodeThatLooksLikeAnOldOneIsAskedAbout) {
  storeScriptedSession();
  launch();
  openStartPage();
  type("participantCode", "7");
  EXPECT_THAT(textOf("participantHint"), HasSubstr("Did you mean 007?"));
  answerNextQuestion(false);
  clickButton("startButton");
  EXPECT_EQ(findShown("testingWindow"), nullptr);

  clickButton("backButton");
  clickButton("addButton");
  type("codeField", "007");
  clickButton("submitButton");
  EXPECT_THAT(textOf("dialogError"), HasSubstr("taken"));
  shown("codeField").setProperty("text", "07");
  answerNextQuestion(true);
  clickButton("submitButton");
  EXPECT_EQ(textOf("participantsCount"), "2 participants");
}

TEST_F(AtTheDesk, ATrialIsMarkedInvalidWithAReasonAndCountedAgain) {
  storeScriptedSession();
  launch();
  clickRow("participants", 0);
  clickButton("openSessionButton");
  for (const char* expected : {"2 of 2", "2 of 3"}) {
    clickRow("trialsTable", 3);
    chooseFromMenu("markInvalid");
    clickButton("submitButton");
    EXPECT_NE(findShown("dialogError"), nullptr);
    type("annotationText", "Why");
    clickButton("submitButton");
    EXPECT_EQ(scoreOf("trials_optimal"), expected);
  }
}

TEST_F(AtTheDesk, TheFirstRunOffersARehearsalAndASampleThatStaysApart) {
  launch();
  clickButton("tryItButton");
  abortSession();
  clickButton("backButton");
  chooseFromMenu("openSample");
  EXPECT_THAT(listed(), testing::AllOf(testing::SizeIs(12), testing::Each(HasSubstr("Simulated person"))));
  openStartPage();
  clickButton("moreChoicesButton");
  EXPECT_FALSE(shown("tryOut").isEnabled());
  EXPECT_TRUE(shown("tryOut").property("checked").toBool());
  clickButton("leaveSampleButton");
  EXPECT_EQ(textOf("participantsCount"), "1 participant");
  openStartPage();
  clickButton("moreChoicesButton");
  EXPECT_FALSE(shown("tryOut").property("checked").toBool());
  EXPECT_THAT(exported("sessions"), testing::IsEmpty());
}

TEST_F(AtTheDesk, AnImportSaysWhatIsWrongAndCanBeCancelled) {
  launch();
  importFile(write("bad.csv", "participant,trial,disks,from,to\np,t,2,B,C\n"));
  EXPECT_THAT(textOf("dialogError"), containsPattern("Nothing was imported.*bad.csv: row 2"));
  shown<QDialog>("importDialog").reject();

  chooseFromMenu("import");
  chooseFile(SOURCE_DIR "/examples/move-log.csv");
  {
    // It holds the import up until that has been cancelled.
    const DatabaseWriter otherWriter(path("study.db"));
    QTest::mouseClick(&shown("submitButton"), Qt::LeftButton);
    QTest::mouseClick(shown("progressDialog").findChild<QPushButton*>(), Qt::LeftButton);
  }
  settle();
  EXPECT_THAT(exported("sessions"), testing::IsEmpty());
  EXPECT_EQ(findShown("dialogError"), nullptr);
}

TEST_F(AtTheDesk, AFolderIsImportedWithoutItsFaultsAndExportedAsAWorkbook) {
  QDir().mkdir(QString::fromStdString(path("logs")));
  write("logs/a.csv", "participant,trial,disks,from,to\np,t,1,B,C\nq,t,1,A,C\n");
  launch();
  chooseFromMenu("importFolder");
  chooseFile(path("logs"));
  shown("skipBad").setProperty("checked", true);
  clickButton("submitButton");
  EXPECT_THAT(textOf("messageBox"), containsPattern("Imported 1 session.*left out the session of \"p\""));
  closeMessage();
  chooseFromMenu("export");
  shown("exportFormat").setProperty("currentText", "Excel workbook");
  clickButton("submitButton");
  chooseFile(path("all.xlsx"));
  EXPECT_TRUE(read("all.xlsx") == output({"export", "--db", "study.db", "--format", "xlsx"}));
}

TEST_F(AtTheDesk, AnImportJoinsNoOldParticipantUnaskedAndWarnsOfLookalikes) {
  // Another visit with another trial, so that it cannot be taken for a corrected log.
  const std::string header = "participant,session,trial,disks,from,to\n";
  output({"import", "--db", "study.db", write("old.csv", header + "P02,pre,t,1,A,C\n")});
  launch();
  importFile(write("new.csv", header + "P02,post,u,2,A,B\np2,post,u,2,A,C\n"));
  EXPECT_THAT(textOf("dialogError"), HasSubstr(R"(its own participant "P02", who may be someone else)"));
  EXPECT_EQ(textOf("remedyButton"), "Equal codes are the same people");
  EXPECT_THAT(exported("sessions")["participant"], ElementsAre("P02"));
  clickButton("remedyButton");
  EXPECT_THAT(textOf("messageBox"),
              HasSubstr(R"("p2" is added as a new participant, though the database has "P02")"));
  closeMessage();
  EXPECT_THAT(listed(), ElementsAre("P02", "p2"));
  EXPECT_THAT(exported("sessions")["participant"], ElementsAre("P02", "P02", "p2"));
}

TEST_F(AtTheDesk, ATrialWithNoMovesOr500OrNoTimesOpensInEveryView) {
  std::string log = "participant,trial,disks,from,to,pick_ms,place_ms\np,none,3,,,,\np,untimed,7,A,B,,\n";
  for (int move = 0; move < 500; ++move) {
    log += fmt::format("p,long,4,{},{},{},{}\n", (move % 3) + 1, ((move + 1) % 3) + 1, (move * 900) + 300,
                       (move + 1) * 900);
  }
  launch();
  importFile(write("odd.csv", log));
  EXPECT_THAT(textOf("messageBox"),
              testing::AllOf(testing::StartsWith("Imported 1 session.\n"), HasSubstr("no trial was solved")));
  closeMessage();
  clickRow("participants", 0);
  clickButton("openSessionButton");
  clickButton("reportButton");
  shown("appendix").setProperty("checked", true);
  clickButton("saveReportButton");
  chooseFile(path("odd.pdf"));
  EXPECT_THAT(textOfPdf("odd.pdf"),
              testing::AllOf(HasSubstr("500 moves"), HasSubstr("The moves were not timed")));
  clickButton("backButton");
  chooseFromMenu("openTrial");
  for (int attempt = 0; const char* ending : {"The start", "Move 1: A to B", "Move 500: B to C"}) {
    shown("attempts").setProperty("currentIndex", attempt++);
    settle();
    clickButton("play");
    wait(1'000'000);
    EXPECT_TRUE(QTest::qWaitFor([&] { return textOf("replayCaption") == ending; })) << ending;
    settle();
  }
  EXPECT_EQ(table("movesTable").selectedRow(), 499);
}

}  // namespace
}  // namespace towerlab::test
