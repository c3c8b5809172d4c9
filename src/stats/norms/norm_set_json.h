#pragma once

#include <string>

#include "stats/norms/norm_set.h"

namespace towerlab {

constexpr int normSetFormat = 2;

/// As schema/norms.schema.json describes it, and in format 1 if that can hold it.
std::string normSetJson(const NormSet& norms);
/// Throws, naming the place, for anything else.
NormSet parseNormSet(std::string_view text);

}  // namespace towerlab
