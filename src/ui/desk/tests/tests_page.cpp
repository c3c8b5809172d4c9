#include "ui/desk/tests/tests_page.h"

#include <QRegularExpression>

#include "drawing/theme.h"
#include "operations/preferences.h"
#include "report/sentences.h"
#include "report/test_text.h"
#include "ui/desk/database/encoding_chooser.h"
#include "ui/desk/shell/desk.h"
#include "ui/desk/tests/problem_pictures.h"
#include "ui/desk/tests/test_chooser.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/look/styling.h"
#include "ui/widgets/pages/page_header.h"
#include "ui/widgets/pages/page_with_panel.h"

namespace towerlab {

TestsPage::TestsPage(Desk& desk)
    : desk_(desk),
      chooser_(new TestChooser(desk, usualTest(), TestChooser::Others::Shown)),
      name_(makeHeading("testName", {}, sizes::cardTitle)),
      description_(makeLabel("testDescription")),
      source_(makeQuietLabel("testSource")),
      problems_(new ProblemPictures) {
  setManualPage(this, "reference/tests.md");
  auto* header = new PageHeader("tests", tr("Tests"));
  header->addButton(
      makeCommandButton("freePlayButton", tr("Free play"), this, &TestsPage::freePlayRequested));
  header->addButton(withIcon(
      "folder-open", makeCommandButton("openProtocol", tr("Open a file…"), this, &TestsPage::openFile)));
  header->addButton(withIcon("plus", makeCommandButton("newProtocolButton", tr("New test"), this,
                                                       [this] { Q_EMIT editRequested({}); })));
  const PanelColumns columns = layOutPageWithPanel(this, header);
  columns.main->addWidget(chooser_);
  columns.main->addStretch();
  columns.panel->addWidget(name_);
  columns.panel->addWidget(description_);
  columns.panel->addWidget(makeDisclosure("sourceButton", tr("Where it comes from"), source_), 0,
                           Qt::AlignLeft);
  columns.panel->addWidget(source_);
  columns.panel->addWidget(makeDisclosure("problemsButton", tr("Its problems"), problems_), 0, Qt::AlignLeft);
  columns.panel->addWidget(problems_);
  columns.panel->addStretch();
  columns.action->addWidget(withIcon(
      "pencil", makeCommandButton("editProtocolButton", tr("Open it in the editor"), this,
                                  [this] { Q_EMIT editRequested(chooser_->chosen().forms.front().name); })));
  columns.action->addWidget(
      withIcon("play", makeCommandButton(
                           "giveTestButton", tr("Give this test"), this,
                           [this] { Q_EMIT startRequested(chooser_->chosen().key); }, Emphasis::Primary)));
  connect(chooser_, &TestChooser::chosenChanged, this, &TestsPage::describe);
  setFocusProxy(chooser_);
  describe();
}

void TestsPage::reload(const std::string& path) { chooser_->reload(path); }

void TestsPage::describe() {
  const OfferedProtocol& first = chooser_->chosen().forms.front();
  name_->setText(nameOfForms(*first.protocol));
  description_->setText(testDescription(*first.protocol));
  // The command that made a shipped test's problems is for the manual.
  static const QRegularExpression command(R"((?<=\. )[^.]*towerlab-cli.*)");
  const QString source = QString::fromStdString(first.protocol->source).remove(command).trimmed();
  source_->setText(source.isEmpty() ? tr("Its file does not say.") : source);
  problems_->display(first.protocol);
}

void TestsPage::openFile() {
  askForProtocolFile(this, desk_, tr("Open a test"), [this](const std::string& path) {
    desk_.run(
        this, [path] { return adoptProtocolFile(path); }, [this](const std::string& name) { reload(name); });
  });
}

}  // namespace towerlab
