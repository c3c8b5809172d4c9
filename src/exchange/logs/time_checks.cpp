#include "exchange/logs/time_checks.h"

namespace towerlab {
namespace {

constexpr Millis shortestLikelyInterval{50};
constexpr Millis longestLikelyInterval{100'000};

bool isOnOneClock(const std::vector<LoggedAttempt>& attempts) {
  std::size_t timed = 0;
  std::optional<Millis> latestEnd;
  for (const LoggedAttempt& attempt : attempts) {
    if (const std::optional<Millis> begin = attempt.firstTime()) {
      if (begin <= latestEnd) {
        return false;
      }
      latestEnd = attempt.endTime().value_or(*begin);
      ++timed;
    }
  }
  return timed >= 3;
}

}  // namespace

void TimeChecks::see(const LoggedSession& session) {
  std::size_t all = 0;
  std::size_t tooShort = 0;
  std::size_t tooLong = 0;
  const auto count = [&](Millis interval) {
    ++all;
    tooShort += interval < shortestLikelyInterval ? 1 : 0;
    tooLong += interval > longestLikelyInterval ? 1 : 0;
  };
  for (const LoggedAttempt& attempt : session.attempts) {
    longTrials_ += attempt.play().moves >= 3 && attempt.firstTime() ? 1 : 0;
    backwardTrials_ += attempt.play().moves >= 3 && attempt.timesRunBackwards() ? 1 : 0;
    const std::vector<Millis> times =
        attempt.timesRunBackwards() ? std::vector<Millis>() : attempt.moveTimes();
    // A lone move has only the time from its onset, and fewer than three of those show no pattern.
    if (times.size() == 1 && session.attempts.size() >= 3) {
      count(times.front());
    }
    for (std::size_t index = 1; index < times.size(); ++index) {
      count(times[index] - times[index - 1]);
    }
  }
  intervals_ += all;
  shortIntervals_ += tooShort;
  longIntervals_ += tooLong;
  ++sessions_;
  sessionsOnOneClock_ += isOnOneClock(session.attempts) ? 1 : 0;
}

std::optional<Notice> TimeChecks::findAmbiguity(const ColumnMap& map) const {
  if (!map.unit && 2 * shortIntervals_ > intervals_) {
    return Notice(fmt::format("most moves are less than {} apart, which is too fast for milliseconds",
                              shortestLikelyInterval.count()),
                  {{Option::Map, "reads the times as seconds", "unit=s"},
                   {Option::Map, "keeps them as they are", "unit=ms"}},
                  Cause::Ambiguous);
  }
  if (!map.clock && backwardTrials_ > 1 && 2 * backwardTrials_ > longTrials_) {
    return Notice("time runs backwards in most trials, so each time seems to count from the one before",
                  {{Option::Map, "says that they do", "clock=previous"},
                   {Option::Map, "says that they count from each trial's onset", "clock=trial"}},
                  Cause::Ambiguous);
  }
  if (!map.clock && sessions_ > 0 && sessionsOnOneClock_ == sessions_) {
    return Notice(
        "each trial's times begin after those of the one before, so they seem to count from the start of the "
        "experiment",
        {{Option::Map, "says that they do", "clock=session"},
         {Option::Map, "says that they count from each trial's onset", "clock=trial"}},
        Cause::Ambiguous);
  }
  return {};
}

}  // namespace towerlab
