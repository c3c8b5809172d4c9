#include "session/manager/trial_order.h"

#include <numeric>

#include "protocol/generator/seeded_random.h"

namespace towerlab {
namespace {

/// Trials trade places only with those of their group, which is the whole block or one level.
void shuffleTrials(std::vector<int>& sequence, const Block& block, SeededRandom random) {
  std::map<std::optional<int>, std::vector<int>> groups;
  for (const int trial : sequence) {
    groups[block.shuffle == Shuffle::WithinLevel ? block.trials[trial].level : std::nullopt].push_back(trial);
  }
  for (const auto& [level, places] : groups) {
    std::vector<int> trials = places;
    random.shuffle(std::span(trials));
    for (std::size_t i = 0; i < places.size(); ++i) {
      sequence[places[i]] = trials[i];
    }
  }
}

}  // namespace

TrialOrder::TrialOrder(const Protocol& protocol, std::optional<std::uint32_t> seed) {
  for (const Block& block : protocol.blocks) {
    std::vector<int>& sequence = sequences_.emplace_back(block.trials.size());
    std::iota(sequence.begin(), sequence.end(), 0);
    if (seed && block.shuffle != Shuffle::None) {
      shuffleTrials(sequence, block, SeededRandom({*seed, std::ssize(sequences_)}));
    }
  }
}

std::vector<TrialIndex> TrialOrder::before(TrialIndex index) const {
  std::vector<TrialIndex> trials;
  for (auto place = find(index); place != sequences_[index.block].begin();) {
    trials.push_back({index.block, *--place});
  }
  return trials;
}

std::vector<TrialIndex> TrialOrder::after(TrialIndex index) const {
  std::vector<TrialIndex> trials;
  for (auto place = find(index); ++place != sequences_[index.block].end();) {
    trials.push_back({index.block, *place});
  }
  return trials;
}

std::optional<TrialIndex> TrialOrder::next(TrialIndex index) const {
  if (const auto place = find(index) + 1; place != sequences_[index.block].end()) {
    return TrialIndex{index.block, *place};
  }
  const int block = index.block + 1;
  return block < std::ssize(sequences_) ? std::optional(TrialIndex{block, sequences_[block].front()})
                                        : std::nullopt;
}

std::vector<int>::const_iterator TrialOrder::find(TrialIndex index) const {
  return std::ranges::find(sequences_.at(index.block), index.trial);
}

}  // namespace towerlab
