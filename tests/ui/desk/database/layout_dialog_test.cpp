#include <QComboBox>
#include <QDir>
#include <QTest>

#include "support/desk_driver.h"

namespace towerlab::test {
namespace {

class LayoutPreview : public DeskDriver {
 protected:
  static std::string chosenFor(const QString& key) {
    return shown<QComboBox>("layout_" + key).currentText().toStdString();
  }
  static void choose(const QString& key, const QString& text) {
    auto& box = shown<QComboBox>("layout_" + key);
    box.setCurrentText(text);
    Q_EMIT box.activated(box.currentIndex());
    settle();
  }
  static void useColumns() {
    QTest::mouseClick(shown("layoutDialog").findChild<QWidget*>("submitButton"), Qt::LeftButton);
    settle();
  }
};

TEST_F(LayoutPreview, AnUnknownFileIsGuessedReplayedAndImported) {
  launch();
  chooseFromMenu("import");
  chooseFile(write(
      "log.csv", "My study\n\nSubj;Item;N;Src;Dst;Time\n007;1;2;0;1;1,85\n007;1;2;0;2;3\n007;1;2;1;2;4,5\n"));
  EXPECT_EQ(chosenFor("participant"), "Subj");
  EXPECT_EQ(chosenFor("unit"), "Seconds");
  EXPECT_THAT(textOf("layoutResult"), containsPattern("007.*3 moves.*4.5 s"));
  EXPECT_NE(findShown("replayBoard"), nullptr);
  choose("from", "Dst");
  choose("to", "Src");
  EXPECT_THAT(textOf("layoutFault"), containsPattern("ow 4.*empty"));
  EXPECT_EQ(findShown("replayBoard"), nullptr);
  choose("from", "Src");
  choose("to", "Dst");
  useColumns();
  clickButton("submitButton");
  EXPECT_THAT(exported("trials")["total_ms"], ElementsAre("4500"));
}

TEST_F(LayoutPreview, ASavedMappingServesTheCommandLineAndTheNextImport) {
  QDir().mkdir(QString::fromStdString(path("logs")));
  write("logs/S01.csv", "item,side,rt\n1,left,2000\n1,right,500\n");
  write("logs/problems.csv", "trial,disks\n1,1\n");
  launch();
  chooseFromMenu("importFolder");
  chooseFile(path("logs"));
  EXPECT_EQ(chosenFor("participant"), "The file’s name");
  EXPECT_EQ(chosenFor("clock"), "The row before");
  EXPECT_THAT(textOf("layoutFault"), HasSubstr("start and goal"));
  clickButton("layoutProblems");
  chooseFile(path("logs/problems.csv"));
  EXPECT_THAT(textOf("layoutResult"), containsPattern("S01.*1 move.*2.5 s"));
  clickButton("saveMapping");
  chooseFile(path("mapping.txt"));
  EXPECT_THAT(columnsIn(output(
                  {"score", "logs", "--map", "mapping.txt", "--problems", "logs/problems.csv"}))["total_ms"],
              ElementsAre("2500"));
  choose("peg", "rt");
  clickButton("openMapping");
  chooseFile(path("mapping.txt"));
  EXPECT_EQ(chosenFor("peg"), "side");
  useColumns();
  clickButton("submitButton");
  EXPECT_THAT(exported("trials")["planning_ms"], ElementsAre("2000"));
}

TEST_F(LayoutPreview, TheTutorialsLogIsGuessedAndItsMappingKeepsThePuzzle) {
  const std::string log = SOURCE_DIR "/examples/lab-log.csv";
  launch();
  chooseFromMenu("import");
  chooseFile(log);
  EXPECT_EQ(chosenFor("pick_ms"), "lifted");
  EXPECT_THAT(textOf("layoutResult"), containsPattern("sim01.*4 moves.* s"));
  choose("unit", "Not stated");
  EXPECT_THAT(textOf("layoutFault"), HasSubstr("Check the field “Unit of time”"));
  choose("unit", "Seconds");
  clickButton("saveMapping");
  chooseFile(path("mapping.txt"));
  auto trials = columnsIn(output({"score", log, "--map", "mapping.txt"}));
  EXPECT_EQ(trials["puzzle"].at(0), "london 3/2/1");
  EXPECT_EQ(trials["planning_ms"].at(0), "6240");
  EXPECT_THAT(cli({"score", log, "--map", "mapping.txt", "--puzzle", "hanoi"}).err, HasSubstr("larger disk"));
}

TEST_F(LayoutPreview, AKnownFileIsPreviewedOnlyOnRequest) {
  launch();
  chooseFromMenu("import");
  chooseFile(write("log.csv", "participant,trial,disks,from,to\np,t,1,A,C\n"));
  EXPECT_EQ(findShown("layoutDialog"), nullptr);
  clickButton("previewButton");
  EXPECT_EQ(chosenFor("trial"), "As named");
  EXPECT_THAT(textOf("layoutResult"), HasSubstr("1 move"));
}

}  // namespace

}  // namespace towerlab::test
