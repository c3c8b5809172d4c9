#pragma once

#include "stats/sample.h"

namespace towerlab {

/// One sample for each item, with the same people in the same order in all.
using ItemScores = std::vector<Sample>;

/// Each person's sum.
Sample totalsOf(const ItemScores& items);

// Each of these is empty where the scores vary too little to give it.

/// With Feldt's interval.
std::optional<Estimate> cronbachsAlpha(const ItemScores& items);
/// Odd against even items, stepped up by Spearman and Brown's formula. It needs a positive r.
std::optional<Estimate> splitHalf(const ItemScores& items);

/// Shrout and Fleiss's ICC(2,1), which a practice gain lowers, and ICC(3,1), which it does not.
struct Intraclass {
  Estimate agreement;
  Estimate consistency;
};
std::optional<Intraclass> intraclassOf(const Sample& first, const Sample& second);

struct Contrast {
  /// With Welch's interval.
  Estimate difference;
  Estimate hedgesG;
};
/// `one` less `other`.
std::optional<Contrast> contrastOf(const Sample& one, const Sample& other);

}  // namespace towerlab
