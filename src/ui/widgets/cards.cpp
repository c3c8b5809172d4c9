#include "ui/widgets/cards.h"

#include <QBoxLayout>

#include "drawing/colours.h"
#include "ui/widgets/controls.h"

namespace towerlab {

QFrame* makeCard() {
  auto* card = new QFrame;
  card->setObjectName("card");
  card->setStyleSheet(QString("#card { background: %1; border: 1px solid %2; border-radius: 8px; }")
                          .arg(colours::card.name(), colours::line.name()));
  return card;
}

QFrame* makeFigureCard(QLabel* figure, const QString& caption, int figureSize) {
  QFrame* card = makeCard();
  setTextSize(figure, figureSize, true);
  figure->setWordWrap(false);
  figure->setAccessibleDescription(caption);
  auto* lines = new QVBoxLayout(card);
  lines->setContentsMargins(14, 8, 8, 8);
  lines->setSpacing(0);
  lines->addWidget(figure);
  lines->addWidget(makeQuietLabel({}, caption));
  return card;
}

}  // namespace towerlab
