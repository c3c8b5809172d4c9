#include "ui/desk/live/live_text.h"

#include "report/session_text.h"
#include "ui/testing/scene/scene.h"

namespace towerlab {
namespace {

QString clockText(Millis time) { return minutesAndSeconds(std::chrono::floor<std::chrono::seconds>(time)); }

}  // namespace

QString LiveText::title(const Session& session) {
  const QString title = QString::fromStdString(session.participant.code + "  ·  " + session.protocol->title);
  return session.tryOut ? tr("%1  ·  Try-out").arg(title) : title;
}

QString LiveText::status(const SessionState& state) {
  if (state.phase == Phase::Ended) {
    return tr("The test is over. Press Ctrl+Shift+E for the summary.");
  }
  const auto record = state.progress.find(state.trial);
  const bool isOfAnAttempt =
      record != state.progress.end() && (state.phase == Phase::Solving || state.isOn(Screen::AfterTrial));
  QString text =
      SessionText::trialName(*state.protocol, state.trial, isOfAnAttempt ? record->second.presentations : 1);
  if (state.isOn(Screen::Instructions)) {
    text = tr("Instructions, before %1").arg(text);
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
  const auto limit = state.settings().timeLimit;
  return limit ? tr("%1 of %2").arg(elapsed, clockText(*limit)) : elapsed;
}

}  // namespace towerlab
