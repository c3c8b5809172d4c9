#include "ui/desk/help/manual.h"

#include <QDirIterator>
#include <QListWidget>
#include <QPrintDialog>
#include <QPrinter>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTest>
#include <QTextBlock>
#include <QTextBrowser>

#include "support/desk_driver.h"
#include "ui/testing/wording/english.h"

namespace towerlab::test {
namespace {

class Help : public DeskDriver {
 protected:
  Help() {
    launch();
    chooseFromMenu("help");
  }

  static QTextBrowser& browser() { return shown<QTextBrowser>("manualText"); }
  static std::string lineAtCursor() { return browser().textCursor().block().text().toStdString(); }
  static void follow(const QString& link) {
    Q_EMIT browser().anchorClicked(link);
    settle();
  }
};

TEST_F(Help, ListsEveryPageOfTheGuidesUnderItsTitle) {
  std::set<QString> pages;
  for (QDirIterator files(":/manual", {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
       files.hasNext();) {
    pages.insert(files.next().section('/', 2));
  }
  for (const ManualEntry& entry : manualContents()) {
    EXPECT_TRUE(manualText(entry.page).startsWith("# " + entry.title + "\n")) << entry.page.toStdString();
    pages.erase(entry.page);
  }
  EXPECT_THAT(pages, ElementsAre("README.md"));
}

TEST_F(Help, AClickOnATitleOpensThatPage) {
  auto& pages = shown<QListWidget>("manualPages");
  for (int row = 1; row < 6; ++row) {
    const QRect place = pages.visualItemRect(pages.item(row));
    EXPECT_LT(place.bottom(), pages.visualItemRect(pages.item(row + 1)).top());
    EXPECT_GE(place.height(), 28);
    QTest::mouseClick(pages.viewport(), Qt::LeftButton, {}, place.center());
    settle();
    EXPECT_EQ(browser().document()->begin().text(), pages.item(row)->text());
  }
}

TEST_F(Help, HasWhatEveryLinkAndPictureNames) {
  const QRegularExpression link(R"(\]\(([^)]*)\))");
  int links = 0;
  for (const ManualEntry& entry : manualContents()) {
    for (const QRegularExpressionMatch& found : link.globalMatch(manualText(entry.page))) {
      EXPECT_TRUE(
          QFileInfo(":/manual/" + placeOfLink(entry.page, found.captured(1)).section('#', 0, 0)).isFile())
          << entry.page.toStdString() << found.captured().toStdString();
      ++links;
    }
  }
  EXPECT_GT(links, 200);
}

TEST_F(Help, ASearchLeadsToTheSectionAndBack) {
  chooseFromMenu("find");
  EXPECT_EQ(shown("manualSearch").window()->focusWidget(), &shown("manualSearch"));
  QTest::keyClicks(&shown("manualSearch"), "the CRASH how resum");
  settle();
  EXPECT_EQ(lineAtCursor().substr(0, 36), "Give a test › Resume after a crash");
  follow(browser().document()->begin().begin().fragment().charFormat().anchorHref());
  EXPECT_EQ(lineAtCursor(), "Resume after a crash");
  EXPECT_GT(browser().verticalScrollBar()->value(), 0);
  EXPECT_FALSE(browser().extraSelections().isEmpty());

  follow("../reference/measures.md#flags");
  EXPECT_EQ(shown<QListWidget>("manualPages").currentItem()->text(), "Scoring rules");
  follow("#pauses");
  EXPECT_EQ(lineAtCursor(), "Pauses");
  clickButton("previousPageButton");
  chooseFromMenu("back");
  settle();
  clickButton("previousPageButton");
  EXPECT_THAT(lineAtCursor(), HasSubstr("› Resume after a crash"));

  QTest::keyClicks(&shown("manualSearch"), " <b>zebra");
  settle();
  EXPECT_THAT(lineAtCursor(), HasSubstr("Nothing was found"));
}

TEST_F(Help, PrintsTheAdministrationGuideWithTheProgramsOwnScript) {
  follow("/clinicians/administration.md");
  for (const Phrase phrase : {Phrase::ScriptOpening, Phrase::ScriptClosing, Phrase::SayAfterSilence,
                              Phrase::SayAfterViolations, Phrase::SayBeforeGivingUp}) {
    EXPECT_TRUE(browser().toPlainText().contains(english(phrase))) << nameOf(phrase);
  }
  skipOnWindows("Wine has no printer");
  clickButton("printPageButton");
  shown<QPrintDialog>("printDialog").printer()->setOutputFileName(QString::fromStdString(path("guide.pdf")));
  shown<QDialog>("printDialog").done(QDialog::Accepted);
  EXPECT_THAT(textOfPdf("guide.pdf"),
              testing::AllOf(HasSubstr("Just do your best"), HasSubstr("Nobody has measured"),
                             HasSubstr("Their public data")));
}

}  // namespace
}  // namespace towerlab::test
