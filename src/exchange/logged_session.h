#pragma once

#include <optional>
#include <string>
#include <vector>

#include "exchange/cell_dates.h"
#include "session/play.h"
#include "session/session.h"

// What any other program's log comes down to, and how that becomes a towerlab session.

namespace towerlab {

struct LogOptions {
  bool putBackCounts = false;
  int penaltyMoves = 0;
  /// For trials that do not name their own.
  Puzzle puzzle;
  std::optional<DateOrder> dateOrder;
  /// Empty for one that is made from the test problems.
  std::string family;
  bool violationsUnrecorded = false;
};

struct LogContents {
  std::vector<Session> sessions;
  std::vector<std::string> warnings;
};

/// One attempt at a trial, built up move by move under the rules.
class LoggedAttempt {
 public:
  /// Throws if the problem is unsound.
  LoggedAttempt(std::string trialId, Role role, int number, const Problem& problem);

  /// `to` is empty for a piece that was never put down. Throws if the move cannot have happened.
  void addMove(Peg from, std::optional<Peg> to, std::optional<Millis> pickUp,
               std::optional<Millis> placement);
  void setEnd(Millis end) { end_ = end; }
  std::optional<Millis> end() const { return end_; }

  /// Its times are left out from the moment that they contradict each other.
  bool timesRunBackwards() const;

  const std::string& trialId() const { return trialId_; }
  Role role() const { return role_; }
  int number() const { return number_; }
  const Problem& problem() const { return *play_.problem; }

  /// From the onset to the trial's end.
  std::vector<Event> events(TrialIndex index) const;

 private:
  void press(Peg peg, std::optional<Millis> time);

  std::string trialId_;
  Role role_;
  int number_;
  Play play_;
  std::vector<Event> presses_;
  std::optional<Millis> latest_;
  std::optional<Millis> end_;
  bool steppedBack_ = false;
};

struct LoggedSession {
  std::string participant;
  std::string label;
  std::optional<LogDate> date;
  std::vector<LoggedAttempt> attempts;
};

/// Makes up a protocol that holds the trials and the scoring options. The UUID comes from the participant and
/// the content alone, so that the same data is known again however it was saved.
Session toSession(const LoggedSession& logged, const LogOptions& options);

}  // namespace towerlab
