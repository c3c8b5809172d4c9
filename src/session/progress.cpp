#include "session/progress.h"

namespace towerlab {
namespace {

bool isSettled(const Protocol& protocol, const Progress& progress, TrialIndex index) {
  if (const auto source = protocol.trial(index).replays) {
    // An unsolved trial leaves nothing to replay.
    if (const auto played = progress.find(*source);
        played == progress.end() || played->second.solution.empty()) {
      return true;
    }
  }
  const auto record = progress.find(index);
  return record != progress.end() && record->second.settled(protocol.trial(index).settings);
}

bool hasFailed(const Protocol& protocol, const Progress& progress, TrialIndex index) {
  return progress.contains(index) && isSettled(protocol, progress, index) &&
         !progress.at(index).passed(protocol.trial(index).settings);
}

int failuresInARow(const Protocol& protocol, const Progress& progress, TrialIndex latest) {
  int failures = 0;
  for (TrialIndex index = latest; index.trial >= 0 && hasFailed(protocol, progress, index); --index.trial) {
    ++failures;
  }
  return failures;
}

bool levelHasFailed(const Protocol& protocol, const Progress& progress, TrialIndex latest) {
  for (TrialIndex index{latest.block, 0}; protocol.has(index); ++index.trial) {
    if (protocol.trial(index).level == protocol.trial(latest).level &&
        !hasFailed(protocol, progress, index)) {
      return false;
    }
  }
  return true;
}

}  // namespace

std::optional<TrialIndex> nextTrial(const Protocol& protocol, const Progress& progress, TrialIndex first) {
  for (TrialIndex index = first; index.block < std::ssize(protocol.blocks); index = {index.block + 1, 0}) {
    for (; protocol.has(index); ++index.trial) {
      if (!isSettled(protocol, progress, index)) {
        return index;
      }
    }
  }
  return std::nullopt;
}

std::vector<TrialIndex> discontinuedTrials(const Protocol& protocol, const Progress& progress,
                                           TrialIndex latest) {
  const Block& block = protocol.block(latest);
  std::vector<TrialIndex> rest;
  if ((block.discontinueAfter && failuresInARow(protocol, progress, latest) >= *block.discontinueAfter) ||
      (block.discontinueOnLevel && levelHasFailed(protocol, progress, latest))) {
    for (TrialIndex index{latest.block, latest.trial + 1}; protocol.has(index); ++index.trial) {
      rest.push_back(index);
    }
  }
  return rest;
}

}  // namespace towerlab
