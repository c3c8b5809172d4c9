#include "session/manager/progress.h"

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

std::ptrdiff_t failuresInARow(const Protocol& protocol, const TrialOrder& order, const Progress& progress,
                              TrialIndex latest) {
  const auto isFailed = [&](TrialIndex index) { return hasFailed(protocol, progress, index); };
  if (!isFailed(latest)) {
    return 0;
  }
  const std::vector<TrialIndex> earlier = order.before(latest);
  return 1 + (std::ranges::find_if_not(earlier, isFailed) - earlier.begin());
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

std::optional<TrialIndex> nextTrial(const Protocol& protocol, const TrialOrder& order,
                                    const Progress& progress, TrialIndex first) {
  std::optional<TrialIndex> index = first;
  while (index && isSettled(protocol, progress, *index)) {
    index = order.next(*index);
  }
  return index;
}

std::vector<TrialIndex> discontinuedTrials(const Protocol& protocol, const TrialOrder& order,
                                           const Progress& progress, TrialIndex latest) {
  const Block& block = protocol.block(latest);
  const bool stops = (block.discontinueAfter &&
                      failuresInARow(protocol, order, progress, latest) >= *block.discontinueAfter) ||
                     (block.discontinueOnLevel && levelHasFailed(protocol, progress, latest));
  return stops ? order.after(latest) : std::vector<TrialIndex>();
}

}  // namespace towerlab
