#include "ui/desk/results/annotation_dialogs.h"

#include <QComboBox>
#include <QPlainTextEdit>

#include "operations/sessions/annotate_session.h"
#include "report/session_text.h"

namespace towerlab {
namespace {

/// It stays open until the text is stored, so that a failure loses none of it.
class AnnotationDialog : public FormDialog {
  Q_DECLARE_TR_FUNCTIONS(AnnotationDialog)

 public:
  AnnotationDialog(QWidget* parent, const QString& title, Desk& desk, const Session& session,
                   std::function<void()> onSaved)
      : FormDialog(parent, title, tr("Save")),
        desk_(desk),
        uuid_(session.uuid),
        onSaved_(std::move(onSaved)),
        text_(new QPlainTextEdit) {
    text_->setObjectName("annotationText");
    text_->setTabChangesFocus(true);
  }

 protected:
  using Store = std::function<void(const DatabaseAccess& database, const std::string& session,
                                   const std::string& text)>;
  virtual Store store() const = 0;
  QPlainTextEdit* textField() const { return text_; }

  void submit() override {
    const std::string text = text_->toPlainText().trimmed().toStdString();
    if (text.empty()) {
      throw Error("{}", tr("Write something first.").toStdString());
    }
    beginWaiting();
    desk_.background().run(
        parentWidget(),
        [work = store(), database = desk_.access(), uuid = uuid_, text] {
          work(database, uuid, text);
          return true;
        },
        [onSaved = onSaved_, dialog = QPointer(this)](bool /*saved*/) {
          if (dialog) {
            dialog->accept();
          }
          onSaved();
        },
        failureHandler());
  }

 private:
  Desk& desk_;
  std::string uuid_;
  std::function<void()> onSaved_;
  QPlainTextEdit* text_;
};

class NoteDialog : public AnnotationDialog {
 public:
  NoteDialog(QWidget* parent, Desk& desk, const Session& session, std::function<void()> onSaved)
      : AnnotationDialog(parent, tr("Add a note"), desk, session, std::move(onSaved)) {
    form()->addRow(tr("&Note"), textField());
    form()->addRow(
        QString(),
        makeQuietLabel({},
                       tr("It goes into the report with today’s date, and cannot be changed afterwards.")));
  }

 protected:
  Store store() const override { return addNoteToSession; }
};

class InvalidationDialog : public AnnotationDialog {
 public:
  InvalidationDialog(QWidget* parent, Desk& desk, const ScoredSession& scored,
                     std::optional<TrialIndex> proposed, std::function<void()> onSaved)
      : AnnotationDialog(parent, tr("Mark invalid"), desk, scored.session, std::move(onSaved)),
        standing_(inForce(scored.session.invalidations)),
        target_(new QComboBox) {
    target_->setObjectName("invalidTarget");
    addTarget(std::nullopt, tr("The whole session"));
    for (const Attempt& attempt : scored.analysis.attempts) {
      if (std::ranges::find(targets_, attempt.index) == targets_.end()) {
        addTarget(attempt.index,
                  tr("Trial %1").arg(SessionText::trialName(*attempt.protocol, attempt.index, 1)));
      }
    }
    target_->setCurrentIndex(static_cast<int>(std::ranges::find(targets_, proposed) - targets_.begin()));
    const auto nameButton = [this] {
      button()->setText(isMarked(chosen()) ? tr("Count it again") : tr("Mark invalid"));
    };
    connect(target_, &QComboBox::currentIndexChanged, nameButton);
    nameButton();
    form()->addRow(tr("&What"), target_);
    form()->addRow(tr("&Reason"), textField());
    form()->addRow(QString(), makeQuietLabel({}, tr("Nothing is deleted. What is marked is left out of the "
                                                    "scores, and the mark can be taken off here.")));
    textField()->setFocus();
  }

 protected:
  Store store() const override {
    return [trial = chosen(), change = isMarked(chosen()) ? markValidAgain : markInvalid](
               const auto& database, const auto& session, const auto& reason) {
      change(database, session, trial, reason);
    };
  }

 private:
  std::optional<TrialIndex> chosen() const { return targets_.at(target_->currentIndex()); }
  bool isMarked(std::optional<TrialIndex> trial) const {
    return std::ranges::find(standing_, trial, &Invalidation::trial) != standing_.end();
  }
  void addTarget(std::optional<TrialIndex> trial, const QString& name) {
    targets_.push_back(trial);
    target_->addItem(isMarked(trial) ? tr("%1 – marked invalid").arg(name) : name);
  }

  std::vector<Invalidation> standing_;
  std::vector<std::optional<TrialIndex>> targets_;
  QComboBox* target_;
};

}  // namespace

void askForNote(QWidget* parent, Desk& desk, const Session& session, std::function<void()> onSaved) {
  (new NoteDialog(parent, desk, session, std::move(onSaved)))->open();
}

void askToInvalidate(QWidget* parent, Desk& desk, const ScoredSession& scored,
                     std::optional<TrialIndex> trial, std::function<void()> onSaved) {
  (new InvalidationDialog(parent, desk, scored, trial, std::move(onSaved)))->open();
}

}  // namespace towerlab
