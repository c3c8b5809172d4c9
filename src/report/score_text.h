#pragma once

#include <QString>

#include "stats/assessment.h"
#include "tables/catalogue.h"

namespace towerlab {

/// A value as a person would write it: times in seconds, ratios to two decimals, a dash for none.
QString valueText(const ColumnInfo& column, const Value& value);

/// The same for a number. `isEstimate` gives a count one decimal place.
QString measureText(const NormedMeasure& measure, double value, bool isEstimate = false);
/// With no negative zero.
QString figureText(double value, int decimals);

/// What to call a session measure in front of a clinician.
QString scoreCaption(std::string_view measure);

/// What the column means, for a tooltip.
QString scoreTooltip(Table table, std::string_view column);

}  // namespace towerlab
