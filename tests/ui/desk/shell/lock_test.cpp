#include <QDialog>
#include <QLineEdit>
#include <QTableView>
#include <QTest>

#include "operations/safekeeping/passphrase.h"
#include "store/safekeeping/backups.h"
#include "support/desk_driver.h"

namespace towerlab::test {
namespace {

class Guarded : public DeskDriver {
 protected:
  Guarded() {
    output({"import", "--db", "study.db",
            write("log.csv", "participant,trial,disks,from,to\nearlier,t,1,A,C\n"),
            write("list.csv", "participant,name,birth_date\nearlier,Secret name,\nfirst,,1950-01-01\n")});
  }

  static void unlockWith(const QString& secret) {
    type("passphrase", secret);
    clickButton("unlockButton");
  }
};

TEST_F(Guarded, APassphraseIsSetAndTheIdleDeskLocksWithoutLosingWhatIsTyped) {
  launch();
  chooseFromMenu("passphraseSettings");
  type("newPassphrase", "four unrelated words");
  type("repeatedPassphrase", "four unrelated words");
  clickButton("submitButton");
  const QString key = QString::fromStdString(textOf("recoveryKey"));
  type("recoveryCheck", key.right(4));
  clickButton("submitButton");
  closeMessage();
  EXPECT_THAT(read("study.db"), testing::Not(HasSubstr("Secret")));
  choosePerson("Secret name");
  chooseFromMenu("editParticipant");
  type("recordNumberField", "half typed");

  // A window that opens under the resting pointer is told of that a little later.
  QTest::qWait(300);
  wait(299'000);
  QTest::qWait(600);
  EXPECT_THAT(everythingShown(), HasSubstr("Secret name"));
  wait(1000);
  QTest::qWait(600);
  chooseFromMenu("back");
  chooseFromMenu("export");
  unlockWith("a wrong one");
  EXPECT_THAT(everythingShown(),
              testing::AllOf(HasSubstr("neither the passphrase"), testing::Not(HasSubstr("Secret")),
                             testing::Not(HasSubstr("half typed"))));
  type("author", "AB");
  unlockWith(key);
  EXPECT_EQ(textOf("recordNumberField"), "half typed");
  clickButton("submitButton");
  EXPECT_THAT(textOf("historySubtitle"), HasSubstr("half typed"));
  chooseFromMenu("auditTrail");
  EXPECT_THAT(everythingShown(),
              containsPattern("AB \\([^\n]*\\)\n[^\n]*\nEdited a participant\n[^\n]*\nearlier"));
}

TEST_F(Guarded, AParticipantNeverSeesAnothersRecord) {
  setPassphrase(path("study.db"), makeKey("four unrelated words"));
  launch();
  for (const bool wasUnlocked : {false, true}) {
    openStartPage();
    type("participantCode", wasUnlocked ? "second" : "first");
    clickButton("startButton");
    pressExaminersKey(Qt::Key_N);
    QTest::keyClicks(&shown("note"), "Tired");
    QTest::keyClick(&shown("note"), Qt::Key_Return);
    abortSession();
    EXPECT_THAT(everythingShown(),
                testing::AllOf(HasSubstr("towerlab is locked"), testing::Not(HasSubstr("earlier\n")),
                               testing::Not(HasSubstr("Secret"))));
    if (wasUnlocked) {
      clickButton("lockedScoresButton");
    } else {
      unlockWith("four unrelated words");
    }
    EXPECT_EQ(textOf("summaryTitle"), wasUnlocked ? "second" : "first");
    EXPECT_NE(shown("reportButton").isEnabled(), wasUnlocked);
    EXPECT_EQ(textOf("noteText").find("Tired") == std::string::npos, wasUnlocked);
    chooseFromMenu("back");
    EXPECT_EQ(everythingShown().find("Secret name") == std::string::npos, wasUnlocked);
  }
  EXPECT_THAT(exported("sessions")["participant"], ElementsAre("earlier", "first", "second"));
  EXPECT_THAT(exported("sessions")["age_years"], ElementsAre("", testing::Ne(""), ""));
}

TEST_F(Guarded, LockingAgainClosesScoresThatLieUnderTheHelp) {
  setPassphrase(path("study.db"), makeKey("four unrelated words"));
  launch();
  openStartPage();
  type("participantCode", "first");
  clickButton("startButton");
  abortSession();
  clickButton("lockedScoresButton");
  for (const char* action : {"help", "lockDesk", "back"}) {
    chooseFromMenu(action);
  }
  EXPECT_EQ(findShown("summaryTitle"), nullptr);
}

TEST_F(Guarded, ASessionAndFreePlayEndInTheLock) {
  using enum DeskWindow::Mode;
  setPassphrase(path("study.db"), makeKey("four unrelated words"));
  launch();
  EXPECT_EQ(mode(), Locked);
  unlockWith("four unrelated words");
  EXPECT_EQ(mode(), Open);
  chooseFromMenu("showTests");
  clickButton("freePlayButton");
  EXPECT_EQ(mode(), FreePlay);
  QTest::mousePress(&shown("handOverButton"), Qt::LeftButton);
  wait(2000);
  EXPECT_TRUE(QTest::qWaitFor([this] { return mode() == Locked; }));
  clickButton("lockedTestButton");
  type("participantCode", "first");
  clickButton("startButton");
  EXPECT_EQ(mode(), Testing);
  abortSession();
  EXPECT_EQ(mode(), Locked);
  EXPECT_FALSE(shown("deskWindow").findChild<QAction*>("export")->isEnabled());
}

TEST_F(Guarded, ADamagedDatabaseIsRestoredFromTheDesk) {
  makeAutomaticBackup(path("study.db"), BackupKind::Daily);
  write("study.db", std::string(9000, 'x'));
  launch();
  EXPECT_THAT(textOf("damage"), HasSubstr("The database, or a part of it, is damaged"));
  clickButton("submitButton");
  EXPECT_THAT(textOf("messageBox"), HasSubstr("now has 1 session"));
  closeMessage();
  EXPECT_THAT(everythingShown(),
              testing::AllOf(HasSubstr("Secret name"), testing::Not(HasSubstr("damaged"))));
}

TEST_F(Guarded, TheDeskMergesBacksUpVerifiesAndErases) {
  output({"simulate", "--db", "ward.db", "--protocol", "screen", "--participants", "2"});
  launch();
  chooseFromMenu("merge");
  chooseFile(path("ward.db"));
  clickButton("submitButton");
  EXPECT_THAT(textOf("messageBox"), HasSubstr("Added 2 sessions"));
  closeMessage();
  choosePerson("Secret name");
  chooseFromMenu("eraseParticipant");
  clickButton("submitButton");
  EXPECT_EQ(textOf("dialogError"), "That is not their code.");
  type("eraseCode", "earlier");
  clickButton("submitButton");
  closeMessage();
  EXPECT_THAT(everythingShown(), testing::Not(HasSubstr("Secret")));
  chooseFromMenu("backUp");
  chooseFile(path("copy.db"));
  EXPECT_THAT(textOf("messageBox"), HasSubstr("Copied 2 sessions"));
  closeMessage();
  chooseFromMenu("verify");
  EXPECT_THAT(textOf("messageBox"), HasSubstr("is intact"));
}

}  // namespace
}  // namespace towerlab::test
