#include <QTest>

#include "support/workspace.h"
#include "support/x_input.h"

// The program itself, in its own process, with input that comes through the X server.

namespace towerlab::test {
namespace {

class Program : public Workspace {
 protected:
  void launch(const std::string& scale) {
    write("protocol.json", trialsJson(R"({"id": "t", "disks": 3})"));
    ASSERT_TRUE(QTest::qWaitFor([this] { return !x.hasWindow(); }));
    start(program, "env",
          {"QT_SCALE_FACTOR=" + scale, WINDOW_PROGRAM, "--db", "study.db", "--participant", "007",
           "--protocol", "protocol.json"});
    ASSERT_TRUE(QTest::qWaitFor([this] { return x.hasWindow(); }, 30'000));
    pressSpaceUntil([this] { return !exported("trials").empty(); });
  }

  void pressSpaceUntil(const std::function<bool()>& done) {
    for (int tries = 0; !done(); ++tries) {
      ASSERT_LT(tries, 150);
      x.key("space");
      QTest::qWait(200);
    }
  }

  /// Close to the edges between the columns, and as fast as they can be sent.
  void clickPegs(std::string_view pegs) {
    for (const char peg : pegs) {
      x.click(std::array{0.33, 0.337, 0.67}.at(peg - 'A'), 0.51);
    }
  }

  XInput x;
  QProcess program;
};

TEST_F(Program, PlaysASessionAtAnyScaleAndExitsWithZero) {
  for (const char* scale : {"1", "1.5", "2"}) {
    QFile::remove(QString::fromStdString(path("study.db")));
    launch(scale);
    clickPegs("ACAAABCBACBABCAC");
    pressSpaceUntil([this] { return program.state() == QProcess::NotRunning; });
    EXPECT_EQ(program.exitStatus(), QProcess::NormalExit);
    EXPECT_EQ(program.exitCode(), 0);
    Columns trials = exported("trials");
    EXPECT_THAT(trials["optimal"], ElementsAre("1")) << scale;
    EXPECT_THAT(trials["put_backs"], ElementsAre("1")) << scale;
    EXPECT_THAT(exported("sessions")["screen_scale"], ElementsAre(scale));
    for (const char* suffix : {"-wal", "-shm"}) {
      QFile::remove(QString::fromStdString(path("study.db") + suffix));
    }
  }
}

TEST_F(Program, KilledAfterThreeMovesItHasThemAndReadsAsInterrupted) {
  launch("1");
  clickPegs("ACABCB");
  ASSERT_TRUE(QTest::qWaitFor([this] { return exported("moves")["move"].size() == 3; }, 30'000));
  program.kill();
  program.waitForFinished();
  EXPECT_THAT(exported("moves")["to"], ElementsAre("C", "B", "B"));
  EXPECT_THAT(exported("trials")["outcome"], ElementsAre("interrupted"));
  EXPECT_THAT(exported("sessions")["status"], ElementsAre("interrupted"));
  output({"import", "--db", "study.db", SOURCE_DIR "/examples/move-log.csv"});
  EXPECT_THAT(exported("sessions")["status"], ElementsAre("interrupted", "completed"));
}

}  // namespace
}  // namespace towerlab::test
