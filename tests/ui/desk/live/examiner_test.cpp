#include <QTest>

#include "support/desk_driver.h"

namespace towerlab::test {
namespace {

class Examiner : public DeskDriver {
 protected:
  static bool comesToRead(const QString& objectName, const std::string& text) {
    return QTest::qWaitFor([&] { return textOf(objectName) == text; });
  }
};

std::string twoDisksThenOne() { return trialsJson(R"({"id": "t1", "disks": 2}, {"id": "t2", "disks": 1})"); }

TEST_F(Examiner, HasKeysThatNeedBothModifiers) {
  launch(twoDisksThenOne());
  passScreen();
  for (const int key : {Qt::Key_S, Qt::Key_R, Qt::Key_Q, Qt::Key_P}) {
    pressKey(key);
  }
  pressPegs("AB");
  pressExaminersKey(Qt::Key_P);
  EXPECT_EQ(spoken(), "");
  pressExaminersKey(Qt::Key_R);
  passScreen();
  pressExaminersKey(Qt::Key_S);
  EXPECT_EQ(textOf("screenTitle"), "Let’s leave this puzzle");
  pressExaminersKey(Qt::Key_R);
  passScreen();
  pressExaminersKey(Qt::Key_Q);
  EXPECT_EQ(textOf("pauseTitle"), "Paused");
  abortSession();
  EXPECT_THAT(exported("trials")["outcome"], ElementsAre("interrupted", "skipped", "aborted"));
  EXPECT_EQ(textOf("summaryFlags"),
            "The session was not finished. Problems that were not given count as unsolved and add no time, "
            "and there is no overall planning efficiency.\n"
            "Problem 1 should be read with care: the problem had been seen before; the examiner skipped it, "
            "and it counts as unsolved unless it is marked invalid.");
}

TEST_F(Examiner, SkipsADemonstrationAndRepeatsFinishedPractice) {
  launch(protocolJson(R"({"id": "d", "role": "demo", "trials": [{"id": "d", "disks": 7}]},
      {"id": "p", "role": "practice", "settings": {"points": {"by_attempt": [2]}},
      "trials": [{"id": "p", "disks": 1}]}, {"id": "m", "trials": [{"id": "t", "disks": 1}]})"));
  passScreen();
  pressExaminersKey(Qt::Key_S);
  passScreen();
  pressPegs("AC");
  pressExaminersKey(Qt::Key_R);
  for (int trial = 0; trial < 2; ++trial) {
    passScreen();
    pressPegs("AC");
  }
  passScreen();
  EXPECT_THAT(exported("trials")["trial"], ElementsAre("p", "p", "t"));
  EXPECT_THAT(exported("trials")["points"], ElementsAre("2", "2", ""));
  EXPECT_THAT(exported("trials")["seen_before"], ElementsAre("0", "1", "0"));
}

TEST_F(Examiner, NotesKeepTheirTimeAndTextAndLeaveOnlyWhenAskedFor) {
  launch(twoDisksThenOne());
  passScreen();
  wait(2000);
  pressExaminersKey(Qt::Key_M);
  pressExaminersKey(Qt::Key_N);
  wait(500);
  QTest::keyClicks(&shown("note"), "=1+1, \"<b>");
  wait(9000);
  QTest::keyClick(&shown("note"), Qt::Key_Return);
  EXPECT_EQ(textOf("noteCount"), "Notes kept: 2");
  QTest::keyClicks(&shown("note"), "never sent");
  abortSession();
  EXPECT_THAT(everythingShown(), HasSubstr("\n=1+1, \"<b>\n"));

  const ProgramResult plain = cli({"export", "--db", "study.db", "--format", "json"});
  EXPECT_THAT(plain.out, HasSubstr(R"("notes":[])"));
  EXPECT_THAT(plain.err, HasSubstr("left out 3 examiner's notes"));
  output({"export", "--db", "study.db", "--format", "json", "--with-notes", "--output", "all.json"});
  for (int times = 0; times < 2; ++times) {
    output({"import", "--db", "copy.db", "all.json"});
  }
  EXPECT_EQ(run(SQLITE3_PROGRAM, {"copy.db", "SELECT session_ms, body FROM notes ORDER BY 1"}).out,
            "3000|Marked this moment\n3500|=1+1, \"<b>\n12500|never sent\n");
}

TEST_F(Examiner, ThePanelFollowsAndControlsTheSession) {
  options.request.screenSetup.hasPanel = true;
  launch(twoDisksThenOne());

  passScreen();
  pressPegs("ABAB");
  wait(63'000);
  EXPECT_TRUE(comesToRead("panelTime", "1:05"));
  EXPECT_EQ(textOf("panelStatus"), "Problem 1 of 2");
  EXPECT_EQ(textOf("panelMoves") + textOf("panelLeast") + textOf("panelViolations"), "131");
  clickButton("skipButton");
  shown("examinerPanel").close();
  EXPECT_EQ(textOf("screenTitle"), "Paused");
  EXPECT_EQ(findShown("pauseProgress"), nullptr);
  EXPECT_TRUE(comesToRead("panelStatus", "Paused – Problem 1 of 2 – Skipped"));
  abortSession();
  EXPECT_EQ(findShown("examinerPanel"), nullptr);
  EXPECT_THAT(exported("trials")["lost_focus"], ElementsAre("0"));
}

TEST_F(Examiner, ANoteOnThePanelNeverMovesAPiece) {
  options.request.screenSetup.hasPanel = true;
  launch(twoDisksThenOne());
  passScreen();
  pressExaminersKey(Qt::Key_N);
  QTest::keyClicks(&shown("testingWindow"), "took 1 2");
  QTest::keyClick(&shown("testingWindow"), Qt::Key_Return);
  wait(100);
  pressKey(Qt::Key_1);
  pressKey(Qt::Key_3);
  abortSession();
  EXPECT_THAT(textOf("noteText"), "took 1 2");
  EXPECT_THAT(exported("moves")["to"], ElementsAre("C"));
  EXPECT_THAT(eventsOf("ignored", "detail"), ElementsAre("note", "note"));
}

TEST_F(Examiner, ANotePausesAParticipantWhoUsesTheKeys) {
  options.request.screenSetup.hasPanel = true;
  launch(twoDisksThenOne());
  passScreen();
  wait(100);
  pressKey(Qt::Key_1);
  pressExaminersKey(Qt::Key_N);
  EXPECT_EQ(textOf("screenTitle"), "Paused");
}

TEST_F(Examiner, LosingAScreenPausesClosesThePanelAndKeepsItsNote) {
  options.request.screenSetup.hasPanel = true;
  launch(twoDisksThenOne());
  passScreen();
  pressExaminersKey(Qt::Key_N);
  QTest::keyClicks(&shown("testingWindow"), "half a no");
  Q_EMIT qGuiApp->screenRemoved(QGuiApplication::primaryScreen());
  EXPECT_EQ(findShown("examinerPanel"), nullptr);
  EXPECT_EQ(textOf("noteCount"), "Notes kept: 1");
}

TEST_F(Examiner, ChoosesOnTheStartScreenForOneParticipantOnly) {
  launch();
  openStartPage();
  clickButton("moreChoicesButton");
  QTest::keyClicks(&shown("participantCode"), "007");
  QTest::keyClicks(&shown("language"), "Ger");
  QTest::keyClicks(&shown("hand"), "L");
  shown("tremorGuard").setProperty("value", 250);
  shown("reducedMotion").setProperty("checked", true);
  clickButton("startButton");
  EXPECT_EQ(textOf("screenTitle"), "Anleitung");
  abortSession();
  Columns session = exported("sessions");
  EXPECT_EQ(session["language"][0] + session["hand"][0] + session["tremor_guard_ms"][0] +
                session["reduced_motion"][0],
            "deleft2501");
  openStartPage();
  clickButton("moreChoicesButton");
  EXPECT_EQ(shown("language").property("currentText"), "English");
  EXPECT_EQ(textOf("tremorGuard"), "Off");
  EXPECT_EQ(shown("hand").property("currentText"), "Not recorded");
}

TEST_F(Examiner, AShuffledProblemHasTheNumberThatTheResultsGiveIt) {
  options.request.screenSetup.hasPanel = true;
  launch(R"({"format": 2, "id": "x", "arms": [{"name": "ba", "blocks": ["b", "a"]}], "blocks": [
    {"id": "a", "trials": [{"id": "t1", "disks": 1}]}, {"id": "b", "trials": [{"id": "t2", "disks": 2}]}]})");
  passScreen();
  EXPECT_TRUE(comesToRead("panelStatus", "Problem 2 (1 of 2)"));
  abortSession();
}

}  // namespace
}  // namespace towerlab::test
