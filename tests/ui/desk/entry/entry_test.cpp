#include <QTest>

#include "session/entry/stopwatch.h"
#include "support/desk_driver.h"

namespace towerlab::test {
namespace {

class WoodenTower : public DeskDriver {
 protected:
  void begin() {
    launch();
    openStartPage();
    type("participantCode", "007");
    shown("givenOn").setProperty("currentText", "A wooden tower");
    clickButton("startButton");
  }

  /// To whatever has the focus, a second apart. `<` is Backspace.
  void keys(std::string_view text) {
    for (const char key : text) {
      wait(1000);
      QWidget* focused = shown("deskWindow").focusWidget();
      if (key == '<' || key == '\n') {
        QTest::keyClick(focused, key == '<' ? Qt::Key_Backspace : Qt::Key_Return);
      } else {
        QTest::keyClick(focused, key);
      }
    }
  }
};

TEST_F(WoodenTower, IsMirroredTypedOrTalliedAndStoredAsEntered) {
  begin();
  keys("\n 12<13v1232132123");
  keys("13");
  EXPECT_EQ(textOf("entryStatus"), "Solved: 7 moves, 1 violation");
  keys("<13\nabac\n");
  shown("entryTabs").setProperty("currentIndex", 1);
  type("tallyOutcome", "S");
  type("tallyMoves", "30");
  type("totalTime", "2:05");
  clickButton("saveEntryButton");
  EXPECT_THAT(textOf("entryError"), HasSubstr("Trial t3: it cannot be solved in 30 moves"));
  EXPECT_FALSE(files().contains("study.db"));
  type("tallyMoves", "x");
  clickButton("saveEntryButton");
  EXPECT_THAT(textOf("entryError"), HasSubstr(R"(Moves: "30x")"));
  shown("tallyMoves").setProperty("text", "");
  type("tallyMoves", "40");
  shown("testDay").setProperty("text", "4 March 2020");
  clickButton("saveEntryButton");

  EXPECT_EQ(scoreOf("trials_solved"), "2 of 3");
  EXPECT_THAT(textOf("summaryFlags"), HasSubstr("Times are known for only 2 of the 3 problems"));
  Columns trials = exported("trials");
  EXPECT_THAT(trials["moves"], ElementsAre("7", "2", "40"));
  EXPECT_THAT(trials["violations"], ElementsAre("1", "0", ""));
  EXPECT_THAT(trials["first_move_ms"], ElementsAre("5000", "", ""));
  EXPECT_THAT(trials["total_ms"], ElementsAre("21000", "", "125000"));
  Columns session = exported("sessions");
  EXPECT_EQ(session["source"][0] + " " + session["date"][0] + " " + session["status"][0],
            "entered 2020-03-04 completed");
}

TEST(Stopwatch, TakesNoMoveAfterTheTimeLimitAndKeepsTheTimeOfTheGoal) {
  const auto protocol = protocolFrom(trialsJson(R"({"id": "t", "disks": 1})", R"("time_limit_ms": 2000)"));
  for (const auto& [lastKeyAt, outcome] :
       {std::pair(1500, Outcome::Solved), std::pair(2001, Outcome::TimeLimit)}) {
    EnteredAttempt attempt(protocol, {}, 1);
    Stopwatch stopwatch;
    stopwatch.start(attempt, Millis(0));
    attempt.press(0);
    stopwatch.follow(attempt, Millis(lastKeyAt));
    attempt.press(2);
    stopwatch.follow(attempt, Millis(lastKeyAt));
    for (const bool isTally : {true, false}) {
      attempt.isTally = isTally;
      stopwatch.follow(attempt, Millis(1900));
    }
    EXPECT_EQ(attempt.events().back().outcome, outcome);
    EXPECT_EQ(attempt.total, Millis(std::min(lastKeyAt, 2000)));
  }
}

TEST_F(WoodenTower, GoingBackWhileItIsBeingSavedWaitsForTheSave) {
  begin();
  keys("\n13\n13\n13");
  QTest::mouseClick(&shown("saveEntryButton"), Qt::LeftButton);
  chooseFromMenu("back");
  EXPECT_EQ(scoreOf("trials_solved"), "0 of 3");
}

TEST_F(WoodenTower, ADraftIsNotLeftOrSavedInPartWithoutAsking) {
  begin();
  keys("12");
  answerNextQuestion(false);
  shown("deskWindow").close();
  answerNextQuestion(false);
  chooseFromMenu("find");
  answerNextQuestion(false);
  clickButton("saveEntryButton");
  answerNextQuestion(true);
  clickButton("discardButton");
  EXPECT_NE(findShown("participantCode"), nullptr);
  EXPECT_FALSE(files().contains("study.db"));
}

}  // namespace
}  // namespace towerlab::test
