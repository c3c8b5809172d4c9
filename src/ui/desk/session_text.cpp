#include "ui/desk/session_text.h"

#include <QDateTime>
#include <QLocale>

#include "scoring/attempt_scores.h"
#include "ui/testing/scene.h"

namespace towerlab {
namespace {

QString clockText(Millis time) { return minutesAndSeconds(std::chrono::floor<std::chrono::seconds>(time)); }

std::optional<TrialIndex> trialAt(const Session& session, Millis time) {
  std::optional<TrialIndex> open;
  for (const Event& event : session.events) {
    if (event.sessionTime <= time && (event.kind == EventKind::Onset || event.kind == EventKind::TrialEnd)) {
      open = event.kind == EventKind::Onset ? event.trialIndex() : std::nullopt;
    }
  }
  return open;
}

}  // namespace

QString SessionText::title(const Session& session) {
  const QString title = QString::fromStdString(session.participant.code + "  ·  " + session.protocol->title);
  return session.tryOut ? tr("%1  ·  Try-out").arg(title) : title;
}

QString SessionText::date(const Session& session) {
  return QLocale().toString(QDateTime::fromMSecsSinceEpoch(session.orderedAt.time_since_epoch().count()),
                            "d MMM yyyy, HH:mm");
}

QString SessionText::status(const SessionState& state) {
  if (state.phase == Phase::Ended) {
    return tr("The test is over. Press Return for the summary.");
  }
  const auto record = state.progress.find(state.trial);
  const bool isOfAnAttempt =
      record != state.progress.end() && (state.phase == Phase::Solving || state.isOn(Screen::AfterTrial));
  QString text = trialName(*state.protocol, state.trial, isOfAnAttempt ? record->second.presentations : 1);
  if (state.isOn(Screen::Instructions)) {
    text = tr("Instructions, before %1").arg(text);
  } else if (state.isOn(Screen::AfterTrial)) {
    text = QString("%1 – %2").arg(text, state.outcome ? outcome(*state.outcome) : tr("Shown"));
  }
  return state.pausedAt ? tr("Paused – %1").arg(text) : text;
}

QString SessionText::trialTime(const SessionState& state, Millis now) {
  if (state.phase != Phase::Solving) {
    return "–";
  }
  const QString elapsed = clockText(state.trialTime(now));
  const auto limit = state.settings().timeLimit;
  return limit ? tr("%1 of %2").arg(elapsed, clockText(*limit)) : elapsed;
}

QString SessionText::outcome(Outcome outcome) {
  switch (outcome) {
    case Outcome::Solved:
      return tr("Solved");
    case Outcome::TimeLimit:
      return tr("Out of time");
    case Outcome::MoveLimit:
      return tr("Move limit");
    case Outcome::ViolationLimit:
      return tr("Violation limit");
    case Outcome::Skipped:
      return tr("Skipped");
    case Outcome::Aborted:
      return tr("Aborted");
    case Outcome::Interrupted:
      return tr("Interrupted");
    case Outcome::Restarted:
      return tr("Started again");
    case Outcome::Unsolved:
      break;
  }
  return tr("Unsolved");
}

QString SessionText::attemptName(const Attempt& attempt) {
  const QString name = trialName(*attempt.protocol, attempt.index, attempt.number);
  return attempt.counted || attempt.role() != Role::Test ? name : tr("%1 (not counted)").arg(name);
}

QString SessionText::notes(const Session& session) {
  QStringList lines;
  for (const Note& note : session.notes) {
    QString when =
        QDateTime::fromString(QString::fromStdString(note.writtenAt), Qt::ISODate).toString("HH:mm:ss");
    if (const auto trial = note.sessionTime ? trialAt(session, *note.sessionTime) : std::nullopt) {
      when = tr("%1, in %2").arg(when, QString::fromStdString(session.protocol->trial(*trial).id));
    }
    lines << when + ": " + QString::fromStdString(note.text);
  }
  return lines.join('\n');
}

QString SessionText::flags(const ScoredSession& scored) {
  QStringList lines;
  if (const auto lost = std::ranges::count(scored.session.events, EventKind::MarkerLost, &Event::kind);
      lost > 0) {
    lines << tr("Markers that could not be sent: %1.").arg(lost);
  }
  for (const Attempt& attempt : scored.analysis.attempts) {
    if (attempt.counted && isFlagged(attempt)) {
      lines << tr("Read %1 with care: %2.").arg(QString::fromStdString(attempt.trial().id), reasons(attempt));
    }
  }
  return lines.join('\n');
}

QString SessionText::trialName(const Protocol& protocol, TrialIndex index, int attempt) {
  const Trial& trial = protocol.trial(index);
  const std::string pieces =
      plural(trial.problem.start.pieceCount(), trial.problem.puzzle.isHanoi() ? "disk" : "ball");
  QString name = QString::fromStdString(trial.id + ": " + pieces);
  if (attempt > 1) {
    name = tr("%1, attempt %2").arg(name, QString::number(attempt));
  }
  switch (protocol.block(index).role) {
    case Role::Practice:
      return tr("%1 (practice)").arg(name);
    case Role::Demo:
      return tr("%1 (demonstration)").arg(name);
    case Role::Motor:
      return tr("%1 (motor baseline)").arg(name);
    case Role::Test:
      break;
  }
  return name;
}

QString SessionText::reasons(const Attempt& attempt) {
  const auto words = [](Flag flag) {
    switch (flag) {
      case Flag::SeenBefore:
        return tr("the problem had been seen before");
      case Flag::LostFocus:
        return tr("another program took the focus");
      case Flag::Slept:
        return tr("the computer slept");
      case Flag::NoStamps:
        return tr("some presses were timed less exactly");
      case Flag::Baseline:
        return tr("its motor baseline was disturbed");
      case Flag::Lag:
        break;
    }
    return tr("the screen answered a press late");
  };
  QStringList all;
  for (const Flag flag : flagsOf(attempt)) {
    all << words(flag);
  }
  return all.join("; ");
}

}  // namespace towerlab
