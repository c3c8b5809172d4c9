#pragma once

#include <QCoreApplication>

#include "scoring/attempt_scores.h"
#include "tables/scored_session.h"

namespace towerlab {

/// What an examiner reads about a session, on the desk and in the report.
class SessionText {
  Q_DECLARE_TR_FUNCTIONS(SessionText)

 public:
  /// From ISO 8601, as exact as it is given, and in the time zone in which it was recorded.
  static QString date(const std::string& iso);
  static QString day(const std::string& iso);
  static QString visit(std::optional<int> number);
  static QString status(Status status);
  static QString source(Source source);
  static QString outcome(Outcome outcome);
  static QString trialName(const Protocol& protocol, TrialIndex index, int attempt);
  static QString attemptName(const Attempt& attempt);
  /// Of a session measure's card in the summary.
  static QString caption(const ScoredSession& scored, std::string_view column);
  /// As "2 of 3" if it counts trials.
  static QString score(const ScoredSession& scored, std::string_view column);
  /// A line for each, with its time and the trial that it fell in.
  static QStringList notes(const Session& session);
  /// A sentence for each reason to doubt the scores.
  static QStringList cautions(const ScoredSession& scored);
  /// What has been marked invalid, and why.
  static QStringList invalidations(const Session& session);

 private:
  static QStringList gaps(const Analysis& analysis);
  static QString words(Flag flag);
};

}  // namespace towerlab
