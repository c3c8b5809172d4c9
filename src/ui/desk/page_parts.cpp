#include "ui/desk/page_parts.h"

#include <QScrollArea>

#include "drawing/colours.h"

namespace towerlab {

namespace {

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
  auto* area = new QScrollArea;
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
  QLabel* heading = makeLabel("title", title);
  setTextSize(heading, 30, true);
  columns.body->addWidget(heading);
  return columns;
}

ErrorLabel::ErrorLabel(const QString& objectName) {
  setObjectName(objectName);
  setTextFormat(Qt::PlainText);
  setWordWrap(true);
  setTextColour(this, colours::warning);
  hide();
}

void ErrorLabel::attempt(const std::function<void()>& work) {
  hide();
  try {
    work();
  } catch (const std::exception& error) {
    setText(QString::fromStdString(error.what()));
    show();
  }
}

}  // namespace towerlab
