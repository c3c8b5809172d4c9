#pragma once

#include <cstdint>
#include <random>
#include <span>
#include <utility>
#include <vector>

namespace towerlab {

/// The same draws from the same seed on every platform, which the standard's distributions and shuffle are
/// not. Stored sessions and published recipes rely on them, so they must never change.
class SeededRandom {
 public:
  explicit SeededRandom(const std::vector<std::int64_t>& seed) : engine_(engineFor(seed)) {}

  std::uint64_t below(std::uint64_t bound) { return engine_() % bound; }

  template <class Item>
  void shuffle(std::span<Item> items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  static std::mt19937_64 engineFor(const std::vector<std::int64_t>& seed) {
    std::seed_seq sequence(seed.begin(), seed.end());
    return std::mt19937_64(sequence);
  }

  std::mt19937_64 engine_;
};

}  // namespace towerlab
