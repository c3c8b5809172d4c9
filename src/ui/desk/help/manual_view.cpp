#include "ui/desk/help/manual_view.h"

#include <QAbstractTextDocumentLayout>
#include <QFileInfo>
#include <QScreen>
#include <QScrollBar>
#include <QScroller>
#include <QTextBlock>
#include <QTimer>

#include "drawing/theme.h"
#include "report/document/report_data.h"
#include "report/pdf/report.h"
#include "ui/desk/help/manual_layout.h"
#include "ui/desk/shell/print_dialog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/pages/page.h"

namespace towerlab {

ManualView::ManualView(const QString& place)
    : search_(makeField("manualSearch", tr("Search the manual"))),
      pages_(new QListWidget),
      text_(new QTextBrowser),
      previous_(makeCommandButton("previousPageButton", tr("Previous page"), this, [this] { goBack(); })),
      print_(
          withIcon("printer", makeCommandButton("printPageButton", tr("Print…"), this, &ManualView::print))) {
  search_->setAccessibleName(search_->placeholderText());
  search_->setClearButtonEnabled(true);
  listContents();
  text_->setObjectName("manualText");
  text_->setAccessibleName(tr("The manual"));
  text_->setOpenLinks(false);
  text_->document()->setDocumentMargin(sizes::insideCard);
  QScroller::grabGesture(text_->viewport(), QScroller::TouchGesture);
  connect(pages_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
    search_->clear();
    open(item->data(Qt::UserRole).toString());
  });
  connect(text_, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
    open(placeOfLink(visits_.back().page(), link.toString()), visits_.back().words);
  });
  connect(search_, &QLineEdit::textEdited, this, [this](const QString& words) {
    if (visits_.back().place.isEmpty()) {
      visits_.pop_back();
    }
    // One letter is in every section.
    words.trimmed().size() > 1 ? open({}, words) : display();
  });

  auto* grid = new QGridLayout(this);
  grid->setContentsMargins(0, 0, 0, 0);
  grid->setHorizontalSpacing(sizes::betweenCards);
  grid->setVerticalSpacing(sizes::betweenControls);
  grid->addWidget(search_, 0, 0);
  grid->addWidget(previous_, 0, 1);
  grid->addWidget(print_, 0, 3);
  grid->addWidget(pages_, 1, 0);
  grid->addWidget(text_, 1, 1, 1, 3);
  grid->setColumnStretch(2, 1);
  search_->setFixedWidth(pages_->width());
  setFocusProxy(text_);
  open(place.isEmpty() ? manualContents().front().page : place);
}

void ManualView::beginSearch() {
  search_->setFocus();
  search_->selectAll();
}

bool ManualView::goBack() {
  if (visits_.size() < 2) {
    return false;
  }
  visits_.pop_back();
  search_->setText(visits_.back().words);
  display();
  return true;
}

void ManualView::listContents() {
  pages_->setObjectName("manualPages");
  pages_->setAccessibleName(tr("The manual’s pages"));
  pages_->setFixedWidth(screen()->availableSize().width() < narrowWindow ? 190 : 270);
  pages_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  QFont bold = font();
  bold.setBold(true);
  for (QString guide; const ManualEntry& entry : manualContents()) {
    if (std::exchange(guide, entry.guide) != entry.guide) {
      auto* heading = new QListWidgetItem(guide, pages_);
      heading->setFlags(Qt::NoItemFlags);
      heading->setFont(bold);
      heading->setForeground(colours::ink);
      heading->setBackground(colours::quietTint);
    }
    (new QListWidgetItem(entry.title, pages_))->setData(Qt::UserRole, entry.page);
  }
  // The list is laid out before it gets the style sheet, whose rows are taller.
  for (int row = 0; row < pages_->count(); ++row) {
    pages_->item(row)->setSizeHint({0, 2 * sizes::text});
  }
}

void ManualView::open(const QString& place, const QString& words) {
  if (!visits_.empty() && !visits_.back().scrolledTo) {
    visits_.back().scrolledTo = text_->verticalScrollBar()->value();
  }
  visits_.push_back({place, words, std::nullopt});
  display();
}

void ManualView::display() {
  const QSignalBlocker quiet(pages_);
  const QAbstractItemModel* model = pages_->model();
  const QString page = visits_.back().page();
  pages_->setCurrentIndex(
      page.isEmpty() ? QModelIndex()
                     : model->match(model->index(0, 0), Qt::UserRole, page, 1, Qt::MatchExactly).value(0));
  previous_->setEnabled(visits_.size() > 1);
  print_->setEnabled(!page.isEmpty());
  // Once it has its width.
  QTimer::singleShot(0, this, [this] {
    Visit& visit = visits_.back();
    if (visit.place.isEmpty()) {
      layOutMatches(*text_->document(), searchManual(searchWordsIn(visit.words)));
    } else {
      layOutManualPage(*text_->document(), visit.page(),
                       std::min(760, text_->viewport()->width() - (3 * sizes::insideCard)),
                       devicePixelRatio());
    }
    markWords(visit.words);
    const int top = topOf(visit.place.section('#', 1));
    text_->verticalScrollBar()->setValue(std::exchange(visit.scrolledTo, std::nullopt).value_or(top));
    pages_->scrollTo(pages_->currentIndex());
  });
}

void ManualView::markWords(const QString& words) {
  QTextCharFormat mark;
  mark.setBackground(colours::cautionTint);
  QList<QTextEdit::ExtraSelection> marks;
  const QTextDocument* document = text_->document();
  for (const QString& word : searchWordsIn(words)) {
    for (QTextCursor found = document->find(word); word.size() > 2 && !found.isNull();
         found = document->find(word, found)) {
      marks.append({found, mark});
    }
  }
  text_->setExtraSelections(marks);
}

/// It puts the cursor there too, for the keyboard.
int ManualView::topOf(const QString& anchor) {
  const QTextDocument* document = text_->document();
  // Asking for its size finishes the layout, and so sets the scroll bar's range.
  document->documentLayout()->documentSize();
  text_->moveCursor(QTextCursor::Start);
  for (QTextBlock block = document->begin(); block.isValid(); block = block.next()) {
    if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == anchor) {
      text_->setTextCursor(QTextCursor(block));
      return qRound(document->documentLayout()->blockBoundingRect(block).top()) - sizes::betweenControls;
    }
  }
  return 0;
}

void ManualView::print() {
  const QString page = visits_.back().page();
  if (!askForPrinter(this, pageSizeOf(usualPaper()), QFileInfo(page).baseName(),
                     [page](const std::shared_ptr<QPrinter>& printer) { printManualPage(page, *printer); })) {
    showMessage(this, tr("No printer is set up."));
  }
}

}  // namespace towerlab
