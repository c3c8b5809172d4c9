#include "ui/widgets/pages/page.h"

#include <QScreen>
#include <QScrollArea>
#include <QScroller>

#include "drawing/theme.h"
#include "ui/widgets/controls.h"

namespace towerlab {

namespace {

/// It asks for room for all that it holds, so that a dialog opens without scroll bars where it can.
class WholeScrollArea : public QScrollArea {
 public:
  QSize sizeHint() const override {
    return widget()->sizeHint().boundedTo(screen()->availableSize() - QSize(0, 90));
  }
};

QVBoxLayout* addNarrowColumn(QVBoxLayout* outer) {
  auto* sheet = new QWidget;
  sheet->setMaximumWidth(560);
  auto* centring = new QHBoxLayout;
  centring->addWidget(sheet);
  outer->addLayout(centring);
  auto* column = new QVBoxLayout(sheet);
  column->setContentsMargins(0, 0, 0, 0);
  column->setSpacing(10);
  return column;
}

}  // namespace

QScrollArea* makeScrollArea(QWidget* contents) {
  auto* area = new WholeScrollArea;
  area->setFrameShape(QFrame::NoFrame);
  area->setFocusPolicy(Qt::NoFocus);
  area->setWidgetResizable(true);
  area->setWidget(contents);
  contents->setAutoFillBackground(false);
  area->viewport()->setAutoFillBackground(false);
  QScroller::grabGesture(area->viewport(), QScroller::TouchGesture);
  return area;
}

void setManualPage(QWidget* widget, const char* page) { widget->setProperty("manualPage", page); }

QString manualPageOf(const QWidget* widget) {
  for (; widget != nullptr; widget = widget->parentWidget()) {
    if (const QVariant page = widget->property("manualPage"); page.isValid()) {
      return page.toString();
    }
  }
  return {};
}

int pageMargin(const QWidget* page) {
  return page->screen()->availableSize().width() < narrowWindow ? sizes::betweenCards : sizes::aroundPage;
}

PageColumns layOutPage(QWidget* page) {
  QScrollArea* area = makeScrollArea(new QWidget);
  const PageColumns columns{new QVBoxLayout(area->widget()), new QVBoxLayout};
  const int side = pageMargin(page);
  columns.body->setContentsMargins(side, side * 3 / 4, side, sizes::betweenControls);
  columns.body->setSpacing(sizes::betweenCards);
  columns.footer->setContentsMargins(side, 0, side, side / 2);
  columns.footer->setSpacing(sizes::betweenControls);
  auto* whole = new QVBoxLayout(page);
  whole->setContentsMargins(0, 0, 0, 0);
  whole->setSpacing(4);
  whole->addWidget(area, 1);
  whole->addLayout(columns.footer);
  return columns;
}

QVBoxLayout* layOutSheet(QWidget* page, const QString& title) {
  QVBoxLayout* body = layOutPage(page).body;
  body->addStretch();
  QVBoxLayout* column = addNarrowColumn(body);
  body->addStretch();
  column->addWidget(makeHeading("title", title, sizes::pageTitle));
  return column;
}

}  // namespace towerlab
