#pragma once

#include <QStringList>

#include <optional>
#include <string>

#include "drawing/lettering.h"
#include "scoring/attempt_scores.h"
#include "tables/scored_session.h"

namespace towerlab {

/// What an examiner reads about a session, on the desk and in the report.
class SessionText {
 public:
  /// From ISO 8601, as exact as it is given, and in the time zone in which it was recorded.
  static QString date(const std::string& iso);
  static QString day(const std::string& iso);
  /// Its number, or why it has none.
  static QString visit(const Session& session, std::optional<int> number);
  static QString status(Status status);
  static QString source(Source source);
  static QString outcome(Outcome outcome);
  static QString context(Context context);
  /// Of a prompt or a behaviour that the examiner can record.
  static QString recorded(EventKind kind);
  /// Like mouse + keyboard.
  static QString devices(const std::string& names);

  static QString trialName(const Protocol& protocol, TrialIndex index, int attempt);
  static QString attemptName(const Attempt& attempt);
  /// In a few words, like "3 extra moves".
  static QString result(const Attempt& attempt);

  /// Of a session measure's card in the summary.
  static QString caption(const ScoredSession& scored, std::string_view column);
  /// How many problems were solved, as a sentence.
  static QString headline(const ScoredSession& scored);
  /// From its start to its last event; empty if that is not known.
  static QString duration(const Session& session);

  /// What kind it is or when it was written, and the problem that it fell in.
  static QString noteCaption(const Session& session, const Note& note);
  /// A line for each, with that caption.
  /// Or that it is encrypted.
  static QString noteText(const Note& note);
  static QStringList notes(const Session& session);
  /// A line for each kind of observation and prompt, with the problems that it fell in.
  static QStringList observations(const Session& session);
};

}  // namespace towerlab
