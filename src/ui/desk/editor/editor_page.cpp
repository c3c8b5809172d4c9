#include "ui/desk/editor/editor_page.h"

#include <nlohmann/json.hpp>

#include <QMenu>
#include <QScopedValueRollback>

#include "drawing/lettering.h"
#include "drawing/theme.h"
#include "protocol/protocol_check.h"
#include "report/sentences.h"
#include "report/test_text.h"
#include "ui/desk/editor/forms_dialog.h"
#include "ui/desk/editor/generator_dialog.h"
#include "ui/desk/editor/paper_actions.h"

namespace towerlab {

EditorPage::EditorPage(Desk& desk, OpenedDraft opened, std::string path)
    : desk_(desk),
      draft_(std::move(opened.draft)),
      chosen_(draft_.nearest({0, 0})),
      path_(std::move(path)),
      savedJson_(draft_.protocol()->canonicalJson),
      wouldLoseComments_(opened.hasComments),
      outline_(new EditorOutline),
      detail_(new EditorDetail),
      file_(makeQuietLabel("editorFile")),
      prediction_(makeQuietLabel("editorPrediction")),
      status_(makeLabel("editorStatus")),
      error_(new ErrorView("editorError")) {
  connect(outline_, &EditorOutline::rowChosen, this,
          [this](DraftIndex index) { change([&] { chosen_ = index; }); });
  connect(detail_, &EditorDetail::fieldEdited, this, [this] { change([] {}); });
  connect(detail_, &EditorDetail::listEdited, this, [this](const std::string& list, const std::string& json) {
    change([&] { json == "[]" ? draft_.clear({}, list) : draft_.set({}, list, OrderedJson::parse(json)); });
  });
  connect(detail_, &EditorDetail::problemEdited, this, [this](const ProblemEditor::Edit& edit) {
    change([&] {
      if (chosen_.trial) {
        draft_.setProblem(chosen_.trialIndex(), edit(draft_.protocol()->trial(chosen_.trialIndex()).problem));
      }
    });
  });

  const auto [body, footer] = layOutPage(this);
  setManualPage(this, "researchers/designing.md");
  auto* heading = new QHBoxLayout;
  QLabel* title = makeHeading("title", tr("Test editor"), sizes::pageTitle);
  title->setWordWrap(false);
  heading->addWidget(title);
  heading->addSpacing(sizes::betweenCards);
  heading->addWidget(prediction_, 1);
  file_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  heading->addWidget(file_, 2);
  body->setSpacing(sizes::betweenControls);
  body->addLayout(heading);
  auto* sides = new QHBoxLayout;
  sides->setSpacing(14);
  sides->addLayout(makeOutlineColumn(), 2);
  sides->addWidget(detail_, 5);
  body->addLayout(sides, 1);

  footer->addLayout(makeFooter());
  setFocusProxy(outline_);
  refresh();
}

// A field that has the focus reports its edit as it is destroyed.
EditorPage::~EditorPage() {
  isChanging_ = true;
  delete detail_;
}

bool EditorPage::finishTyping() {
  error_->hide();
  // A field reports what was typed when it loses the focus, which a shortcut does not take from it.
  if (QWidget* field = focusWidget(); field != nullptr && field->hasFocus()) {
    field->clearFocus();
    field->setFocus();
  }
  return error_->isHidden();
}

bool EditorPage::mayLeave() {
  finishTyping();
  change([] {});
  const QScopedValueRollback asking(isChanging_, true);
  return (isSaved() && error_->isHidden()) ||
         confirm(this, tr("The protocol has changes that are not saved."), tr("Discard them"));
}

QAction* EditorPage::addChange(const char* name, const QString& text, const QKeySequence& keys,
                               const std::function<void()>& work) {
  QAction* action = addAction(text, keys, this, [this, work] {
    if (finishTyping()) {
      change(work);
    }
  });
  action->setObjectName(name);
  return action;
}

QLayout* EditorPage::makeOutlineColumn() {
  QAction* addTrial = addChange("addTrial", tr("Add a &trial"), Qt::CTRL | Qt::Key_T,
                                [this] { chosen_ = draft_.addTrial(chosen_); });
  QPushButton* addBlock = makeButton("addBlockButton", tr("Add a block"), Emphasis::Secondary);
  addBlock->setMenu(new QMenu(addBlock));
  for (const auto& [role, text] :
       {std::pair(Role::Test, tr("Add a test &block")), std::pair(Role::Practice, tr("Add a &practice")),
        std::pair(Role::Demo, tr("Add a &demonstration")),
        std::pair(Role::Motor, tr("Add a &motor baseline"))}) {
    addBlock->menu()->addAction(
        addChange(fmt::format("addBlock_{}", nameOf(role)).c_str(), text, {},
                  [this, wanted = role] { chosen_ = draft_.addBlock(chosen_, wanted); }));
  }
  QAction* copyBlock = addChange("copyBlock", tr("&Copy this block"), {},
                                 [this] { chosen_ = draft_.copyBlock(chosen_.block.value()); });
  addBlock->menu()->addAction(copyBlock);
  QAction* generate =
      addChange("generate", tr("&Generate problems…"), Qt::CTRL | Qt::Key_G, [this] { this->generate(); });
  QAction* up = addChange("moveUp", tr("Move &up"), Qt::CTRL | Qt::Key_Up,
                          [this] { chosen_ = draft_.shift(chosen_, -1); });
  QAction* down = addChange("moveDown", tr("Move do&wn"), Qt::CTRL | Qt::Key_Down,
                            [this] { chosen_ = draft_.shift(chosen_, 1); });
  QAction* remove =
      addChange("remove", tr("&Remove"), Qt::CTRL | Qt::Key_Delete, [this] { draft_.remove(chosen_); });
  needingPart_ = {copyBlock, up, down, remove};

  auto* buttons = new QGridLayout;
  buttons->setSpacing(6);
  buttons->addWidget(makeActionButton("addTrialButton", tr("Add a trial"), addTrial), 0, 0);
  buttons->addWidget(addBlock, 0, 1);
  buttons->addWidget(makeActionButton("generateButton", tr("Generate…"), generate), 1, 0);
  buttons->addWidget(makeActionButton("removeButton", tr("Remove"), remove), 1, 1);
  buttons->addWidget(makeActionButton("upButton", tr("Move up"), up), 2, 0);
  buttons->addWidget(makeActionButton("downButton", tr("Move down"), down), 2, 1);
  auto* column = new QVBoxLayout;
  column->setSpacing(6);
  column->addWidget(outline_, 1);
  column->addLayout(buttons);
  return column;
}

QLayout* EditorPage::makeFooter() {
  undo_ = addAction(tr("U&ndo"), QKeySequence::Undo, this, [this] { undoOrRedo(&ProtocolDraft::undo); });
  redo_ = addAction(tr("R&edo"), QKeySequence::Redo, this, [this] { undoOrRedo(&ProtocolDraft::redo); });
  QAction* tryOut = addChange("tryOutDraft", tr("Re&hearse it"), Qt::Key_F5, [this] {
    checkIsReady();
    Q_EMIT tryOutRequested(draft_.protocol());
  });
  const auto write = [this](const std::string& path) { saveTo(path); };
  QAction* save = addChange("save", tr("&Save"), QKeySequence::Save, [this, write] { usePath(write); });
  QAction* saveAs = addChange("saveAs", tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                              [this, write] { askForPath(write); });
  QAction* forms = addChange("saveForms", tr("Parallel &forms…"), {}, [this] {
    checkIsReady();
    usePath([this](const std::string& path) { makeForms(path); });
  });
  QAction* methods = addChange("showMethods", tr("Methods paragraph…"), {}, [this] {
    checkIsReady();
    showMethods(this, *draft_.protocol());
  });
  picture_ = addChange("savePicture", tr("Save this problem as a picture…"), {},
                       [this] { askToSavePicture(this, draft_.protocol()->trial(chosen_.trialIndex())); });

  auto* row = new QHBoxLayout;
  row->addWidget(makeCommandButton("doneButton", tr("Close"), this, &Page::finished));
  row->addWidget(makeActionButton("undoButton", tr("Undo"), undo_));
  row->addWidget(status_, 1);
  row->addWidget(error_, 1);
  row->addWidget(
      withMenu(makeIconButton("moreButton", "ellipsis", tr("More")), {redo_, saveAs, methods, picture_}));
  row->addWidget(makeActionButton("formsButton", tr("Parallel forms…"), forms));
  row->addWidget(makeActionButton("tryOutButton", tr("Rehearse it"), tryOut));
  row->addWidget(makeActionButton("saveButton", tr("Save"), save, Emphasis::Primary));
  return row;
}

void EditorPage::change(const std::function<void()>& work) {
  if (isChanging_) {
    return;
  }
  const QScopedValueRollback changing(isChanging_, true);
  error_->attempt([&] {
    detail_->store(draft_, chosen_);
    work();
  });
  refresh();
}

void EditorPage::undoOrRedo(void (ProtocolDraft::*step)()) {
  // Text that could not be stored is the first thing to be taken back.
  change([] {});
  const bool hadFault = error_->isVisible();
  detail_->forgetEdits();
  change([&] {
    if (!hadFault) {
      (draft_.*step)();
    }
  });
}

void EditorPage::refresh() {
  chosen_ = draft_.nearest(chosen_);
  outline_->display(draft_, review_, chosen_);
  detail_->display(draft_, review_, chosen_);
  for (QAction* action : needingPart_) {
    action->setEnabled(chosen_.block.has_value());
  }
  undo_->setEnabled(draft_.mayUndo() || !error_->isHidden());
  redo_->setEnabled(draft_.mayRedo());
  picture_->setEnabled(chosen_.trial.has_value());
  const QString name = QFileInfo(QString::fromStdString(path_)).fileName();
  if (path_.empty()) {
    file_->setText(tr("Not saved yet"));
  } else {
    file_->setText(isSaved() ? tr("Saved as %1").arg(name)
                             : tr("%1, with changes that are not saved").arg(name));
  }
  std::size_t trials = 0;
  for (const Block& block : draft_.protocol()->blocks) {
    trials += block.role == Role::Test ? block.trials.size() : 0;
  }
  const QString ready = review_.repeats
                            ? tr("It can be given, but %1.").arg(QString::fromStdString(*review_.repeats))
                            : tr("Ready to give, with %1.").arg(countOf(trials, "test trial"));
  status_->setText(review_.fault.empty() ? ready : tr("Not ready: %1.").arg(withFieldLabels(review_.fault)));
  status_->setVisible(error_->isHidden());
  const QColor ifReady = review_.repeats ? colours::caution : colours::quietInk;
  setTextColour(status_, review_.fault.empty() ? ifReady : colours::error);
  review();
}

void EditorPage::review() {
  if (isReviewing_ || reviewed_ == draft_.protocol()) {
    return;
  }
  isReviewing_ = true;
  reviewed_ = draft_.protocol();
  desk_.run(
      this,
      [protocol = reviewed_] {
        Review review = reviewProtocol(*protocol);
        const Prediction predicted = review.fault.empty() ? predictionOf(protocol) : Prediction();
        return std::pair(std::move(review), predicted);
      },
      [this](std::pair<Review, Prediction> result) {
        isReviewing_ = false;
        review_ = std::move(result.first);
        prediction_->setText(result.second.length ? inOneLine({testLength(*reviewed_, result.second),
                                                               reliabilityText(result.second)})
                                                  : QString());
        refresh();
      });
}

void EditorPage::generate() {
  const Problem& model =
      draft_.protocol()->trial({chosen_.block.value_or(0), chosen_.trial.value_or(0)}).problem;
  auto* dialog = new GeneratorDialog(
      this, desk_, {model.puzzle, model.start.pieceCount(), model.start.pegCount()}, draft_.takenProblems());
  connect(
      dialog, &GeneratorDialog::generated, this,
      [this](const FactorialDesign& design, const std::string& trials) {
        change([&] {
          chosen_ = {
              draft_.addGenerated(chosen_, design.common.puzzle, OrderedJson::parse(trials), recipeOf(design))
                  .block,
              0};
        });
      });
  dialog->open();
}

void EditorPage::checkIsReady() const {
  if (isReviewing_ || reviewed_ != draft_.protocol()) {
    checkProtocol(*draft_.protocol());
  } else if (!review_.fault.empty()) {
    throw Error("{}", withFieldLabels(review_.fault).toStdString());
  }
}

void EditorPage::askForPath(const std::function<void(const std::string&)>& use) {
  askForFiles(this,
              {tr("Save the protocol"),
               QFileDialog::AnyFile,
               {tr("Protocols (*.json)")},
               QString::fromStdString(path_.empty() ? draft_.protocol()->id + ".json" : path_)},
              [this, use](const QStringList& paths) {
                change([&] {
                  draft_.nameIfUnnamed(QFileInfo(paths.front()).completeBaseName().toStdString());
                  use(paths.front().toStdString());
                });
              });
}

void EditorPage::usePath(const std::function<void(const std::string&)>& use) {
  if (path_.empty()) {
    askForPath(use);
  } else {
    use(path_);
  }
}

void EditorPage::saveTo(const std::string& path) {
  if (path == path_ && isSaved() && QFileInfo::exists(QString::fromStdString(path))) {
    return;
  }
  if (wouldLoseComments_ && path == path_ &&
      !confirm(
          this,
          tr("The file has comments, which the editor cannot keep. Save as another file to leave them be."),
          tr("Save without them"))) {
    return;
  }
  const int forms = savedFormCount(path, *draft_.protocol());
  if (forms <= 1) {
    saveDraft(path, draft_);
  } else if (confirm(this, tr("This is form A of %1 parallel forms, which must change together.").arg(forms),
                     tr("Save, and make the others again"))) {
    draft_ = saveForms(path, draft_, forms);
  } else {
    return;
  }
  noteSaved(path);
}

void EditorPage::makeForms(const std::string& path) {
  connect(askForForms(this, path, draft_), &FormsDialog::saved, this,
          [this](const std::string& pathOfA, const ProtocolDraft& formA) {
            change([&] {
              draft_ = formA;
              noteSaved(pathOfA);
            });
          });
}

void EditorPage::noteSaved(const std::string& path) {
  wouldLoseComments_ = false;
  path_ = path;
  savedJson_ = draft_.protocol()->canonicalJson;
  Q_EMIT saved(path_);
}

}  // namespace towerlab
