#pragma once

#include "protocol/protocol.h"
#include "puzzle/structure.h"

namespace towerlab {

/// All that is worked out about a protocol while it is edited. It can take seconds for large puzzles.
struct Review {
  /// Null for a problem that has no solution, or is too large to search.
  std::map<Problem, std::shared_ptr<const Structure>> structures;
  std::map<TrialIndex, std::string> trialFaults;
  /// Why the protocol cannot be given; empty if it can.
  std::string fault;
  /// As repeatsAcrossBlocks() gives it.
  std::optional<std::string> repeats;
};

Review reviewProtocol(const Protocol& protocol);

}  // namespace towerlab
