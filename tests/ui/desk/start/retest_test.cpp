#include <QComboBox>
#include <QTest>

#include "operations/safekeeping/passphrase.h"
#include "support/desk_driver.h"

namespace towerlab::test {
namespace {

class StartScreen : public DeskDriver {
 protected:
  static void pick(const char* name, const char* code) {
    auto& box = shown<QComboBox>(name);
    box.setCurrentIndex(box.findData(code));
    Q_EMIT box.activated(box.currentIndex());
  }

  static void retype(const char* code) {
    QTest::keyClick(&shown("participantCode"), Qt::Key_A, Qt::ControlModifier);
    type("participantCode", code);
  }

  static std::string form() {
    settle();
    return fmt::format("{}, {}, {}, {}", shown<QComboBox>("language").currentText().toStdString(),
                       shown<QComboBox>("hand").currentText().toStdString(), textOf("tremorGuard"),
                       shown("reducedMotion").property("checked").toBool());
  }
  static std::string protocol() {
    return shown<QComboBox>("protocol").currentData().toString().toStdString();
  }

  void giveSession() {
    clickButton("startButton");
    abortSession();
    if (findShown("doneButton") != nullptr) {
      QTest::qWait(static_cast<int>(minScreenTime.count()));
      clickButton("doneButton");
    }
  }

  void testAnaInSpanish() {
    launch();
    pick("language", "es");
    pick("hand", "left");
    shown("tremorGuard").setProperty("value", 300);
    shown("reducedMotion").setProperty("checked", true);
    type("participantCode", "ana");
    giveSession();
  }

  std::vector<std::string> recorded() const {
    Columns sessions = exported("sessions");
    std::vector<std::string> rows(sessions["participant"].size());
    for (const char* column : {"participant", "language", "hand", "tremor_guard_ms", "reduced_motion"}) {
      for (std::size_t row = 0; row < rows.size(); ++row) {
        rows[row] += sessions[column][row] + ",";
      }
    }
    return rows;
  }
};

TEST_F(StartScreen, EachPersonGetsTheirOwnChoicesAndNobodyElses) {
  testAnaInSpanish();
  EXPECT_EQ(form(), "English, Not recorded, Off, false");
  type("participantCode", "ana");
  EXPECT_EQ(form(), "Spanish, Left, 300 ms, true");
  type("participantCode", "2");
  EXPECT_EQ(form(), "English, Not recorded, Off, false");

  retype("ana");
  pick("language", "fr");
  type("age", "70");
  EXPECT_EQ(form(), "French, Left, 300 ms, true");
  retype("ben");
  EXPECT_EQ(form() + textOf("age"), "English, Not recorded, Off, false");
  giveSession();

  // With no time for the background to answer.
  type("participantCode", "ana");
  giveSession();
  type("participantCode", "ana");
  settle();
  shown("tremorGuard").setProperty("value", 0);
  giveSession();
  EXPECT_THAT(recorded(),
              ElementsAre("ana,es,left,300,1,", "ben,en,,0,0,", "ana,es,left,300,1,", "ana,es,left,0,1,"));
}

TEST_F(StartScreen, ATryOutIsNotRememberedAndTheStationsLanguageIsForNewPeople) {
  options.request.accommodations.language = "de";
  testAnaInSpanish();
  EXPECT_EQ(form(), "German, Not recorded, Off, false");
  type("participantCode", "ana");
  pick("language", "zh");
  shown("tryOut").setProperty("checked", true);
  giveSession();
  type("participantCode", "ana");
  EXPECT_EQ(form(), "Spanish, Left, 300 ms, true");
}

TEST_F(StartScreen, BehindTheLockTheyApplyWithoutBeingShown) {
  testAnaInSpanish();
  cutOff();
  setPassphrase(path("study.db"), makeKey("four unrelated words"));
  launch();
  for (const std::string_view code : {"ana", "ben", "ana "}) {
    clickButton("lockedTestButton");
    type("participantCode", QString::fromUtf8(code));
    EXPECT_EQ(form(), "As last time, As last time, As last time, false");
    if (code == "ana ") {
      pick("language", "en");
      shown("tremorGuard").setProperty("value", 0);
    }
    giveSession();
  }
  EXPECT_THAT(recorded(),
              ElementsAre("ana,es,left,300,1,", "ana,es,left,300,1,", "ben,en,,0,0,", "ana,en,left,0,1,"));
}

TEST_F(StartScreen, ASessionThatEndsBehindTheLockLeavesNothingInTheForm) {
  output({"simulate", "--db", "study.db", "--protocol", "screen", "--participants", "1"});
  setPassphrase(path("study.db"), makeKey("four unrelated words"));
  launch();
  const auto unlockDesk = [] {
    type("passphrase", "four unrelated words");
    clickButton("unlockButton");
  };
  unlockDesk();
  type("participantCode", "ana");
  pick("language", "es");
  giveSession();
  chooseFromMenu("lockDesk");
  unlockDesk();
  EXPECT_EQ(textOf("participantCode") + form(), "English, Not recorded, Off, false");
}

TEST_F(StartScreen, OnePersonsFormIsNotTheNextPersons) {
  launch();
  pick("protocol", "london-a");
  type("participantCode", "ana");
  giveSession();
  type("participantCode", "ana");
  settle();
  clickButton("useFormButton");
  EXPECT_EQ(protocol(), "london-b");
  retype("ben");
  EXPECT_EQ(protocol(), "london-a");
  pick("protocol", "london-c");
  giveSession();
  EXPECT_EQ(protocol(), "london-a");

  pick("protocol", "screen");
  type("participantCode", "ana");
  settle();
  clickButton("useFormButton");
  giveSession();
  EXPECT_EQ(protocol(), "screen");
  EXPECT_THAT(exported("sessions")["protocol_id"], ElementsAre("london-a", "london-c", "london-b"));
}

}  // namespace
}  // namespace towerlab::test
