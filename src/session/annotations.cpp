#include "session/annotations.h"

namespace towerlab {

std::vector<Invalidation> inForce(const std::vector<Invalidation>& entries) {
  std::vector<Invalidation> standing = entries;
  std::erase_if(standing, [&](const Invalidation& entry) {
    return !entry.withdraws.empty() ||
           std::ranges::find(entries, entry.uuid, &Invalidation::withdraws) != entries.end();
  });
  return standing;
}

}  // namespace towerlab
