#pragma once

#include <cstdint>
#include <vector>

#include "protocol/protocol.h"

namespace towerlab {

/// One thing that the settings ask of the participant, and the phrase that tells them so.
struct TrialRule {
  Phrase phrase;
  /// A count, or a time in milliseconds.
  std::int64_t amount = 0;
  /// Where it stands for several trials, the largest of their amounts; `amount` is then the smallest.
  std::optional<std::int64_t> upTo;

  bool operator==(const TrialRule&) const = default;
};

/// What the puzzle is and how a piece is moved, or what a motor trial asks.
std::vector<Phrase> taskOf(const Protocol& protocol, TrialIndex index);

/// The limits, attempts and costs of a trial, in the order in which they are told. A demonstration has none.
std::vector<TrialRule> rulesOf(const Protocol& protocol, TrialIndex index);

/// Whether someone who has just finished one block needs to be told anything for the next.
bool needsInstructions(const Protocol& protocol, int blockBefore, int block);

/// A protocol withholds a phrase by wording it as a space.
bool isWithheld(const Protocol& protocol, Phrase phrase);

}  // namespace towerlab
