#include "stats/history.h"

#include <ranges>

namespace towerlab {

std::vector<Assessment> History::assessments() const {
  std::vector<Assessment> sessions(entries.size());
  std::ranges::transform(entries, sessions.begin(), &HistoryEntry::assessment);
  return sessions;
}

std::vector<const HistoryEntry*> earlierLike(const History& history, const HistoryEntry& entry) {
  std::vector<const HistoryEntry*> earlier;
  for (const HistoryEntry& other : std::views::reverse(history.entries)) {
    if (other.visit && other.visit < entry.visit &&
        other.session.protocol->family == entry.session.protocol->family &&
        other.assessment().exclusionReason().empty()) {
      earlier.push_back(&other);
    }
  }
  return earlier;
}

}  // namespace towerlab
