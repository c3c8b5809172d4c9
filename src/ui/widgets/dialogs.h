#pragma once

#include <QFileDialog>

#include <functional>

#include "errors/error.h"

// None of these takes its text for markup, and all but confirm() return at once.

namespace towerlab {

/// With a button for each remedy that `parent` or a widget around it offers.
void showError(QWidget* parent, const Error& error);
/// A failure handler that calls showError().
inline auto errorBoxOver(QWidget* parent) {
  return [parent](const Error& error) { showError(parent, error); };
}

void showMessage(QWidget* parent, const QString& text);

/// A message with a line for each remark. Past a few, they go into a list that scrolls.

void showList(QWidget* parent, const QString& text, const std::vector<std::string>& remarks);
/// The same, naming the remedies as `offerer` offers them. That may be a dialog which has closed, so the box
/// has buttons only for those of `parent`.
void showList(QWidget* parent, const QString& text, const std::vector<Notice>& remarks,
              const QWidget* offerer = nullptr);

/// Nothing is shown if there are none.
void showWarnings(QWidget* parent, const std::vector<std::string>& warnings);

/// Waits for the answer. Cancel is the default.
bool confirm(QWidget* parent, const QString& question, const QString& yes);

struct FileQuestion {
  QString title;
  QFileDialog::FileMode mode = QFileDialog::AnyFile;
  QStringList filters;
  /// For a file to be saved. Its ending is also the default one.
  QString suggestedName;
};

void askForFiles(QWidget* parent, const FileQuestion& question,
                 const std::function<void(const QStringList& paths)>& onChosen);

}  // namespace towerlab
