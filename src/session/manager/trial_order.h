#pragma once

#include <cstdint>

#include "protocol/protocol.h"

namespace towerlab {

/// The order in which one session presents each block's trials.
class TrialOrder {
 public:
  /// With no seed, every block is in the order of its list.
  TrialOrder(const Protocol& protocol, std::optional<std::uint32_t> seed);

  TrialIndex first() const { return {0, sequences_.front().front()}; }
  /// Those of its block that come before it, the latest first; and those that come after it.
  std::vector<TrialIndex> before(TrialIndex index) const;
  std::vector<TrialIndex> after(TrialIndex index) const;
  /// It goes on into the next block; empty after the last trial of all.
  std::optional<TrialIndex> next(TrialIndex index) const;

 private:
  std::vector<int>::const_iterator find(TrialIndex index) const;

  std::vector<std::vector<int>> sequences_;
};

}  // namespace towerlab
