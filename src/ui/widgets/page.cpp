#include "ui/widgets/page.h"

#include <QScreen>
#include <QScrollArea>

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
  sheet->setMaximumWidth(700);
  auto* centring = new QHBoxLayout;
  centring->addWidget(sheet);
  outer->addLayout(centring);
  auto* column = new QVBoxLayout(sheet);
  column->setContentsMargins(0, 0, 0, 0);
  column->setSpacing(10);
  return column;
}

}  // namespace

PageColumns layOutPage(QWidget* page) {
  auto* area = new WholeScrollArea;
  area->setFrameShape(QFrame::NoFrame);
  area->setFocusPolicy(Qt::NoFocus);
  area->setWidgetResizable(true);
  area->setWidget(new QWidget);
  const PageColumns columns{new QVBoxLayout(area->widget()), new QVBoxLayout};
  columns.body->setContentsMargins(24, 16, 24, 0);
  columns.body->setSpacing(10);
  columns.footer->setContentsMargins(24, 4, 24, 16);
  auto* whole = new QVBoxLayout(page);
  whole->setContentsMargins(0, 0, 0, 0);
  whole->addWidget(area, 1);
  whole->addLayout(columns.footer);
  return columns;
}

PageColumns layOutSheet(QWidget* page, const QString& title) {
  const PageColumns outer = layOutPage(page);
  outer.body->addStretch();
  const PageColumns columns{addNarrowColumn(outer.body), addNarrowColumn(outer.footer)};
  outer.body->addStretch();
  columns.body->addWidget(makeHeading("title", title, 26));
  return columns;
}

}  // namespace towerlab
