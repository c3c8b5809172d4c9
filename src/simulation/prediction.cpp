#include "simulation/prediction.h"

#include <algorithm>
#include <map>

#include "scoring/model/model_scores.h"
#include "simulation/simulated_person.h"

namespace towerlab {

std::optional<double> chanceOfShortestSolution(const Problem& problem, int earlierTrials, const Model& model,
                                               double ability) {
  constexpr std::uint64_t longest = 1023;
  const Weights* weights = model.weightsFor(problem);
  if (weights == nullptr || leastMoves(problem) > longest) {
    return std::nullopt;
  }
  // Paths that have met, and moved the same piece last, go on alike.
  using Paths = std::map<std::pair<Position, Peg>, std::pair<ChoicePath, double>>;
  Paths paths{{{problem.start, 0}, {ChoicePath(problem, earlierTrials), 1}}};
  while (!paths.begin()->second.first.isSolved()) {
    for (const auto& [key, reached] : std::exchange(paths, {})) {
      const Choice choice = reached.first.next();
      double all = 0;
      for (const Choice::Option& option : choice.options) {
        all += choice.weightOf(option, *weights, ability);
      }
      for (const Choice::Option& option : choice.options) {
        if (option.isToward) {
          ChoicePath next = reached.first;
          next.make(option.move);
          paths.try_emplace({next.position(), option.move.to}, next, 0).first->second.second +=
              reached.second * choice.weightOf(option, *weights, ability) / all;
        }
      }
    }
  }
  double chance = 0;
  for (const auto& [key, reached] : paths) {
    chance += reached.second;
  }
  return chance;
}

int earlierTestTrials(const Protocol& protocol, TrialIndex index) {
  std::size_t count = protocol.block(index).role == Role::Test ? index.trial : 0;
  for (const Block& block : std::span(protocol.blocks).first(index.block)) {
    count += block.role == Role::Test ? block.trials.size() : 0;
  }
  return static_cast<int>(count);
}

Prediction predictionOf(const std::shared_ptr<const Protocol>& protocol) {
  const std::shared_ptr<const Model>& model = defaultModel();
  // A simulated person hardly reads.
  constexpr Millis forInstructions = std::chrono::seconds(45);
  constexpr double movesInAll = 12'000;
  double moves = 1;
  for (const Block& block : protocol->blocks) {
    for (const Trial& trial : block.trials) {
      moves += static_cast<double>(leastMoves(trial.problem)) * std::clamp(trial.settings.attempts, 1, 3);
    }
  }
  const auto people = static_cast<std::uint32_t>(std::min(100.0, movesInAll / moves));
  if (people < 5) {
    return {};
  }
  std::vector<Millis> lengths;
  std::uint32_t scored = 0;
  double errorVariance = 0;
  for (std::uint32_t seed = 1; seed <= people; ++seed) {
    const Session session{.protocol = protocol,
                          .events = simulateSession(protocol, randomTraits(seed * 7919), seed, *model)};
    lengths.push_back(session.events.back().sessionTime.value() + forInstructions);
    const Analysis analysis = analyse(session, model);
    if (const ModelScores& scores = modelScoresOf(analysis);
        scores.ability && scores.moves >= minMovesForModel && analysis.status == Status::Completed) {
      ++scored;
      errorVariance += scores.ability->standardError * scores.ability->standardError;
    }
  }
  return {
      std::max(std::chrono::minutes(1), std::chrono::round<std::chrono::minutes>(median(lengths).value())),
      scored * 2 > people ? std::optional(1 - (errorVariance / scored)) : std::nullopt};
}

}  // namespace towerlab
