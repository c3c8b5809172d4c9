#pragma once

#include <QCoreApplication>

#include "session/state.h"
#include "tables/scored_session.h"

namespace towerlab {

/// What the examiner reads about a session, during it and after it.
class SessionText {
  Q_DECLARE_TR_FUNCTIONS(SessionText)

 public:
  /// Whose it is, and with which protocol.
  static QString title(const Session& session);
  static QString date(const Session& session);
  /// What the participant is doing or seeing.
  static QString status(const SessionState& state);
  static QString trialTime(const SessionState& state, Millis now);
  static QString outcome(Outcome outcome);
  static QString attemptName(const Attempt& attempt);
  /// A line for each, with its time and the trial that it fell in.
  static QString notes(const Session& session);
  /// A line for each counted trial that is flagged, saying why, and one for lost markers.
  static QString flags(const ScoredSession& scored);

 private:
  static QString trialName(const Protocol& protocol, TrialIndex index, int attempt);
  static QString reasons(const Attempt& attempt);
};

}  // namespace towerlab
