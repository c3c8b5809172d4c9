#pragma once

#include <QDialog>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>

#include <functional>

#include "ui/desk/shell/page_parts.h"

// None of these takes its text for markup, and all but confirm() return at once.

namespace towerlab {

void showProblem(QWidget* parent, const QString& cause);
void showNews(QWidget* parent, const QString& text);

/// News with a line for each remark. Past a few, they go into a list that scrolls.
void showList(QWidget* parent, const QString& text, const QString& remarks);

void showList(QWidget* parent, const QString& text, const std::vector<std::string>& remarks);

/// Waits for the answer. Cancel is the default.
bool confirm(QWidget* parent, const QString& question, const QString& yes);

struct FileQuestion {
  QString title;
  QFileDialog::FileMode mode = QFileDialog::AnyFile;
  QStringList filters;
  /// For a file to be saved. Its ending is also the default one.
  QString suggestedName;
};

/// `filter` is the place of the chosen one among the question's.
void askForFiles(QWidget* parent, const FileQuestion& question,
                 const std::function<void(const QStringList& paths, int filter)>& onChosen);

/// A form over a line for errors, a button and Cancel. It deletes itself when it closes.
class FormDialog : public QDialog {
 public:
  FormDialog(QWidget* parent, const QString& title, const QString& buttonText);

  void open() override;

 protected:
  /// What the button does. If it throws, the dialog stays and says why.
  virtual void submit() = 0;
  /// For work that is done in the background: the dialog waits, and then closes or says why not.
  void beginWaiting();
  void fail(const QString& cause);
  /// Calls fail(), or shows a box if the dialog has been closed by then.
  std::function<void(const QString&)> failureHandler();

  QFormLayout* form() const { return form_; }
  QPushButton* button() const { return button_; }

 private:
  /// For an error, so that it does not push the form out of sight.
  void makeRoom();

  QFormLayout* form_;
  ErrorLabel* error_;
  QDialogButtonBox* buttons_;
  QPushButton* button_;
};

}  // namespace towerlab
