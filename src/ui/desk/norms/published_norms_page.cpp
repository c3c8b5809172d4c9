#include "ui/desk/norms/published_norms_page.h"

#include "drawing/theme.h"
#include "operations/study/norm_sets.h"
#include "operations/study/study.h"
#include "report/sentences.h"
#include "report/test_text.h"
#include "stats/norms/published_row.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/pages/page_header.h"
#include "ui/widgets/pages/page_with_panel.h"

namespace towerlab {

PublishedNormsPage::PublishedNormsPage(Desk& desk)
    : desk_(desk),
      title_(makeField("normTitle", tr("What reports call it"))),
      citation_(makeField("normCitation", tr("Where the table was published"))),
      sample_(makeField("normDescription", tr("Who the people were"))),
      family_(makeComboBox("normFamily")),
      input_(makeComboBox("normInput")),
      tables_(new QTabWidget),
      case_(new WorkedCaseView),
      doubt_(makeCaution("normDoubt")),
      error_(new ErrorView("normError")) {
  setManualPage(this, "clinicians/published-norms.md");
  desk_.run(
      this,
      [](const DatabaseAccess& access) {
        TestLimits tests = knownTestLimits();
        for (const std::string& family : storedFamilies(access)) {
          tests.try_emplace(family);
        }
        return tests;
      },
      [this](TestLimits tests) {
        tests_ = std::move(tests);
        for (const auto& [family, limits] : tests_) {
          family_->addItem(familyName(family), QString::fromStdString(family));
        }
        // A guess would pass unseen, and rank people by another test's norms.
        family_->setCurrentIndex(-1);
      });
  family_->setPlaceholderText(tr("Choose"));
  input_->addItem(tr("A wooden tower"), "entered");
  for (const char* device : {"mouse", "touch", "pen", "keyboard"}) {
    input_->addItem(wordFor(device), device);
  }
  input_->setPlaceholderText(tr("Choose"));
  input_->setCurrentIndex(-1);
  connect(family_, &QComboBox::activated, this, &PublishedNormsPage::refresh);
  tables_->setObjectName("normTables");
  tables_->setDocumentMode(true);
  tables_->setTabBarAutoHide(true);

  auto* header = new PageHeader("publishedNorms", tr("Published norms"));
  header->addBackLink(tr("Norms"), this);
  header->addButton(withIcon(
      "plus", makeCommandButton("addTableButton", tr("Another table"), this, &PublishedNormsPage::addTable)));
  const PanelColumns columns = layOutPageWithPanel(this, header);
  columns.main->addWidget(tables_, 1);
  columns.panel->addWidget(underCaption(tr("Title"), title_));
  columns.panel->addWidget(underCaption(tr("Citation"), citation_));
  columns.panel->addWidget(underCaption(tr("Sample"), sample_));
  auto* test = new QHBoxLayout;
  test->addWidget(underCaption(tr("Test"), family_), 1);
  test->addWidget(underCaption(tr("Given with"), input_), 1);
  columns.panel->addLayout(test);
  columns.panel->addSpacing(sizes::betweenControls);
  columns.panel->addWidget(case_);
  columns.panel->addStretch();
  columns.action->addWidget(doubt_);
  columns.action->addWidget(error_);
  columns.action->addWidget(makeCommandButton("addPublishedButton", tr("Add the norms"), this,
                                              &PublishedNormsPage::submit, Emphasis::Primary));
  error_->hideOnEditsIn(this);
  addTable();
}

void PublishedNormsPage::addTable() {
  auto* table = new NormTableEditor(desk_);
  tables_->setCurrentIndex(tables_->addTab(table, {}));
  connect(table, &NormTableEditor::edited, this, &PublishedNormsPage::refresh);
  refresh();
}

QList<NormTableEditor*> PublishedNormsPage::filledTables() const {
  QList<NormTableEditor*> filled;
  for (int index = 0; index < tables_->count(); ++index) {
    if (auto* table = static_cast<NormTableEditor*>(tables_->widget(index)); !table->isEmpty()) {
      filled << table;
    }
  }
  return filled;
}

/// With stand-ins for what is not typed yet, so that the tables can be checked first.
NormSet PublishedNormsPage::entered() const {
  const auto typed = [](const QString& text) {
    return text.trimmed().isEmpty() ? "?" : text.trimmed().toStdString();
  };
  NormSet norms{.title = typed(title_->text()),
                .citation = typed(citation_->text()),
                .family = family_->currentIndex() < 0 ? "any" : chosenText(family_),
                .inputDevice = typed(input_->currentData().toString()),
                .sample = typed(sample_->text())};
  for (const NormTableEditor* table : filledTables()) {
    if (tables_->count() == 1) {
      table->addTo(norms);
    } else {
      within(tr("Table %1").arg(tables_->indexOf(table) + 1).toStdString(), [&] { table->addTo(norms); });
    }
  }
  fitToTest(norms, tests_.contains(norms.family) ? tests_.at(norms.family) : Assessment());
  return norms;
}

void PublishedNormsPage::refresh() {
  for (int index = 0; index < tables_->count(); ++index) {
    tables_->setTabText(index, QString("%1. %2").arg(index + 1).arg(
                                   static_cast<NormTableEditor*>(tables_->widget(index))->measureCaption()));
  }
  error_->hide();
  try {
    case_->display(filledTables().isEmpty() ? std::nullopt : std::optional(entered()));
    showLines(doubt_, {});
  } catch (const Error& error) {
    // While a row is being typed, that is no mistake yet.
    case_->display(std::nullopt);
    showLines(doubt_, {sentenceOf(error.what())});
  }
}

void PublishedNormsPage::submit() {
  static_cast<NormTableEditor*>(tables_->currentWidget())->finishTyping();
  doubt_->hide();
  error_->attempt([this] {
    const NormSet norms = entered();
    if (norms.measures.empty()) {
      throw Error("{}", tr("Type or paste a table first.").toStdString());
    }
    if (family_->currentIndex() < 0 || input_->currentIndex() < 0 ||
        std::ranges::any_of(std::array{title_, citation_, sample_},
                            [](const QLineEdit* field) { return field->text().trimmed().isEmpty(); })) {
      throw Error("{}",
                  tr("Fill in the title, the citation, the sample, the test and what it was given with.")
                      .toStdString());
    }
    setEnabled(false);
    desk_.run(
        this, [norms](const DatabaseAccess& access) { return addNormSet(access, norms, false); },
        [this](const std::vector<std::string>& warnings) {
          showWarnings(window(), warnings);
          isSaved_ = true;
          desk_.reload();
          Q_EMIT finished();
        },
        [this](const Error& error) {
          setEnabled(true);
          error_->display(error);
        });
  });
}

bool PublishedNormsPage::mayLeave() {
  return isSaved_ || (isEnabled() && (filledTables().isEmpty() ||
                                      confirm(this, tr("What you have entered is not saved. Discard it?"),
                                              tr("Discard it"))));
}

}  // namespace towerlab
