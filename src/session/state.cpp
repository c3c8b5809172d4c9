#include "session/state.h"

namespace towerlab {
namespace {

void beginAttempt(SessionState& state, const Event& onset) {
  state.phase = Phase::Solving;
  state.trial = onset.trialIndex().value();
  state.play = Play::begin(onset.problem);
  state.outcome.reset();
  state.shownAt = state.latest;
  state.trialClockZero = state.latest;
  ++state.progress[state.trial].presentations;
}

void endAttempt(SessionState& state, Outcome outcome) {
  state.phase = Phase::AwaitingOnset;
  state.outcome = outcome;
  if (!wasBrokenOff(outcome)) {
    TrialRecord& record = state.progress[state.trial];
    ++record.attemptsUsed;
    record.passes += state.play.passed(state.settings()) ? 1 : 0;
    record.closed = outcome == Outcome::Skipped;
  }
}

void showScreen(SessionState& state, const Event& event) {
  state.phase = Phase::OnScreen;
  state.screen = event.screen.value();
  state.shownAt = state.latest;
  if (state.screen != Screen::AfterTrial) {
    state.outcome.reset();
  }
}

void passScreen(SessionState& state) {
  if (state.screen == Screen::Demonstration) {
    state.progress[state.trial].closed = true;
  } else {
    state.trial = nextTrial(*state.protocol, state.progress, state.trial).value_or(state.trial);
  }
  state.phase = Phase::AwaitingOnset;
}

}  // namespace

void SessionState::apply(const Event& event) {
  latest = event.sessionTime.value_or(latest);
  play.apply(event);
  switch (event.kind) {
    case EventKind::Screen:
      showScreen(*this, event);
      break;
    case EventKind::ScreenPassed:
      passScreen(*this);
      break;
    case EventKind::Onset:
      beginAttempt(*this, event);
      break;
    case EventKind::TrialEnd:
      endAttempt(*this, event.outcome.value());
      break;
    case EventKind::LeftOut:
      progress[event.trialIndex().value()] = {.closed = true, .leftOut = true};
      break;
    case EventKind::Pause:
      pausedAt = latest;
      break;
    case EventKind::Resume:
      trialClockZero += latest - pausedAt.value_or(latest);
      pausedAt.reset();
      break;
    case EventKind::SessionEnd:
      phase = Phase::Ended;
      pausedAt.reset();
      break;
    default:
      break;
  }
}

std::optional<Millis> SessionState::deadline() const {
  if (phase != Phase::Solving || pausedAt) {
    return std::nullopt;
  }
  const std::optional<Millis> limit = settings().timeLimit;
  return limit ? std::optional(trialClockZero + *limit) : std::nullopt;
}

}  // namespace towerlab
