#include "report/validity.h"

#include <algorithm>
#include <array>

#include "report/sentences.h"
#include "report/session_text.h"
#include "report/test_text.h"
#include "scoring/attempt_scores.h"

namespace towerlab {

namespace {

QString wordsFor(Flag flag) {
  return std::array{tr("the problem had been seen before"),
                    tr("another program took the focus"),
                    tr("the computer slept"),
                    tr("some presses were timed less exactly"),
                    tr("the screen answered a press late"),
                    tr("its motor baseline was disturbed"),
                    tr("it took far longer than the others, so nothing is subtracted for it")}
      .at(static_cast<std::size_t>(flag));
}

QStringList factsOfDesign(const Analysis& analysis) {
  int controls = 0;
  int right = 0;
  for (const Attempt& attempt : analysis.attempts) {
    if (attempt.role() == Role::Test && attempt.trial().isControl() && attempt.number == 1 &&
        isCorrect(attempt).has_value() && !attempt.isInvalid) {
      ++controls;
      right += isSuccess(attempt) ? 1 : 0;
    }
  }
  return {analysis.protocol->task().hasPreview ? tr("Times count from the end of each preview") : QString(),
          analysis.notReachedCount() > 0
              ? tr("Not reached, and not scored: %1").arg(countOf(analysis.notReachedCount(), "problem"))
              : QString(),
          controls > 0 ? tr("Control problems right: %1 of %2").arg(right).arg(controls) : QString()};
}

QStringList gapsIn(const Analysis& analysis) {
  const auto scored = std::ranges::count(analysis.attempts, true, &Attempt::counted);
  QStringList lines;
  const auto check = [&](const QString& sentence, auto has) {
    const auto known = std::ranges::count_if(
        analysis.attempts, [&](const Attempt& attempt) { return attempt.counted && has(attempt); });
    if (known > 0 && known < scored) {
      lines << sentence.arg(known).arg(scored);
    }
  };
  check(tr("Times are known for only %1 of the %2 problems, and their scores cover only those."),
        [](const Attempt& attempt) { return attempt.total.has_value(); });
  check(tr("Violations are known for only %1 of the %2 problems, and their scores cover only those."),
        [](const Attempt& attempt) { return attempt.knowsViolations; });
  check(tr("The single moves are known for only %1 of the %2 problems, and their scores cover only those."),
        [](const Attempt& attempt) { return !attempt.play.isTally; });
  return lines;
}

/// A pause after which the participant did nothing more, as when they gave up in it, disturbed nothing.
bool wasDisturbedByPause(const Session& session, const Attempt& attempt) {
  const auto events = std::span(session.events).subspan(attempt.firstEvent, attempt.eventCount);
  const auto pause = std::ranges::find(events, EventKind::Pause, &Event::kind);
  return std::ranges::any_of(pause, events.end(), isResponse, &Event::kind) ||
         (pause != events.end() && attempt.outcome == Outcome::TimeLimit);
}

QStringList cautionsAboutTrials(const ScoredSession& scored, bool withBaseline) {
  QStringList lines;
  for (const Attempt& attempt : scored.analysis.attempts) {
    QStringList reasons;
    std::ranges::transform(flagsOf(attempt), std::back_inserter(reasons), wordsFor);
    if (attempt.outcome == Outcome::Skipped && scored.session.source == Source::Live) {
      reasons << tr("the examiner skipped it, and it counts as unsolved unless it is marked invalid");
    }
    if (wasDisturbedByPause(scored.session, attempt)) {
      reasons << tr("it had a break, which is left out of its times");
    }
    if ((attempt.counted || (withBaseline && attempt.isOutlier == true)) && !reasons.isEmpty()) {
      lines << tr("%1 should be read with care: %2.")
                   .arg(problemName(*attempt.protocol, attempt.index), reasons.join("; "));
    }
  }
  return lines;
}

}  // namespace

std::optional<bool> passedPractice(const Analysis& analysis) {
  std::optional<bool> passed;
  for (const Attempt& attempt : analysis.attempts) {
    if (attempt.role() == Role::Practice && !wasCutShort(attempt.outcome)) {
      passed = passed.value_or(false) || isSuccess(attempt);
    }
  }
  return passed;
}

QStringList cautionsAbout(const ScoredSession& scored, bool withBaseline) {
  const Analysis& analysis = scored.analysis;
  const Session& session = scored.session;
  QStringList lines = invalidationsOf(session);
  const auto addIf = [&](bool holds, const QString& line) {
    if (holds) {
      lines << line;
    }
  };
  addIf(session.source == Source::Simulated || session.source == Source::Scripted,
        tr("This session is simulated: no person made these moves."));
  addIf(session.tryOut, tr("This was a rehearsal, not an assessment."));
  addIf(session.isDiscarded, tr("This session was discarded as a false start, and is in no results."));
  addIf(!isFinished(analysis.status),
        analysis.hasMoves ? tr("The session was not finished. Problems that were not given count as unsolved "
                               "and add no time, "
                               "and there is no overall planning efficiency.")
                          : tr("The session was not finished, so there is no share of right answers."));
  addIf(passedPractice(analysis) == false,
        tr("No practice problem was solved, so the instructions may not have been understood."));
  addIf(analysis.leftOut > 0,
        tr("After too many failures, the stopping rule left out %1, which the scores take as unsolved.")
            .arg(countOf(analysis.leftOut, "problem")));
  addIf(analysis.leftOut > 0 && !analysis.isInvalid &&
            std::ranges::any_of(analysis.attempts, &Attempt::isInvalid),
        tr("A problem that is now marked invalid may have set off that rule."));
  lines << gapsIn(analysis);
  const auto lost = std::ranges::count(session.events, EventKind::MarkerLost, &Event::kind);
  addIf(lost > 0, tr("Markers that could not be sent: %1.").arg(lost));
  return lines << cautionsAboutTrials(scored, withBaseline);
}

QStringList invalidationsOf(const Session& session) {
  QStringList lines;
  for (const Invalidation& entry : inForce(session.invalidations)) {
    const QString absence =
        entry.isSealed ? tr("the reason is encrypted") : tr("the reason was not exported");
    const QString reason = entry.reason.empty() ? absence : QString::fromStdString(entry.reason);
    lines << (entry.trial && session.protocol->has(*entry.trial)
                  ? tr("%1 is marked invalid, and left out of the scores: %2")
                        .arg(problemName(*session.protocol, *entry.trial), reason)
                  : tr("The session is marked invalid, and has no scores: %1").arg(reason));
  }
  return lines;
}

QString validityLine(const ScoredSession& scored) {
  const Session& session = scored.session;
  const auto pauses = std::ranges::count(session.events, EventKind::Pause, &Event::kind);
  const bool wasResumed = std::ranges::count(session.events, EventKind::Reopened, &Event::kind) > 0;
  QStringList facts{scored.analysis.isInvalid ? tr("Invalid") : SessionText::status(scored.analysis.status)};
  if (session.source != Source::Live) {
    facts << SessionText::source(session.source);
  } else if (wasResumed) {
    facts << tr("Resumed after an interruption");
  } else {
    facts << (pauses == 0 ? tr("Given without interruption") : tr("Breaks: %1").arg(pauses));
  }
  facts << factsOfDesign(scored.analysis);
  return inOneLine(facts << (scored.analysis.input.devices.empty()
                                 ? QString()
                                 : tr("Input: %1").arg(SessionText::devices(scored.analysis.input.devices))));
}

}  // namespace towerlab
