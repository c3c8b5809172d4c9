#pragma once

#include "stats/norms/norm_building.h"

namespace towerlab {

inline constexpr auto publishedColumns =
    nameList("measure", "age_from", "age_to", "n", "mean", "sd", "retest_r", "retest_gain", "retest_days",
             "retest_n", "retest_sd_first", "retest_sd_second", "retest_mean_first");

/// From a row's cells as they were typed, in the order of those columns. A time is multiplied by `msInUnit`.
PublishedRow parsePublishedRow(std::span<const std::string> cells, double msInUnit);

/// Adds a CSV's rows to `norms`. An error names the row.
void addPublishedTable(NormSet& norms, std::string_view csv);

}  // namespace towerlab
