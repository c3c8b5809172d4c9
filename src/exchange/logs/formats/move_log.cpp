#include <map>
#include <tuple>

#include "exchange/logs/formats/move_log_row.h"
#include "exchange/logs/log_formats.h"
#include "exchange/logs/participant_log.h"
#include "exchange/logs/time_checks.h"
#include "platform/unicode.h"
#include "scoring/analysis.h"

namespace towerlab {
namespace {

/// Finds the attempt that each of one session's rows belongs to.
class AttemptSorter {
 public:
  LoggedAttempt& attemptOf(const MoveLogRow& row, LoggedSession& session, const Puzzle& defaultPuzzle) {
    std::vector<LoggedAttempt>& attempts = session.attempts;
    if (attempts.empty() || !continues(attempts[current_], row)) {
      if (turnTo(row, session, defaultPuzzle)) {
        return attempts[current_];
      }
    }
    checkProblemAgrees(row, attempts[current_].problem());
    return attempts[current_];
  }

 private:
  static bool continues(const LoggedAttempt& attempt, const MoveLogRow& row) {
    return row.trial == attempt.trialId() && row.role.value_or(attempt.role()) == attempt.role() &&
           row.attempt.value_or(attempt.number()) == attempt.number();
  }

  static std::optional<Problem> statedProblem(const MoveLogRow& row, const Puzzle& otherwise) {
    const Puzzle& puzzle = row.puzzle != nullptr ? *row.puzzle : otherwise;
    if (row.start != nullptr) {
      return Problem{puzzle, *row.start, *row.goal};
    }
    return row.disks ? std::optional(Problem::tower(puzzle, *row.disks, puzzle.usualPegs())) : std::nullopt;
  }

  static void beginAttempt(const MoveLogRow& row, LoggedSession& session, Role role, int number,
                           const Problem& problem) {
    try {
      session.begin(row.trial, role, number, problem);
    } catch (const Error& error) {
      const bool isAssumed = row.puzzle == nullptr && row.start != nullptr;
      throw isAssumed ? error.offering(Option::Puzzle, "says so, if it is another puzzle") : Error(error);
    }
  }

  /// Returns whether the attempt is a new one.
  bool turnTo(const MoveLogRow& row, LoggedSession& session, const Puzzle& defaultPuzzle) {
    // A blank role or attempt is that of the trial's row before.
    const auto latest = latestOfTrial_.find(row.trial);
    const LoggedAttempt* before =
        latest == latestOfTrial_.end() ? nullptr : &session.attempts[latest->second];
    const bool statesProblem = row.start != nullptr || row.disks;
    const bool beginsAnew = statesProblem && (before == nullptr || latest->second != current_);
    const Role role =
        row.role.value_or(before == nullptr || (beginsAnew && !row.attempt) ? Role::Test : before->role());
    if (before != nullptr && before->role() != role) {
      before = nullptr;
    }
    const int number = row.attempt.value_or(before == nullptr ? 1 : before->number());

    const auto earlier = indexes_.find({row.trial, role, number});
    if (earlier == indexes_.end()) {
      const auto problem = statedProblem(row, before == nullptr ? defaultPuzzle : before->problem().puzzle);
      if (!problem && before == nullptr) {
        throw Error("the first row of trial {} needs start and goal, or disks", inQuotes(row.trial));
      }
      beginAttempt(row, session, role, number, problem ? *problem : Problem(before->problem()));
    } else if (statesProblem && earlier->second != current_) {
      throw Error("trial {} begins a second time; tell the two apart in an attempt or a session column",
                  inQuotes(row.trial));
    }
    const auto [known, isNew] = indexes_.try_emplace({row.trial, role, number}, session.attempts.size() - 1);
    current_ = latestOfTrial_[row.trial] = known->second;
    return isNew;
  }

  static void checkProblemAgrees(const MoveLogRow& row, const Problem& problem) {
    // A number of disks beside a start and a goal only describes them.
    const bool agrees = row.start != nullptr
                            ? *row.start == problem.start && *row.goal == problem.goal &&
                                  (row.puzzle == nullptr || *row.puzzle == problem.puzzle)
                            : row.disks.value_or(problem.start.pieceCount()) == problem.start.pieceCount();
    if (!agrees) {
      throw Error("the problem differs from the one in the first row of trial {}", inQuotes(row.trial));
    }
  }

  /// Indexes among the session's attempts.
  std::map<std::tuple<std::string, Role, int>, std::size_t> indexes_;
  std::map<std::string, std::size_t> latestOfTrial_;
  std::size_t current_ = 0;
};

/// What one session's times count from, on the experiment's clock.
class TimeOrigins {
 public:
  Millis originOf(LoggedAttempt& attempt, std::size_t index, const MoveLogRow& row) {
    if (index >= onsets_.size()) {
      onsets_.resize(index + 1);
      onsets_[index] = row.onset;
    }
    if (onsets_[index]) {
      return *onsets_[index];
    }
    attempt.useSessionClock();
    for (const std::optional<Millis>& time : {row.pickUp, row.placement, row.end}) {
      // A clock that counts from long ago begins with the session's first press.
      if (time && !sessionStart_) {
        sessionStart_ = *time > longestTime / 2 ? *time : Millis(0);
      }
    }
    return sessionStart_.value_or(Millis(0));
  }

 private:
  std::vector<std::optional<Millis>> onsets_;
  std::optional<Millis> sessionStart_;
};

std::optional<Millis> timeSince(Millis origin, std::optional<Millis> time) {
  if (time && *time - origin > longestTime) {
    throw Error("a time of {} ms is past the limit of 24 hours", (*time - origin).count());
  }
  return between(origin, time);
}

struct MoveLogFormat : MoveLogLayout {
  using MoveLogLayout::MoveLogLayout;

  static constexpr LogOrigin origin{"imported", "Imported log"};
  mutable TimeChecks timeChecks;

  class Reader {
   public:
    Reader(const MoveLogFormat& format, ParticipantLog& log) : format_(format), log_(log), cells_(format) {}

    void take(const CsvRow& csv) {
      const MoveLogRow& row = cells_.readKeys(csv);
      const std::size_t index = sessionOf(row);
      LoggedSession& session = log_.enter(index, row.trial);
      cells_.readRest(csv);
      if (log_.isTrialRejected()) {
        return;
      }
      LoggedAttempt& attempt = sorters_[index].attemptOf(row, session, format_.options.puzzle);
      const Millis start = format_.clock == LogClock::Session
                               ? origins_[index].originOf(attempt, &attempt - session.attempts.data(), row)
                               : Millis(0);
      log_.timing(attempt, [&] {
        if (const std::optional<Millis> ending = timeSince(start, row.end)) {
          if (attempt.end().value_or(*ending) != *ending) {
            throw Error("end_ms differs from the one in an earlier row of trial {}", inQuotes(row.trial));
          }
          attempt.setEnd(ending);
        }
        if (row.from) {
          attempt.addMove(*row.from, row.to, timeSince(start, row.pickUp), timeSince(start, row.placement));
        }
      });
    }

    void finish() {
      for (std::size_t index = 0; index < sorters_.size(); ++index) {
        format_.timeChecks.see(log_.session(index));
      }
    }

   private:
    /// By the session column, in any case, or, without one, by the day.
    std::size_t sessionOf(const MoveLogRow& row) {
      if (sorters_.empty() || !continuesLatest(row)) {
        const std::string day = row.session.empty() && row.date != nullptr ? row.date->day() : "";
        const auto [known, isNew] = indexes_.try_emplace({caseless(row.session), day}, sorters_.size());
        if (isNew) {
          log_.addSession(row.session, row.date != nullptr ? std::optional(*row.date) : std::nullopt);
          sorters_.emplace_back();
        }
        latest_ = known->second;
      }
      return latest_;
    }

    bool continuesLatest(const MoveLogRow& row) const {
      // A session may run past midnight.
      constexpr std::chrono::hours longestSession{3};
      const LoggedSession& latest = log_.session(latest_);
      if (!row.session.empty()) {
        return row.session == latest.label;
      }
      return row.date == nullptr ||
             (latest.date && (std::chrono::abs(row.date->instant - latest.date->instant) < longestSession ||
                              latest.date->day() == row.date->day()));
    }

    const MoveLogFormat& format_;
    ParticipantLog& log_;
    MoveLogCells cells_;
    /// One for each session.
    std::vector<AttemptSorter> sorters_;
    std::map<std::size_t, TimeOrigins> origins_;
    std::map<std::pair<QString, std::string>, std::size_t> indexes_;
    std::size_t latest_ = 0;
  };
};

}  // namespace

CsvLogFormat moveLogFormat(const ColumnMap& map) {
  const auto split = [](CsvFile file, const LogOptions& options,
                        const std::string& /*companion*/) -> SplitLog {
    const auto format = std::make_shared<const MoveLogFormat>(std::move(file), options);
    SplitLog log = splitByParticipant(format);
    log.findAmbiguity = [format] { return format->timeChecks.findAmbiguity(format->options.map); };
    return log;
  };
  return {{map.nameFor("participant"), map.nameFor("trial"), map.nameFor("from"), map.nameFor("to")}, split};
}

}  // namespace towerlab
