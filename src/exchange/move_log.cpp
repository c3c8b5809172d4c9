#include "exchange/move_log.h"

#include <map>
#include <tuple>

#include "exchange/move_log_row.h"

namespace towerlab {
namespace {

/// Gathers one session's rows into attempts.
class SessionRows {
 public:
  explicit SessionRows(const MoveLogRow& first) : logged_{first.participant, first.session, first.date} {}

  const LoggedSession& logged() const { return logged_; }

  /// Gives a warning if this row is the one that costs its trial its times.
  std::optional<std::string> add(const MoveLogRow& row, const Puzzle& defaultPuzzle) {
    LoggedAttempt& attempt = attemptOf(row, defaultPuzzle);
    const bool ranBackwards = attempt.timesRunBackwards();
    if (row.end) {
      if (attempt.end().value_or(*row.end) != *row.end) {
        throw Error("end_ms differs from the one in an earlier row of trial {}", inQuotes(row.trial));
      }
      attempt.setEnd(*row.end);
    }
    if (row.from) {
      attempt.addMove(*row.from, row.to, row.pickUp, row.placement);
    }
    if (ranBackwards || !attempt.timesRunBackwards()) {
      return std::nullopt;
    }
    return fmt::format("row {}: time runs backwards, so trial {} of {} keeps its moves and loses its times",
                       row.number, inQuotes(row.trial), inQuotes(row.participant));
  }

 private:
  static std::optional<Problem> statedProblem(const MoveLogRow& row, const Puzzle& otherwise) {
    const Puzzle& puzzle = row.puzzle ? *row.puzzle : otherwise;
    if (row.start && row.goal) {
      return Problem{puzzle, *row.start, *row.goal};
    }
    return row.disks ? std::optional(Problem::tower(puzzle, *row.disks, puzzle.usualPegs())) : std::nullopt;
  }

  LoggedAttempt& attemptOf(const MoveLogRow& row, const Puzzle& defaultPuzzle) {
    // A blank role or attempt is that of the trial's row before.
    const auto latest = latestOfTrial_.find(row.trial);
    const LoggedAttempt* before =
        latest == latestOfTrial_.end() ? nullptr : &logged_.attempts[latest->second];
    const bool isAdjacent = before != nullptr && latest->second == current_;
    const bool beginsAnew = !isAdjacent && (row.start || row.disks);
    const Role role =
        row.role.value_or(before == nullptr || (beginsAnew && !row.attempt) ? Role::Test : before->role());
    if (before != nullptr && before->role() != role) {
      before = nullptr;
    }
    const int number = row.attempt.value_or(before == nullptr ? 1 : before->number());

    const auto [place, isNew] = places_.try_emplace({row.trial, role, number}, logged_.attempts.size());
    if (isNew) {
      begin(row, role, number, before, defaultPuzzle);
    } else {
      checkContinues(row, place->second);
    }
    current_ = place->second;
    latestOfTrial_[row.trial] = current_;
    return logged_.attempts[current_];
  }

  void begin(const MoveLogRow& row, Role role, int number, const LoggedAttempt* before,
             const Puzzle& defaultPuzzle) {
    auto problem = statedProblem(row, before == nullptr ? defaultPuzzle : before->problem().puzzle);
    if (!problem && before == nullptr) {
      throw Error("the first row of trial {} needs start and goal, or disks", inQuotes(row.trial));
    }
    if (logged_.attempts.size() == maxTrials) {
      throw Error("the session has more than the limit of {} trials", maxTrials);
    }
    LoggedAttempt attempt(row.trial, role, number, problem ? *problem : before->problem());
    logged_.attempts.push_back(std::move(attempt));
  }

  void checkContinues(const MoveLogRow& row, std::size_t place) const {
    const Problem& problem = logged_.attempts[place].problem();
    const auto stated = statedProblem(row, problem.puzzle);
    if (stated && place != current_) {
      throw Error("trial {} begins a second time; tell the two apart in an attempt or a session column",
                  inQuotes(row.trial));
    }
    // A number of disks beside a start and a goal only describes them.
    const bool agrees =
        row.start || !row.disks ? !stated || *stated == problem : *row.disks == problem.start.pieceCount();
    if (!agrees) {
      throw Error("the problem differs from the one in the first row of trial {}", inQuotes(row.trial));
    }
  }

  LoggedSession logged_;
  /// Places in `logged_.attempts`.
  std::map<std::tuple<std::string, Role, int>, std::size_t> places_;
  std::map<std::string, std::size_t> latestOfTrial_;
  std::size_t current_ = 0;
};

/// Sorts rows into sessions: by participant, and then by the session column or, without one, by the day.
class SessionSorter {
 public:
  SessionRows& sessionOf(const MoveLogRow& row) {
    const auto latest = latestOfParticipant_.find(row.participant);
    if (latest != latestOfParticipant_.end() && row.session.empty() && continues(latest->second, row)) {
      return sessions_[latest->second];
    }
    const std::string day = row.session.empty() && row.date ? row.date->day() : "";
    const auto [place, isNew] = places_.try_emplace({row.participant, row.session, day}, sessions_.size());
    if (isNew) {
      sessions_.emplace_back(row);
    }
    latestOfParticipant_[row.participant] = place->second;
    return sessions_[place->second];
  }

  const std::vector<SessionRows>& sessions() const { return sessions_; }

 private:
  bool continues(std::size_t place, const MoveLogRow& row) const {
    const std::optional<LogDate>& date = sessions_[place].logged().date;
    // A session may run past midnight.
    constexpr std::chrono::hours longestSession{3};
    return !row.date || (date && (date->day() == row.date->day() ||
                                  std::chrono::abs(row.date->instant - date->instant) < longestSession));
  }

  std::vector<SessionRows> sessions_;
  std::map<std::array<std::string, 3>, std::size_t> places_;
  std::map<std::string, std::size_t> latestOfParticipant_;
};

}  // namespace

LogContents readMoveLog(std::string_view csv, const LogOptions& options) {
  LogContents contents;
  MoveLogRows rows(csv, options.dateOrder);
  SessionSorter sorter;
  while (const std::optional<MoveLogRow> row = rows.next()) {
    within(fmt::format("row {}", row->number), [&] {
      if (auto warning = sorter.sessionOf(*row).add(*row, options.puzzle)) {
        contents.warnings.push_back(std::move(*warning));
      }
    });
  }
  if (sorter.sessions().empty()) {
    throw Error("there are no rows under the header");
  }
  if (rows.hasRoundedTimes()) {
    contents.warnings.emplace_back("times were read as milliseconds, and rounded to whole ones");
  }
  for (const SessionRows& session : sorter.sessions()) {
    contents.sessions.push_back(toSession(session.logged(), options));
  }
  return contents;
}

}  // namespace towerlab
