#pragma once

#include <QPagedPaintDevice>
#include <QTextDocument>

#include "ui/desk/help/manual.h"

namespace towerlab {

/// Pictures are at most `width` wide, and have `scale` pixels for each of the document's.
void layOutManualPage(QTextDocument& document, const QString& page, int width, double scale);

void layOutMatches(QTextDocument& document, const std::vector<ManualMatch>& matches);

void printManualPage(const QString& page, QPagedPaintDevice& printer);

}  // namespace towerlab
