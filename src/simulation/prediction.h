#pragma once

#include <chrono>
#include <optional>

#include "protocol/protocol.h"
#include "scoring/model/model.h"

namespace towerlab {

/// The model's chance that someone solves it by a shortest way, with no limits. Empty for a puzzle with no
/// model, and for a very long problem.
std::optional<double> chanceOfShortestSolution(const Problem& problem, int earlierTrials,
                                               const Model& model = *defaultModel(), double ability = 0);

/// How many test trials are listed before it.
int earlierTestTrials(const Protocol& protocol, TrialIndex index);

/// What simulated people of the usual abilities suggest of a test. Nothing here was measured on people.
struct Prediction {
  /// The median, with time for the instructions.
  std::optional<std::chrono::minutes> length;
  /// Of `ability`. Empty without a model, and if most people would have none.
  std::optional<double> reliability;
};

/// It takes up to about a second. Both parts are empty for a test that is far too long for that.
Prediction predictionOf(const std::shared_ptr<const Protocol>& protocol);

}  // namespace towerlab
