#pragma once

#include <cstddef>
#include <functional>

namespace towerlab {

/// Told how far long work has come. To cancel the work it throws, and nothing is then changed.
using ProgressReport = std::function<void(std::size_t done, std::size_t total)>;

inline void ignoreProgress(std::size_t /*done*/, std::size_t /*total*/) {}

}  // namespace towerlab
