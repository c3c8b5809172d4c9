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

  bool operator==(const TrialRule&) const = default;
};

/// What the puzzle is and how a piece is moved, or what a motor trial asks.
std::vector<Phrase> taskOf(const Protocol& protocol, TrialIndex index);

/// The limits, attempts and costs of a trial, in the order of telling. A demonstration has none.
std::vector<TrialRule> rulesOf(const Protocol& protocol, TrialIndex index);

/// Whether someone who has been told about one trial needs to be told anything else for the other.
bool needsTelling(const Protocol& protocol, TrialIndex before, TrialIndex next);

/// A protocol withholds a phrase by wording it as a space.
bool isWithheld(const Protocol& protocol, Phrase phrase);

}  // namespace towerlab
