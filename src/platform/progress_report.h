#pragma once

#include <cstddef>
#include <functional>

namespace towerlab {

/// Told how far long work has come. To cancel the work it throws, and nothing is then changed.
using ProgressReport = std::function<void(std::size_t done, std::size_t total)>;

inline void ignoreProgress(std::size_t /*done*/, std::size_t /*total*/) {}

/// For one stage of a work, which takes it from one percentage to another.
inline ProgressReport stageOf(const ProgressReport& whole, std::size_t from, std::size_t to) {
  return
      [=](std::size_t done, std::size_t total) { whole((from * total) + (done * (to - from)), 100 * total); };
}

}  // namespace towerlab
