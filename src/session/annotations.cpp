#include "session/annotations.h"

#include <utility>

namespace towerlab {

void sealNotes(std::vector<Note>& notes, const WrappedKey& key) {
  for (Note& note : notes) {
    if (note.sealed.empty()) {
      note.sealed = seal(std::exchange(note.text, ""), key.publicKey);
      note.key = key;
    }
  }
}

std::vector<Invalidation> inForce(const std::vector<Invalidation>& entries) {
  std::vector<Invalidation> standing = entries;
  std::erase_if(standing, [&](const Invalidation& entry) {
    return !entry.withdraws.empty() ||
           std::ranges::find(entries, entry.uuid, &Invalidation::withdraws) != entries.end();
  });
  return standing;
}

}  // namespace towerlab
