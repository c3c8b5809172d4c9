#include <nlohmann/json.hpp>

#include <QComboBox>
#include <QSpinBox>
#include <QTabWidget>
#include <QTest>
#include <QTreeWidget>

#include "operations/protocols/load_protocol.h"
#include "protocol/json_reading.h"
#include "puzzle/solution.h"
#include "support/desk_driver.h"
#include "ui/desk/editor/board_view.h"

namespace towerlab::test {
namespace {

class Editor : public DeskDriver {
 protected:
  /// Takes the piece that stands at `level`, from 0, on peg `from`.
  static void drag(const char* name, char from, int level, char to) {
    auto& board = shown<BoardView>(name);
    const QPoint start = board.boardGeometry().piece(1, from - 'A', level).center().toPoint();
    const QPoint end = board.boardGeometry().column(to - 'A').center().toPoint();
    QTest::mousePress(&board, Qt::LeftButton, {}, start);
    QTest::mouseMove(&board, end);
    QTest::mouseRelease(&board, Qt::LeftButton, {}, end);
    settle();
  }

  static void enter(const char* name, const char* text) {
    QTest::keyClick(&shown(name), Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(&shown(name), Qt::Key_Delete);
    type(name, text);
  }

  static void pick(const char* name, int index) {
    shown<QComboBox>(name).setCurrentIndex(index);
    Q_EMIT shown<QComboBox>(name).activated(index);
    settle();
  }

  static void chooseRow(int row) {
    auto& outline = shown<QTreeWidget>("outline");
    QTreeWidgetItem* item = outline.topLevelItem(0);
    for (; row > 0; --row) {
      item = outline.itemBelow(item);
    }
    QTest::mouseClick(outline.viewport(), Qt::LeftButton, {}, outline.visualItemRect(item).center());
    settle();
  }

  static void showSettings(bool isWanted = true) {
    shown<QTabWidget>("editorTabs").setCurrentIndex(isWanted ? 1 : 0);
  }

  void edit(const std::string& json) {
    launch();
    chooseFromMenu("showTests");
    clickButton("openProtocol");
    chooseFile(write("mine.json", json));
    clickButton("editProtocolButton");
  }

  void solveAll(const Protocol& protocol) {
    for (const Trial& trial : protocol.blocks.front().trials) {
      passScreen();
      for (const Move move : Solution(trial.problem).moves()) {
        pressPegs(pegName(move.from) + pegName(move.to));
      }
    }
    passScreen();
  }
};

TEST_F(Editor, SomeoneWhoHasNeverSeenJsonBuildsAndRunsSixTrials) {
  launch();
  chooseFromMenu("showTests");
  clickButton("newProtocolButton");
  EXPECT_EQ(textOf("min_moves"), "7");
  drag("goalBoard", 'C', 2, 'A');
  EXPECT_EQ(textOf("min_moves"), "6");
  clickButton("addTrialButton");
  drag("goalBoard", 'C', 1, 'B');
  EXPECT_EQ(textOf("min_moves") + " " + textOf("goal_shape"), "5 flat");
  clickButton("addTrialButton");
  drag("startBoard", 'A', 0, 'C');
  clickButton("addTrialButton");
  shown<QSpinBox>("problemPieces").setValue(4);
  clickButton("addTrialButton");
  shown<QSpinBox>("problemPieces").setValue(3);
  pick("problemKind", 1);
  clickButton("addTrialButton");
  drag("goalBoard", 'C', 0, 'A');
  chooseRow(1);
  enter("block/instructions", "Copy the picture.");
  showSettings();
  enter("/settings/time_limit_ms", "1:30");
  clickButton("saveButton");
  chooseFile(path("ward test.json"));
  EXPECT_EQ(textOf("editorStatus"), "Ready to give, with 6 test trials.");
  clickButton("doneButton");

  const auto protocol = loadProtocol(path("ward test.json"));
  EXPECT_EQ(protocol->trial({0, 5}).settings.timeLimit, Millis(90'000));
  EXPECT_EQ(protocol->blocks.front().instructions.nearestTo("en"), "Copy the picture.");
  clickButton("giveTestButton");
  type("participantCode", "P1");
  clickButton("startButton");
  solveAll(*protocol);
  Columns trials = exported("trials");
  EXPECT_THAT(trials["start"], ElementsAre("[3 2 1][][]", "[3 2 1][][]", "[2 1][][3]", "[2 1][][4 3]",
                                           "[2 1][][3]", "[2 1][][3]"));
  EXPECT_THAT(trials["goal"],
              ElementsAre("[1][][3 2]", "[1][2][3]", "[1][2][3]", "[1][2][4 3]", "[1][2][3]", "[1 3][2][]"));
  EXPECT_EQ(trials["puzzle"].back(), "london 3/2/1");
  EXPECT_THAT(trials["efficiency"], testing::Each("1"));
  EXPECT_THAT(exported("sessions")["protocol_id"], ElementsAre("ward test"));
}

TEST_F(Editor, KeepsWhatItDoesNotShow) {
  const std::string json =
      R"({"format": 1, "id": "x", "wording": {"start": "Go"}, "settings": {"time_limit_ms": 5000,
      "photodiode": true, "inputs": ["keys", "drag"]}, "blocks": [{"id": "m", "instructions": {"de": "Los", "en": "Go"},
      "trials": [{"id": "t", "disks": 2}]}]})";
  edit(json);
  showSettings();
  EXPECT_EQ(shown("/settings/time_limit_ms").property("placeholderText"), "5 (protocol)");
  enter("/settings/time_limit_ms", "none");
  chooseRow(1);
  showSettings(false);
  enter("block/instructions", "Begin");
  chooseRow(0);
  clickButton("saveButton");
  Json expected = Json::parse(json);
  expected["blocks"][0]["instructions"]["en"] = "Begin";
  expected["blocks"][0]["trials"][0]["settings"]["time_limit_ms"] = nullptr;
  EXPECT_EQ(Json::parse(read("mine.json")), expected);
}

TEST_F(Editor, SaysWhatIsWrongAndLosesNothing) {
  const std::string json = "// mine\n" + trialsJson(R"({"id": "t", "disks": 1})");
  edit(json);
  enter("trial/level", "hard");
  chooseRow(0);
  EXPECT_THAT(textOf("editorError"), HasSubstr("Level: \"hard\" is not a whole number"));
  EXPECT_EQ(textOf("trial/level"), "hard");
  clickButton("undoButton");
  EXPECT_EQ(textOf("trial/level"), "");
  drag("goalBoard", 'C', 0, 'A');
  EXPECT_THAT(textOf("problemRemark"), HasSubstr("the goal equals the start"));
  clickButton("tryOutButton");
  EXPECT_EQ(findShown("testingWindow"), nullptr);
  answerNextQuestion(false);
  clickButton("saveButton");
  EXPECT_EQ(read("mine.json"), json);
  answerNextQuestion(false);
  clickButton("doneButton");
  clickButton("undoButton");
  EXPECT_EQ(textOf("min_moves"), "1");
}

TEST_F(Editor, OneRefusedFieldCostsNoOther) {
  edit(trialsJson(R"({"id": "t", "disks": 1})"));
  chooseRow(1);
  enter("block/id", "");
  enter("block/instructions", "Take your time.");
  answerNextQuestion(false);
  clickButton("doneButton");
  clickButton("undoButton");
  clickButton("saveButton");
  EXPECT_EQ(loadProtocol(path("mine.json"))->blocks.front().instructions.nearestTo("en"), "Take your time.");
}

TEST_F(Editor, BlocksFromTheSameCriteriaDifferAndACopyIsPointedOut) {
  launch();
  chooseFromMenu("showTests");
  clickButton("newProtocolButton");
  for (int block = 0; block < 3; ++block) {
    clickButton("generateButton");
    clickButton("submitButton");
  }
  EXPECT_EQ(textOf("editorStatus"), "Ready to give, with 18 test trials.");
  chooseFromMenu("copyBlock");
  EXPECT_THAT(textOf("editorStatus"), HasSubstr("its 24 test trials have only 18 distinct problems"));
  clickButton("saveButton");
  chooseFile(path("copied.json"));
  EXPECT_THAT(output({"protocol", "check", "copied.json"}),
              testing::AllOf(HasSubstr("only 18 distinct problems"), testing::Not(HasSubstr("valid"))));
}

TEST_F(Editor, GeneratesTriesOutAndMakesFormsThatTheDeskProposes) {
  launch();
  chooseFromMenu("showTests");
  clickButton("newProtocolButton");
  clickButton("generateButton");
  enter("criteriaLengths", "8");
  clickButton("submitButton");
  EXPECT_THAT(textOf("dialogError"), HasSubstr("the longest problem has 7"));
  enter("criteriaLengths", "2");
  clickButton("submitButton");
  EXPECT_EQ(textOf("editorStatus"), "Ready to give, with 2 test trials.");
  clickButton("formsButton");
  chooseFile(path("study.json"));
  clickButton("submitButton");

  EXPECT_EQ(textOf("editorFile"), "Saved as study-a.json");
  clickButton("removeButton");
  answerNextQuestion(true);
  clickButton("saveButton");
  EXPECT_EQ(loadProtocol(path("study-c.json"))->blocks.front().trials.size(), 1);
  clickButton("tryOutButton");
  solveAll(*loadProtocol(path("study-a.json")));
  clickButton("backButton");
  clickButton("doneButton");
  clickButton("giveTestButton");
  type("participantCode", "P1");
  clickButton("startButton");
  solveAll(*loadProtocol(path("study-a.json")));
  EXPECT_THAT(exported("sessions")["protocol_form"], ElementsAre("A"));

  cutOff();
  launch();
  choosePerson("P1");
  clickButton("testAgainButton");
  EXPECT_EQ(shown<QComboBox>("form").currentData().toString().toStdString(), path("study-b.json"));
}

TEST_F(Editor, AShippedProtocolOpensAsACopyOfAnotherFamily) {
  launch();
  chooseFromMenu("showTests");
  chooseTest("london");
  clickButton("editProtocolButton");
  clickButton("saveButton");
  chooseFile(path("copy.json"));
  EXPECT_EQ(loadProtocol(path("copy.json"))->family, "my-london-a");
}

using FreePlaying = Editor;

TEST_F(FreePlaying, CountsMovesAndTimeAndGivesTheTier) {
  launch();
  chooseFromMenu("showTests");
  clickButton("freePlayButton");
  drag("playBoard", 'A', 0, 'B');
  type("playBoard", "12");
  EXPECT_THAT(textOf("playAdvice"), HasSubstr("larger disk"));
  type("playBoard", "13");
  clickButton("undoButton");
  clickButton("hintButton");
  EXPECT_EQ(textOf("playAdvice"), "Move disk 1 from B to C, to clear B for disk 2.");
  EXPECT_EQ(textOf("playMoves") + ", " + textOf("playRemaining"), "1 / 7, 7");
  wait(65'000);
  type("playBoard", "23123213212313");
  wait(65'000);
  type("playBoard", "31");
  EXPECT_EQ(textOf("playClock"), "1:05");
  EXPECT_EQ(textOf("playAdvice"), "Solved in 8 moves, with 1 hint and 1 undo. Efficiency 87%: developing.");
  EXPECT_THAT(files(), testing::Not(testing::Contains(testing::Key("study.db"))));
}

TEST_F(FreePlaying, ShowsTheSolutionFromAnyPosition) {
  launch();
  chooseFromMenu("showTests");
  clickButton("freePlayButton");
  pick("playDisks", 7);
  EXPECT_EQ(textOf("playMoves"), "0 / 1023");
  pick("playDisks", 0);
  type("playBoard", "1213");
  clickButton("solveButton");
  EXPECT_THAT(textOf("playAims"), HasSubstr("To move disk 3 to C, first clear C."));
  // Both small disks must reach B, which takes three moves, and then four remain.
  for (int left = 6; left >= 0; --left) {
    wait(2500);
    ASSERT_TRUE(QTest::qWaitFor([&] { return textOf("playRemaining") == std::to_string(left); }));
  }
  EXPECT_THAT(textOf("playAdvice"), HasSubstr("Solved, with 7 moves shown"));
}

TEST_F(Editor, BuildsAFactorialOneTouchStudy) {
  edit(
      R"({"format": 2, "id": "mine", "blocks": [{"id": "first", "trials": [{"id": "t", "disks": 4, "settings": {"response": "move"}}]}]})");
  clickButton("generateButton");
  enter("criteriaLengths", "6");
  shown<QComboBox>("criteria_goal_shape").setCurrentText("Partial and flat");
  enter("criteria_optimal_paths", "1, 2");
  QTest::keyClick(&shown("criteriaLengths"), Qt::Key_Return);
  settle();
  chooseRow(3);
  auto& tabs = shown<QTabWidget>("editorTabs");
  tabs.setCurrentIndex(2);
  shown<QComboBox>("/settings/response").setCurrentText("Counts the moves");
  pick("/settings/response", shown<QComboBox>("/settings/response").currentIndex());
  tabs.setCurrentIndex(3);
  enter("block/rest_ms", "12.5");
  tabs.setCurrentIndex(4);
  clickButton("armsAdd");
  type("entry/name", "order");
  type("entry/blocks", "first, main");
  pick("entry/latin_square", 1);
  QTest::keyClick(&shown("entry/name"), Qt::Key_Return);
  settle();
  clickButton("variablesAdd");
  type("entry/name", "Dose");
  pick("entry/type", 1);
  type("entry/max", "2.5");
  QTest::keyClick(&shown("entry/name"), Qt::Key_Return);
  EXPECT_THAT(everythingShown(), HasSubstr("cannot name a column"));
  enter("entry/name", "dose");
  QTest::keyClick(&shown("entry/name"), Qt::Key_Return);
  settle();
  tabs.setCurrentIndex(0);
  enter("block/id", "second");
  clickButton("saveButton");

  const auto saved = protocolFrom(read("mine.json"));
  const Block& block = saved->blocks.at(1);
  EXPECT_EQ(block.shuffle, Shuffle::All);
  EXPECT_EQ(block.trials.size(), 8);
  EXPECT_EQ(block.trials.back().condition, "goal-flat_paths-2");
  EXPECT_EQ(block.trials.back().settings.response, Response::Count);
  EXPECT_EQ(block.rest, Millis(12'500));
  EXPECT_THAT(saved->arms.at(1).blocks, ElementsAre("second", "first"));
  EXPECT_EQ(saved->variables.at(0).most, 2.5);
  chooseFromMenu("showMethods");
  EXPECT_THAT(shown("methodsText").property("plainText").toString().toStdString(),
              HasSubstr("one of 2 arms"));
}

}  // namespace
}  // namespace towerlab::test
