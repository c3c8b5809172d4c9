#include "simulation/simulated_person.h"

#include <random>

#include "puzzle/classic.h"
#include "puzzle/goal_distance.h"
#include "session/manager/manager.h"

namespace towerlab {
namespace {

/// The standard's distributions differ between libraries.
double between(std::mt19937& random, double least, double most) {
  return least + ((most - least) * static_cast<double>(random()) / 4294967296.0);
}

class Person {
 public:
  Person(const std::shared_ptr<const Protocol>& protocol, const Traits& traits, std::uint32_t seed)
      : state_(protocol, seed), traits_(traits), random_(seed) {}

  std::vector<Event> takeTest() {
    give({Action::Begin}, Millis(0));
    while (state_.phase != Phase::Ended) {
      if (state_.phase == Phase::AwaitingOnset) {
        give({Action::Onset}, Millis(0));
        solve();
      } else if (state_.screenTime) {
        give({Action::Tick}, *state_.screenTime);
      } else {
        give({Action::PassScreen}, minScreenTime + (showsOnlyRules() ? Millis(3000) : time(1000, 4000)));
      }
    }
    return std::move(events_);
  }

 private:
  /// Such a screen draws no random number, so that a seed gives the same moves whatever rules are told.
  bool showsOnlyRules() const {
    const Block& block = state_.protocol->block(state_.trial);
    return state_.screen == Screen::Instructions && state_.trial.block > 0 && block.instructions.empty() &&
           block.role != Role::Motor;
  }

  void solve() {
    const Problem& problem = state_.problem();
    const GoalDistance distance(problem.puzzle, problem.goal);
    const auto patience = static_cast<std::int64_t>((3 * distance.from(problem.start)) + 8);
    int lastDepth = 0;
    while (state_.phase == Phase::Solving) {
      const Position position = state_.play.position;
      if (const auto cue = state_.cue()) {
        make(*cue, time(350, 650));
      } else if (state_.play.moves >= patience) {
        give({Action::Skip}, time(3000, 9000));
      } else if (const auto forbidden = forbiddenMove(); forbidden && happens(traits_.ruleBreaking)) {
        make(*forbidden, time(400, 1200));
      } else {
        const int depth = problem.isClassic() ? classicSubgoal(position, problem.goal).depth
                                              : static_cast<int>(distance.from(position));
        const bool plans =
            depth > std::exchange(lastDepth, depth) && depth >= 3 && (state_.play.moves == 0 || happens(0.6));
        const bool errs = happens(traits_.slipRate + (depth > traits_.lookahead ? 0.22 : 0));
        const std::vector<Move> legal = legalMoves(problem.puzzle, position);
        const Move move = errs ? legal[random_() % legal.size()] : distance.nextMove(position).value();
        make(move, plans ? time(500, 1400) * depth : time(300, 900));
      }
    }
  }

  std::optional<Move> forbiddenMove() const {
    const Position& position = state_.play.position;
    for (Move move; move.from < position.pegCount(); move = {move.from + 1, 0}) {
      for (; move.to < position.pegCount(); ++move.to) {
        if (move.from != move.to && position.height(move.from) > 0 &&
            violationOf(state_.problem().puzzle, position, move)) {
          return move;
        }
      }
    }
    return std::nullopt;
  }

  void make(Move move, Millis thinking) {
    give({Action::Press, move.from}, thinking);
    if (state_.phase == Phase::Solving) {
      give({Action::Press, move.to}, time(350, 700));
    }
  }

  bool happens(double chance) { return between(random_, 0, 1) < chance; }
  Millis time(double least, double most) {
    return Millis(static_cast<int>(between(random_, least, most) * traits_.slowness));
  }

  void give(const Input& input, Millis after) {
    const std::vector<Event> made = advance(state_, input, state_.latest + after);
    events_.insert(events_.end(), made.begin(), made.end());
  }

  SessionState state_;
  Traits traits_;
  std::mt19937 random_;
  std::vector<Event> events_;
};

}  // namespace

Traits afterPractice(Traits traits) {
  traits.slipRate *= 0.6;
  traits.slowness *= 0.93;
  return traits;
}

Traits randomTraits(std::uint32_t seed) {
  std::mt19937 random(seed);
  return {static_cast<int>(between(random, 2, 6)), between(random, 0, 0.08), between(random, 0, 0.06),
          between(random, 0.7, 1.8)};
}

std::vector<Event> simulateSession(const std::shared_ptr<const Protocol>& protocol, const Traits& traits,
                                   std::uint32_t seed) {
  return Person(protocol, traits, seed).takeTest();
}

}  // namespace towerlab
