#pragma once

#include <QStringList>

#include "scoring/analysis.h"

namespace towerlab {

/// A few sentences of fact on how the counted trials were solved. They interpret nothing.
QStringList mannerOfSolving(const Analysis& analysis);

}  // namespace towerlab
