#include <QDirIterator>
#include <QListWidget>
#include <QRegularExpression>
#include <QTabBar>
#include <QTest>

#include "operations/study/sample_database.h"
#include "support/desk_driver.h"

namespace towerlab::test {

namespace {

class Pages : public DeskDriver {
 protected:
  /// Calls `look` on each page that a clinician needs.
  void walkThrough(const std::function<void()>& look) {
    makeSampleDatabase(path("study.db"), 1);
    launch();
    look();
    chooseFirstParticipant();
    for (const int tab : {0, 1, 2}) {
      shown<QTabBar>("historyTabs").setCurrentIndex(tab);
      look();
    }
    clickButton("openSessionButton");
    look();
    chooseFromMenu("openTrial");
    look();
    chooseFromMenu("showTests");
    clickButton("sourceButton");
    look();
    clickButton("giveTestButton");
    for (const char* folded : {"allTestsButton", "scriptButton", "moreChoicesButton"}) {
      clickButton(folded);
    }
    look();
    for (const char* section : {"showNorms", "showData"}) {
      chooseFromMenu(section);
      look();
    }
  }
};

TEST_F(Pages, UseTheCliniciansWords) {
  const auto hasJargon = containsPattern(
      "[Ff]amily|[Cc]ounted|Net eff|[Tt]ry-out|[Hh]ash|UUID|towerlab-cli|--[a-z]|[0-9a-f]{8}-[0-9a-f]{4}");
  walkThrough([&] { EXPECT_THAT(everythingShown(), testing::Not(hasJargon)); });
  output({"report", "--db", "study.db", "--participant", "SIM-01", "--output", "r.pdf"});
  EXPECT_THAT(textOfPdf("r.pdf"), testing::Not(hasJargon));
}

TEST_F(Pages, HaveAtMostOneMainAction) {
  std::set<int> counts;
  walkThrough([&] {
    counts.insert(
        static_cast<int>(std::ranges::count_if(QApplication::allWidgets(), [](const QWidget* widget) {
          return widget->isVisible() && widget->property("look") == "primary";
        })));
  });
  EXPECT_THAT(counts, ElementsAre(0, 1));
}

TEST_F(Pages, F1OpensTheManualAtThisScreenAndLosesNothing) {
  launch();
  openStartPage();
  type("participantCode", "half typed");
  chooseFromMenu("help");
  EXPECT_EQ(shown<QListWidget>("manualPages").currentItem()->text(), "Give a test");
  clickButton("backButton");
  EXPECT_EQ(textOf("participantCode"), "half typed");

  chooseFromMenu("addParticipant");
  QTest::keyClick(&shown("codeField"), Qt::Key_F1);
  settle();
  EXPECT_EQ(shown<QListWidget>("manualPages").currentItem()->text(), "Find people and results");
}

TEST_F(Pages, EveryPlaceThatF1NamesIsInTheManual) {
  const QRegularExpression named(R"re(setManualPage\(\w+, "([^"#]+)#?([^"]*)")re");
  int places = 0;
  for (QDirIterator files(SOURCE_DIR "/src/ui", {"*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
       files.hasNext();) {
    for (const QRegularExpressionMatch& place :
         named.globalMatch(QString::fromStdString(read(files.next().toStdString())))) {
      const QString page =
          QString::fromStdString(read(SOURCE_DIR "/docs/" + place.captured(1).toStdString()));
      const QString headings = page.toLower().remove(QRegularExpression(R"([^\w\s#-])")).replace(' ', '-');
      EXPECT_THAT(
          headings.toStdString(),
          HasSubstr("#-" + (place.captured(2).isEmpty() ? "" : place.captured(2).toStdString() + "\n")))
          << place.captured().toStdString();
      ++places;
    }
  }
  EXPECT_GT(places, 15);
}

TEST_F(Pages, TheWindowRemembersItsSize) {
  launch();
  shown("deskWindow").resize(900, 610);
  settle();
  shown("deskWindow").close();
  launch();
  EXPECT_EQ(shown("deskWindow").size(), QSize(900, 610));
}

}  // namespace

}  // namespace towerlab::test
