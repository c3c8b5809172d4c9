#include "report/document/difficulty.h"

#include "drawing/lettering.h"
#include "scoring/attempt_scores.h"
#include "scoring/model/model_scores.h"

namespace towerlab {

int DifficultyGroup::solved() const {
  return static_cast<int>(std::ranges::count_if(given, [](const Attempt* each) { return isSuccess(*each); }));
}

int DifficultyGroup::optimal() const {
  return static_cast<int>(std::ranges::count_if(given, [](const Attempt* each) { return isOptimal(*each); }));
}

std::optional<double> DifficultyGroup::efficiency() const {
  std::optional<double> mean;
  for (const Attempt* attempt : given) {
    const std::optional<double> own = netEfficiency(*attempt);
    if (!own) {
      return std::nullopt;
    }
    mean = mean.value_or(0) + (*own / static_cast<double>(given.size()));
  }
  return mean;
}

std::optional<FractionalMillis> DifficultyGroup::meanOf(StartTime time) const {
  FractionalMillis sum{};
  int timed = 0;
  for (const Attempt* attempt : given) {
    sum += (attempt->*time).value_or(Millis(0));
    timed += attempt->*time ? 1 : 0;
  }
  return timed > 0 ? std::optional(sum / timed) : std::nullopt;
}

std::optional<FractionalMillis> DifficultyGroup::timeToRightAnswer() const {
  std::vector<Millis> times;
  for (const Attempt* attempt : given) {
    if (isCorrect(*attempt) == true && attempt->answerTime) {
      times.push_back(*attempt->answerTime);
    }
  }
  return median(std::move(times));
}

std::vector<DifficultyGroup> difficultyGroups(const Analysis& analysis) {
  constexpr int most = 3;
  std::map<std::int64_t, int> counts;
  std::vector<const Trial*> trials = analysis.protocol->scoredTrials();
  // A test of both kinds is described by the problems that were moved.
  std::erase_if(trials,
                [&](const Trial* trial) { return trial->settings.isOneTouch() == analysis.hasMoves; });
  for (const Trial* trial : trials) {
    ++counts[static_cast<std::int64_t>(leastMoves(trial->problem))];
  }
  // Each length goes to the third in which its middle problem lies.
  std::map<int, DifficultyGroup> thirds;
  for (int before = 0, rank = 0; const auto& [length, count] : counts) {
    const int third = std::ssize(counts) <= most
                          ? rank++
                          : most * ((2 * before) + count) / static_cast<int>(2 * trials.size());
    DifficultyGroup& group = thirds.try_emplace(third, DifficultyGroup{length}).first->second;
    group.longest = length;
    group.planned += count;
    before += count;
  }
  std::vector<DifficultyGroup> groups;
  for (auto& [third, group] : thirds) {
    for (const Attempt& attempt : analysis.attempts) {
      if (attempt.counted && attempt.isOneTouch() != analysis.hasMoves &&
          attempt.minMoves >= group.shortest && attempt.minMoves <= group.longest) {
        group.given.push_back(&attempt);
      }
    }
    groups.push_back(std::move(group));
  }
  return groups;
}

QString errorsByChoice(const Analysis& analysis) {
  std::array<int, 2> choices{};
  std::array<int, 2> errors{};
  for (const Attempt& attempt : analysis.attempts) {
    for (const MoveRecord& move : attempt.moves) {
      if (const std::optional<double> ease =
              attempt.counted ? easeOf(analysis, attempt, move) : std::nullopt) {
        const int kind = isHardChoice(*ease) ? 0 : 1;
        ++choices[kind];
        errors[kind] += move.direction == Direction::Toward ? 0 : 1;
      }
    }
  }
  return errors[0] + errors[1] < 3
             ? QString()
             : tr("Wrong moves: at %1 of %2 hard choices, and at %3 of %4 easy ones. A hard choice is one "
                  "that adults are predicted to get wrong more than one time in four.")
                   .arg(errors[0])
                   .arg(choices[0])
                   .arg(errors[1])
                   .arg(choices[1]);
}

StartTime startTimeOf(const Analysis& analysis) {
  const auto isLifted = [](const Attempt& attempt) { return attempt.counted && attempt.firstPickUp; };
  return std::ranges::any_of(analysis.attempts, isLifted) ? &Attempt::firstPickUp : &Attempt::firstMove;
}

}  // namespace towerlab
