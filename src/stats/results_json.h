#pragma once

#include "protocol/json_reading.h"
#include "stats/change/change.h"
#include "stats/norms/profile.h"
#include "stats/reliability/item_analysis.h"
#include "stats/reliability/measure_analysis.h"

namespace towerlab {

// What the commands print. docs/reference/statistics.md explains each key.

OrderedJson standingJson(const Standing& standing);
OrderedJson profileJson(const Profile& profile);
OrderedJson changeJson(const ReliableChange& change, const std::optional<Expectation>& expected,
                       double second);
OrderedJson changeJson(const SessionChange& change);
OrderedJson itemsJson(const ItemAnalysis& analysis);
OrderedJson measuresJson(std::span<const MeasureAnalysis> analyses);

}  // namespace towerlab
