#include "ui/testing/wording/live_text.h"

#include "report/sentences.h"
#include "report/session_text.h"
#include "report/test_text.h"
#include "ui/testing/scene/scene.h"

namespace towerlab {
namespace {

QString clockText(Millis time) { return minutesAndSeconds(std::chrono::floor<std::chrono::seconds>(time)); }

}  // namespace

QString LiveText::title(const Session& session) {
  return inOneLine({QString::fromStdString(session.participant.code), testName(*session.protocol),
                    session.tryOut ? tr("Rehearsal") : QString()});
}

QString LiveText::progress(const SessionState& state) {
  const Protocol& protocol = *state.protocol;
  if (!protocol.isScored(state.trial)) {
    return problemName(protocol, state.trial);
  }
  // In the order in which they are given, which may be shuffled.
  const auto isScored = [&](TrialIndex index) { return protocol.isScored(index); };
  auto number = 1 + std::ranges::count_if(state.order.before(state.trial), isScored);
  for (const int block : state.order.blocksBefore(state.trial.block)) {
    for (TrialIndex index{block, 0}; protocol.has(index); ++index.trial) {
      number += isScored(index) ? 1 : 0;
    }
  }
  const std::size_t count = protocol.scoredTrials().size();
  // The results and the report number them as they are listed.
  return number == problemNumber(protocol, state.trial)
             ? tr("Problem %1 of %2").arg(number).arg(count)
             : tr("%1 (%2)").arg(problemName(protocol, state.trial), tr("%1 of %2").arg(number).arg(count));
}

QString LiveText::whilePaused(const SessionState& state) {
  const Millis now = state.pausedAt.value_or(state.latest);
  return inOneLine(
      {progress(state),
       state.phase == Phase::Solving ? tr("time used: %1").arg(trialTime(state, now)) : QString(),
       tr("since the start: %1").arg(clockText(now))});
}

QString LiveText::status(const SessionState& state, std::optional<char> triggerKey) {
  if (state.phase == Phase::Ended) {
    return tr("The test is over. Press Ctrl+Shift+E for the summary.");
  }
  const auto record = state.progress.find(state.trial);
  const bool isOfAnAttempt =
      record != state.progress.end() && (state.phase == Phase::Solving || state.isOn(Screen::AfterTrial));
  QString text = progress(state);
  if (isOfAnAttempt && record->second.presentations > 1) {
    text = tr("%1, attempt %2").arg(text, QString::number(record->second.presentations));
  }
  if (state.isOn(Screen::Instructions)) {
    text = tr("Instructions – next: %1").arg(text);
  } else if (state.isOn(Screen::Trigger)) {
    text =
        triggerKey
            ? tr("Waiting for the scanner’s trigger, which is the key %1").arg(QChar::fromLatin1(*triggerKey))
            : tr("Waiting for the scanner’s trigger");
  } else if (state.isOn(Screen::Rest) || state.isOn(Screen::Wait)) {
    text = tr("Resting");
  } else if (state.isPreviewing) {
    text = tr("%1 – planning").arg(text);
  } else if (state.isOn(Screen::AfterTrial)) {
    text = QString("%1 – %2").arg(text, state.outcome ? SessionText::outcome(*state.outcome) : tr("Shown"));
  }
  return state.pausedAt ? tr("Paused – %1").arg(text) : text;
}

QString LiveText::trialTime(const SessionState& state, Millis now) {
  if (state.phase != Phase::Solving) {
    return "–";
  }
  const QString elapsed = clockText(state.trialTime(now));
  const auto limit = state.timeAllowed();
  return limit ? tr("%1 of %2").arg(elapsed, clockText(*limit)) : elapsed;
}

}  // namespace towerlab
