#include "ui/desk/database/layout_dialog.h"

#include <QGridLayout>
#include <QScreen>

#include "exchange/io/output_file.h"
#include "operations/import/load_problems.h"
#include "report/sentences.h"
#include "report/session_text.h"
#include "ui/desk/results/replay_view.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/remedies.h"
#include "ui/widgets/table_view.h"

namespace towerlab {
namespace {

class LayoutDialog : public FormDialog {
  Q_DECLARE_TR_FUNCTIONS(LayoutDialog)

 public:
  LayoutDialog(QWidget* parent, Desk& desk, LogSample sample, LogOptions options)
      : FormDialog(
            parent,
            tr("How to read %1").arg(QFileInfo(QString::fromStdString(sample.source.name())).fileName()),
            tr("Use these columns")),
        desk_(desk),
        sample_(std::move(sample)),
        options_(std::move(options)),
        pegs_(makeField("layout_pegs", tr("A/B/C or 1/2/3"))),
        puzzle_(makeComboBox("layoutPuzzle")),
        problems_(makeCommandButton("layoutProblems", tr("Choose…"), this, &LayoutDialog::chooseProblems)),
        result_(makeLabel("layoutResult")),
        fault_(makeCaution("layoutFault")),
        replay_(new ReplayView([&desk] { return desk.now(); })) {
    setObjectName("layoutDialog");
    auto* halves = new QHBoxLayout;
    halves->setSpacing(24);
    halves->addLayout(makeFields(), 5);
    halves->addLayout(makeFirstTrial(), 4);
    form()->addRow(makeRows());
    form()->addRow(halves);
    setMinimumWidth(std::min(1040, screen()->availableSize().width()));
    showEntries();
    takeProblems(QString::fromStdString(options_.problemsPath));
    boxes_.at("participant")->setFocus();
  }

  LogOptions chosen() const {
    LogOptions options = options_;
    options.map = {};
    for (const auto& [key, value] : sample_.entries) {
      options.map.add(fmt::format("{}={}", key, value));
    }
    options.puzzle = Puzzle::parse(puzzle_->currentText().toStdString());
    return options;
  }

 protected:
  void submit() override {
    chosen();
    accept();
  }

 private:
  QWidget* makeRows() const {
    std::vector<TextTable::Heading> headings;
    headings.reserve(sample_.table.columns.size());
    for (const std::string& name : sample_.table.columns) {
      headings.push_back({QString::fromStdString(name)});
    }
    std::vector<QStringList> cells;
    for (const std::vector<std::string>& row : sample_.table.rows) {
      std::ranges::transform(row, std::back_inserter(cells.emplace_back()), &QString::fromStdString);
    }
    auto* rows = new TableView("layoutRows", tr("The file’s first rows"), std::nullopt);
    rows->fitHeight(3);
    rows->display(TextTable::of(std::move(headings), cells));
    return rows;
  }

  QComboBox* makeChoice(const std::string& key,
                        std::initializer_list<std::pair<QString, const char*>> items) {
    QComboBox* box = boxes_[key] = makeComboBox(QString::fromStdString("layout_" + key));
    for (const auto& [text, value] : items) {
      box->addItem(text, QString(value));
    }
    connect(box, &QComboBox::activated, this,
            [this, key, box] { setEntry(key, box->currentData().toString()); });
    return box;
  }

  QComboBox* makeColumnChoice(const std::string& key) {
    const std::vector<std::string>& columns = sample_.table.columns;
    const auto has = [&](const std::string& name) {
      return std::ranges::count(columns, name, plainName) > 0;
    };
    const bool hasOurName = key == "time_ms" ? has("place_ms") || (has(key) && !has("from")) : has(key);
    QComboBox* box = makeChoice(key, {{hasOurName ? tr("As named") : "–", ""}});
    if (key == "participant" || key == "session") {
      box->addItem(tr("The file’s name"), "@file");
      box->addItem(tr("The folder’s name"), "@folder");
      if (!sample_.source.sheet.empty()) {
        box->addItem(tr("The sheet’s name"), "@sheet");
      }
    }
    addTexts(box, columns);
    return box;
  }

  QLayout* makeFields() {
    auto* grid = new QGridLayout;
    grid->setSpacing(8);
    const auto add = [grid](const QString& caption, QWidget* field) {
      const int index = grid->count();
      grid->addWidget(underCaption(caption, field), index / 3, index % 3);
      grid->setColumnStretch(index % 3, 1);
    };
    for (const auto& [key, caption] :
         {std::pair("participant", tr("Participant")), std::pair("session", tr("Session")),
          std::pair("trial", tr("Trial")), std::pair("start", tr("Start")), std::pair("goal", tr("Goal")),
          std::pair("disks", tr("Or number of disks")), std::pair("from", tr("Moved from")),
          std::pair("to", tr("Moved to")), std::pair("pick_ms", tr("Time of the pick-up")),
          std::pair("peg", tr("Or peg clicked")), std::pair("position", tr("Or position reached")),
          std::pair("time_ms", tr("Time of the move or click"))}) {
      add(caption, makeColumnChoice(key));
    }
    add(tr("Pegs, from the left"), pegs_);
    add(tr("Times count from"), makeChoice("clock", {{tr("Not stated"), ""},
                                                     {tr("The trial’s onset"), "trial"},
                                                     {tr("The row before"), "previous"},
                                                     {tr("The session’s start"), "session"}}));
    add(tr("Unit of time"), makeChoice("unit", {{tr("Not stated"), ""},
                                                {tr("Milliseconds"), "ms"},
                                                {tr("Seconds"), "s"},
                                                {tr("Microseconds"), "us"}}));
    puzzle_->addItems({"hanoi", "london"});
    puzzle_->setEditable(true);
    puzzle_->setCurrentText(QString::fromStdString(sample_.puzzle.text()));
    add(tr("Puzzle"), puzzle_);
    add(tr("Problems from another file"), problems_);
    connect(pegs_, &QLineEdit::textEdited, this,
            [this](const QString& text) { setEntry("pegs", text.trimmed()); });
    connect(puzzle_, &QComboBox::currentTextChanged, this, &LayoutDialog::refresh);
    return grid;
  }

  QLayout* makeFirstTrial() {
    replay_->setMinimumHeight(240);
    auto* files = new QHBoxLayout;
    files->addWidget(
        makeCommandButton("openMapping", tr("Open a mapping…"), this, &LayoutDialog::openMapping));
    files->addWidget(
        makeCommandButton("saveMapping", tr("Save the mapping…"), this, &LayoutDialog::saveMapping));
    files->addStretch();
    auto* column = new QVBoxLayout;
    column->addWidget(result_);
    column->addWidget(fault_);
    column->addWidget(replay_, 1);
    column->addStretch();
    column->addLayout(files);
    return column;
  }

  void showEntries() {
    // One field stands for both.
    if (auto placement = sample_.entries.extract("place_ms")) {
      sample_.entries["time_ms"] = placement.mapped();
    }
    const auto valueOf = [this](const std::string& key) {
      return sample_.entries.contains(key) ? QString::fromStdString(sample_.entries.at(key)) : QString("");
    };
    for (const auto& [key, box] : boxes_) {
      if (box->findData(valueOf(key)) < 0) {
        box->addItem(valueOf(key), valueOf(key));
      }
      box->setCurrentIndex(box->findData(valueOf(key)));
    }
    pegs_->setText(valueOf("pegs"));
  }

  void setEntry(const std::string& key, const QString& value) {
    sample_.entries[key] = value.toStdString();
    if (value.isEmpty()) {
      sample_.entries.erase(key);
    }
    refresh();
  }

  void chooseProblems() {
    if (!options_.problemsPath.empty()) {
      takeProblems({});
      return;
    }
    askForFiles(this, {tr("Which file has the problems?"), QFileDialog::ExistingFile},
                [this](const QStringList& paths) { takeProblems(paths.front()); });
  }

  void takeProblems(const QString& path) {
    options_.problemsPath = path.toStdString();
    problems_->setText(path.isEmpty()
                           ? tr("Choose…")
                           : tr("Remove %1")
                                 .arg(fontMetrics()
                                          .elidedText(QFileInfo(path).fileName(), Qt::ElideMiddle, 100)
                                          .replace("&", "&&")));
    refresh();
  }

  void openMapping() {
    askForFiles(this, {tr("Open a mapping"), QFileDialog::ExistingFile}, [this](const QStringList& paths) {
      errorView()->attempt([&] {
        ColumnMap map;
        if (const std::optional<Puzzle> puzzle = addSavedMap(map, paths.front().toStdString())) {
          puzzle_->setCurrentText(QString::fromStdString(puzzle->text()));
        }
        sample_.entries = entriesOf(map);
        showEntries();
        refresh();
      });
    });
  }

  void saveMapping() {
    askForFiles(this, {.title = tr("Save the mapping"), .suggestedName = "mapping.txt"},
                [this](const QStringList& paths) {
                  errorView()->attempt([&] {
                    writeFile(paths.front().toStdString(), [this](const TextSink& sink) {
                      sink(savedMapText(sample_.entries, chosen().puzzle));
                    });
                  });
                });
  }

  static QString hintAt(const Notice& fault) {
    const auto hint = [](const QString& field) { return '\n' + tr("Check the field “%1”.").arg(field); };
    for (const Remedy& remedy : fault.remedies) {
      if (remedy.option == Option::Puzzle) {
        return hint(tr("Puzzle"));
      }
      if (remedy.value.starts_with("unit=")) {
        return hint(tr("Unit of time"));
      }
      if (remedy.value.starts_with("clock=")) {
        return hint(tr("Times count from"));
      }
    }
    return {};
  }

  void refresh() {
    const int request = ++latestRequest_;
    const auto showFault = [this, request](const Error& error) {
      if (request == latestRequest_) {
        display({}, nullptr, noticeText(error.notice(), this) + hintAt(error.notice()));
      }
    };
    try {
      desk_.run(
          this,
          [source = sample_.source, given = chosen()] {
            const ScoredSession scored = firstSessionIn(source, withProblems(given));
            return std::pair(scored.session.participant.code,
                             std::make_shared<const TrialFigures>(scored.session, scored.analysis,
                                                                  scored.analysis.attempts.front()));
          },
          [this, request](const auto& first) {
            if (request == latestRequest_) {
              display(first.first, first.second, {});
            }
          },
          showFault);
    } catch (const Error& error) {
      showFault(error);
    }
  }

  void display(const std::string& code, const std::shared_ptr<const TrialFigures>& figures,
               const QString& fault) {
    fault_->setText(fault);
    fault_->setVisible(!figures);
    result_->setVisible(figures != nullptr);
    replay_->setVisible(figures != nullptr);
    if (figures) {
      const Attempt& attempt = figures->attempt;
      QStringList facts{QString::fromStdString(code),
                        tr("Trial %1").arg(QString::fromStdString(attempt.trial().id)),
                        countOf(attempt.play.moves, "move"), SessionText::outcome(attempt.outcome)};
      if (attempt.total) {
        facts << tr("%1 s").arg(
            QLocale().toString(static_cast<double>(attempt.total->count()) / 1000, 'f', 1));
      } else {
        facts << tr("No times were read");
      }
      result_->setText(inOneLine(facts));
      replay_->display(figures);
    }
  }

  Desk& desk_;
  LogSample sample_;
  LogOptions options_;
  /// By their entries' keys.
  std::map<std::string, QComboBox*> boxes_;
  QLineEdit* pegs_;
  QComboBox* puzzle_;
  QPushButton* problems_;
  QLabel* result_;
  QLabel* fault_;
  ReplayView* replay_;
  int latestRequest_ = 0;
};

}  // namespace

void askAboutLayout(QWidget* parent, Desk& desk, LogSample sample, LogOptions options,
                    const std::function<void(const LogOptions&)>& use) {
  auto* dialog = new LayoutDialog(parent, desk, std::move(sample), std::move(options));
  QObject::connect(dialog, &QDialog::accepted, parent, [dialog, use] { use(dialog->chosen()); });
  dialog->open();
}

}  // namespace towerlab
