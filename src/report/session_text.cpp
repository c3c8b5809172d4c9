#include "report/session_text.h"

#include <QDateTime>
#include <QLocale>

#include <map>
#include <ranges>

#include "report/score_text.h"
#include "report/sentences.h"
#include "report/test_text.h"

namespace towerlab {
namespace {

std::optional<TrialIndex> trialAt(const Session& session, Millis time) {
  std::optional<TrialIndex> open;
  for (const Event& event : session.events) {
    if (event.sessionTime <= time && (event.kind == EventKind::Onset || event.kind == EventKind::TrialEnd)) {
      open = event.kind == EventKind::Onset ? event.trialIndex() : std::nullopt;
    }
  }
  return open;
}

QString headlineOfMoves(const Analysis& analysis) {
  const auto count = [&](std::string_view name) {
    return valueText(sessionMeasure(name), sessionMeasure(name).get(analysis));
  };
  const std::int64_t due = trialsDue(sessionMeasure("trials_solved"), sessionScores(analysis));
  if (isFinished(analysis.status) && sessionMeasure("trials_solved").get(analysis) == toValue(0)) {
    return tr("No problem was solved.");
  }
  if (isFinished(analysis.status) && due == 1) {
    return sessionMeasure("trials_optimal").get(analysis) == toValue(1)
               ? tr("Solved the one problem, in the fewest moves.")
               : tr("Solved the one problem, with extra moves.");
  }
  return (isFinished(analysis.status)
              ? tr("Solved %1 of the %2 problems, %3 of them in the fewest moves.")
                    .arg(count("trials_solved"), QString::number(due))
              : tr("The test was not finished. Solved %2 of %1 given, %3 of them in the fewest moves.")
                    .arg(countOf(std::ranges::count_if(analysis.attempts, &Attempt::isCountedByMoves),
                                 "problem"),
                         count("trials_solved")))
      .arg(count("trials_optimal") == "0" ? tr("none") : count("trials_optimal"));
}

QString headlineOfAnswers(const Analysis& analysis) {
  const auto right = std::ranges::count_if(
      analysis.attempts, [](const Attempt& each) { return each.counted && isCorrect(each) == true; });
  const QString sentence = analysis.protocol->allowsRetries()
                               ? tr("Gave the right answer to %1 of %2 at the first choice.")
                               : tr("Gave the right answer to %1 of %2.");
  return (isFinished(analysis.status) || analysis.hasMoves ? QString()
                                                           : tr("The test was not finished.") + " ") +
         sentence.arg(QString::number(right),
                      countOf(isFinished(analysis.status) ? analysis.oneTouchDue()
                                                          : std::ranges::count_if(analysis.attempts,
                                                                                  [](const Attempt& each) {
                                                                                    return each.counted &&
                                                                                           each.isOneTouch();
                                                                                  }),
                              "problem"));
}

QString timeOfDay(const std::string& iso, int length) { return QString::fromStdString(iso).mid(11, length); }

}  // namespace

QString SessionText::date(const std::string& iso) {
  return iso.size() > 11 ? day(iso) + ", " + timeOfDay(iso, 5) : day(iso);
}

QString SessionText::day(const std::string& iso) {
  const QDate day = QDate::fromString(QString::fromStdString(iso).left(10), Qt::ISODate);
  return day.isValid() ? QLocale(tr("en_US")).toString(day, tr("d MMM yyyy")) : tr("No date");
}

QString SessionText::visit(const Session& session, std::optional<int> number) {
  if (number) {
    return tr("Visit %1").arg(*number);
  }
  return session.isDiscarded ? tr("Discarded") : tr("Rehearsal");
}

QString SessionText::status(Status status) {
  return std::array{tr("Completed"),   tr("Ended by the stopping rule"),
                    tr("Ended early"), tr("Interrupted"),
                    tr("Running"),     tr("Incomplete")}
      .at(static_cast<std::size_t>(status));
}

QString SessionText::source(Source source) {
  return std::array{tr("On the screen"), tr("Played from a script"), tr("Simulated"),
                    tr("Wooden tower, entered by hand"), tr("Imported")}
      .at(static_cast<std::size_t>(source));
}

QString SessionText::outcome(Outcome outcome) {
  return std::array{tr("Solved"),
                    tr("Out of time"),
                    tr("Move limit"),
                    tr("Violation limit"),
                    tr("Skipped"),
                    tr("Ended early"),
                    tr("Interrupted"),
                    tr("Unsolved"),
                    tr("Started again"),
                    tr("Gave up"),
                    tr("Right answer"),
                    tr("Wrong answer"),
                    tr("The block’s time ran out")}
      .at(static_cast<std::size_t>(outcome));
}

QString SessionText::context(Context context) {
  return std::array{tr("Medication on"),   tr("Medication off"), tr("Stimulation on"),
                    tr("Stimulation off"), tr("Before surgery"), tr("After surgery")}
      .at(static_cast<std::size_t>(context));
}

QString SessionText::recorded(EventKind kind) {
  using enum EventKind;
  return std::map<EventKind, QString>{{PromptSilence, tr("Prompt after a silence")},
                                      {PromptViolation, tr("Reminder of the rules")},
                                      {PromptGiveUp, tr("Prompt not to give up")},
                                      {InstructionsAgain, tr("Instructions shown again")},
                                      {ReadAloud, tr("Instructions read aloud")},
                                      {ImpulsiveStart, tr("Impulsive start")},
                                      {TalksAloud, tr("Talks aloud")},
                                      {Tremor, tr("Tremor")},
                                      {Fatigue, tr("Fatigue")},
                                      {Distracted, tr("Distracted")}}
      .at(kind);
}

QString SessionText::devices(const std::string& names) {
  QStringList words;
  for (const QString& name : QString::fromStdString(names).split('+', Qt::SkipEmptyParts)) {
    words << wordFor(name.toStdString());
  }
  return words.join(" + ");
}

QString SessionText::trialName(const Protocol& protocol, TrialIndex index, int attempt) {
  const QString name = problemName(protocol, index);
  return attempt > 1 ? tr("%1, attempt %2").arg(name, QString::number(attempt)) : name;
}

QString SessionText::result(const Attempt& attempt) {
  if (attempt.outcome == Outcome::Incorrect) {
    return tr("Answered %1").arg(attempt.play.answer.value_or(0));
  }
  const std::optional<std::int64_t> extra = excessMoves(attempt);
  if (!extra) {
    return outcome(attempt.outcome);
  }
  if (extra == 0) {
    return tr("Fewest moves");
  }
  return extra == 1 ? tr("1 extra move") : tr("%1 extra moves").arg(*extra);
}

QString SessionText::attemptName(const Attempt& attempt) {
  QString name = trialName(*attempt.protocol, attempt.index, attempt.number);
  if (attempt.isInvalid) {
    return tr("%1 (invalid)").arg(name);
  }
  if (attempt.counted || !attempt.protocol->isScored(attempt.index)) {
    return name;
  }
  if (wasCutShort(attempt.outcome)) {
    return tr("%1 (not scored)").arg(name);
  }
  return (attempt.points ? tr("%1 (for points only)") : tr("%1 (for passing only)")).arg(name);
}

QString SessionText::caption(const ScoredSession& scored, std::string_view column) {
  const SummaryCard card = sessionMeasure(column).summary.value_or(SummaryCard());
  if (card.row == SummaryRow::Headline && !sessionMeasure(column).isTime() &&
      scored.session.protocol->allowsRetries()) {
    return tr("%1, first attempts").arg(scoreCaption(column));
  }
  return card.caption != nullptr ? tr(card.caption) : scoreCaption(column);
}

QString SessionText::headline(const ScoredSession& scored) {
  const Analysis& analysis = scored.analysis;
  if (analysis.isInvalid) {
    return {};
  }
  return QStringList{analysis.hasMoves ? headlineOfMoves(analysis) : QString(),
                     analysis.hasAnswers ? headlineOfAnswers(analysis) : QString()}
      .join(' ')
      .trimmed();
}

QString SessionText::duration(const Session& session) {
  const std::optional<Millis> end = session.events.empty() ? std::nullopt : session.events.back().sessionTime;
  // One that was resumed may have lain for days.
  if (!end || session.source == Source::Imported ||
      std::ranges::count(session.events, EventKind::Reopened, &Event::kind) > 0) {
    return {};
  }
  return countOf(std::max<std::int64_t>(1, std::chrono::round<std::chrono::minutes>(*end).count()), "minute")
      .replace(' ', QChar::Nbsp);
}

QString SessionText::noteCaption(const Session& session, const Note& note) {
  if (note.kind != NoteKind::Note) {
    return std::array{tr("Reason for referral"), tr("Context"), tr("Clinician’s impression")}.at(
        static_cast<std::size_t>(note.kind) - 1);
  }
  const QString when = note.sessionTime ? timeOfDay(note.writtenAt, 8) : date(note.writtenAt);
  const auto trial = note.sessionTime ? trialAt(session, *note.sessionTime) : std::nullopt;
  return trial ? when + ", " + problemName(*session.protocol, *trial) : when;
}

QString SessionText::noteText(const Note& note) {
  return note.sealed.empty() ? QString::fromStdString(note.text) : tr("(encrypted)");
}

QStringList SessionText::notes(const Session& session) {
  QStringList lines;
  for (const Note& note : session.notes) {
    lines << noteCaption(session, note) + ": " + noteText(note);
  }
  return lines;
}

QStringList SessionText::observations(const Session& session) {
  std::map<EventKind, QStringList> places;
  for (const Event& event : session.events) {
    if (isPrompt(event.kind) || isBehaviour(event.kind)) {
      const std::optional<TrialIndex> trial = event.trialIndex();
      places[event.kind] << (trial ? problemName(*session.protocol, *trial) : tr("between problems"));
    }
  }
  QStringList lines;
  for (auto& [kind, where] : std::views::reverse(places)) {
    const qsizetype times = where.size();
    where.removeDuplicates();
    lines << (times == 1 ? tr("%1: %2") : tr("%1, %3 times: %2").replace("%3", QString::number(times)))
                 .arg(recorded(kind), where.join(", "));
  }
  return lines;
}

}  // namespace towerlab
