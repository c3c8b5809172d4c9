#include "protocol/review.h"

#include "protocol/protocol_check.h"
#include "protocol/repeats.h"

namespace towerlab {

Review reviewProtocol(const Protocol& protocol) {
  Review review{.repeats = repeatsAcrossBlocks(protocol)};
  for (TrialIndex index; protocol.has(index); index = {index.block + 1, 0}) {
    for (; protocol.has(index); ++index.trial) {
      const Trial& trial = protocol.trial(index);
      auto& structure = review.structures[trial.problem];
      try {
        structure = structureOf(trial.problem);
        checkTrial(protocol.block(index), trial);
      } catch (const Error& error) {
        review.trialFaults[index] = error.what();
      }
    }
  }
  try {
    checkProtocol(protocol);
  } catch (const Error& error) {
    review.fault = error.what();
  }
  return review;
}

}  // namespace towerlab
