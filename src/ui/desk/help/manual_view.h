#pragma once

#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTextBrowser>

namespace towerlab {

/// The manual's contents and a search field, beside one page or the search's results.
class ManualView : public QWidget {
  Q_OBJECT

 public:
  /// `place` is as manual.h describes it.
  explicit ManualView(const QString& place);

  void beginSearch();
  /// False if this is the first page that was shown.
  bool goBack();

 private:
  /// What is on show: the results for `words` if it has no place.
  struct Visit {
    QString place;
    QString words;
    /// Empty until it has been left.
    std::optional<int> scrolledTo;

    QString page() const { return place.section('#', 0, 0); }
  };

  void listContents();
  void open(const QString& place, const QString& words = {});
  void display();
  void markWords(const QString& words);
  int topOf(const QString& anchor);
  void print();

  /// The last is the present one.
  std::vector<Visit> visits_;
  QLineEdit* search_;
  QListWidget* pages_;
  QTextBrowser* text_;
  QPushButton* previous_;
  QPushButton* print_;
};

}  // namespace towerlab
