#include "exchange/exports/label_order.h"

#include <map>
#include <numeric>
#include <set>

#include "platform/unicode.h"

namespace towerlab {
namespace {

/// A label, in a form that sorts numbers by value, and which of a participant's sessions with that label it
/// is.
using Wave = std::pair<QString, int>;

/// Each after those that anybody had before it. Where that leaves a choice, or people had them in different
/// orders, it goes by the labels.
std::map<Wave, std::size_t> orderOfWaves(std::map<Wave, std::set<Wave>> before) {
  std::map<Wave, std::size_t> order;
  while (!before.empty()) {
    auto next = std::ranges::find_if(before, [&](const auto& entry) {
      return std::ranges::all_of(entry.second, [&](const Wave& wave) { return order.contains(wave); });
    });
    next = next == before.end() ? before.begin() : next;
    order.emplace(next->first, order.size());
    before.erase(next);
  }
  return order;
}

}  // namespace

std::vector<std::vector<std::size_t>> suffixesFor(const std::vector<std::vector<std::string>>& labels) {
  constexpr std::size_t mostUnsharedWaves = 12;
  std::vector<std::vector<Wave>> waves;
  std::map<Wave, std::set<Wave>> before;
  std::size_t sessions = 0;
  for (const std::vector<std::string>& own : labels) {
    std::map<QString, int> seen;
    std::vector<Wave>& ownWaves = waves.emplace_back();
    for (const std::string& label : own) {
      const QString key = lookalikeKey(label);
      const Wave wave(key, seen[key]++);
      std::set<Wave>& earlier = before[wave];
      if (!ownWaves.empty()) {
        earlier.insert(ownWaves.back());
      }
      ownWaves.push_back(wave);
      ++sessions;
    }
  }
  // Many labels that nobody shares name sessions, and not waves.
  const bool areNames = before.size() == sessions && sessions > mostUnsharedWaves;
  const std::map<Wave, std::size_t> order = orderOfWaves(areNames ? decltype(before)() : std::move(before));
  std::vector<std::vector<std::size_t>> suffixes;
  for (const std::vector<Wave>& own : waves) {
    std::vector<std::size_t>& ownSuffixes = suffixes.emplace_back();
    for (const Wave& wave : own) {
      ownSuffixes.push_back(areNames ? ownSuffixes.size() : order.at(wave));
    }
  }
  return suffixes;
}

}  // namespace towerlab
