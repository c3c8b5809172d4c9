#include "session/manager.h"

#include <algorithm>

namespace towerlab {
namespace {

std::optional<Outcome> endingOf(const Play& play, const Settings& settings) {
  if (play.solved()) {
    return Outcome::Solved;
  }
  if (settings.moveLimit && play.countedMoves(settings) >= *settings.moveLimit) {
    return Outcome::MoveLimit;
  }
  if (settings.violationLimit && play.violations >= *settings.violationLimit) {
    return Outcome::ViolationLimit;
  }
  return std::nullopt;
}

/// The handling of one input. Each event is applied to the state as it is made.
class Step {
 public:
  Step(SessionState& state, const Input& input, Millis time)
      : state_(state), input_(input), stamped_(time), time_(std::max(time, state.latest)) {}

  std::vector<Event> run() {
    if (state_.phase == Phase::NotStarted) {
      if (input_.action == Action::Begin) {
        emit({.kind = EventKind::SessionStart});
        emit({.kind = EventKind::Screen, .screen = Screen::Instructions});
      }
      return std::move(events_);
    }
    timeOutIfDue();
    if (state_.phase != Phase::Ended) {
      act();
    }
    return std::move(events_);
  }

 private:
  void act() {
    switch (input_.action) {
      case Action::Press:
        press();
        break;
      case Action::PassScreen:
        passScreen();
        break;
      case Action::Onset:
        onset();
        break;
      case Action::Pause:
        if (!state_.pausedAt) {
          emit({.kind = EventKind::Pause, .raw = input_.raw});
        }
        break;
      case Action::Resume:
        resume();
        break;
      case Action::Skip:
        if (state_.phase == Phase::Solving) {
          resume();
          endTrial(Outcome::Skipped);
        }
        break;
      case Action::Abort:
        abort();
        break;
      case Action::Begin:
      case Action::Tick:
        break;
    }
  }

  /// The trial ends at its limit exactly, however late that is noticed.
  void timeOutIfDue() {
    if (const auto deadline = state_.deadline(); deadline && time_ > *deadline) {
      const Millis now = std::exchange(time_, *deadline);
      endTrial(Outcome::TimeLimit);
      time_ = now;
    }
  }

  void press() {
    if (state_.pausedAt) {
      ignore(IgnoreReason::Paused);
    } else if (state_.phase != Phase::Solving || stamped_ < state_.shownAt) {
      ignore(IgnoreReason::BetweenTrials);
    } else if (input_.peg && *input_.peg >= 0 && *input_.peg < state_.play.position.pegCount()) {
      Event event = state_.play.press(*input_.peg);
      event.raw = input_.raw;
      emit(std::move(event));
      if (const auto outcome = endingOf(state_.play, state_.settings())) {
        endTrial(*outcome);
      }
    } else {
      ignore(IgnoreReason::OffTarget);
    }
  }

  void ignore(IgnoreReason reason) {
    emit({.kind = EventKind::Ignored, .peg = input_.peg, .reason = reason, .raw = input_.raw});
  }

  void passScreen() {
    if (state_.phase != Phase::OnScreen || state_.pausedAt) {
      return;
    }
    if (time_ < state_.shownAt + screenDeafTime) {
      ignore(IgnoreReason::TooSoon);
      return;
    }
    const Screen passed = state_.screen;
    const int blockBefore = state_.trial.block;
    emit({.kind = EventKind::ScreenPassed, .screen = passed, .raw = input_.raw});

    const Block& block = state_.protocol->block(state_.trial);
    if (passed == Screen::Demonstration) {
      goOn();
    } else if (state_.trial.block != blockBefore && !block.instructions.empty()) {
      emit({.kind = EventKind::Screen, .screen = Screen::Instructions});
    } else if (block.role == Role::Demo) {
      emit({.kind = EventKind::Screen, .screen = Screen::Demonstration});
    }
  }

  void onset() {
    if (state_.phase == Phase::AwaitingOnset && !state_.pausedAt) {
      emit({.kind = EventKind::Onset,
            .block = state_.trial.block,
            .trial = state_.trial.trial,
            .attempt = state_.progress[state_.trial].presentations + 1,
            .trialTime = Millis(0),
            .problem = std::make_shared<const Problem>(state_.protocol->trial(state_.trial).problem)});
    }
  }

  void resume() {
    if (state_.pausedAt) {
      emit({.kind = EventKind::Resume, .raw = input_.raw});
    }
  }

  void abort() {
    if (state_.phase == Phase::Solving) {
      emit({.kind = EventKind::TrialEnd, .outcome = Outcome::Aborted});
    }
    emit({.kind = EventKind::SessionEnd, .status = Status::Aborted});
  }

  void endTrial(Outcome outcome) {
    emit({.kind = EventKind::TrialEnd, .outcome = outcome});
    for (const TrialIndex index : discontinuedTrials(*state_.protocol, state_.progress, state_.trial)) {
      emit({.kind = EventKind::LeftOut, .block = index.block, .trial = index.trial});
    }
    goOn();
  }

  /// The session ends with its last trial, so that it is complete even if the closing screen is never passed.
  void goOn() {
    if (nextTrial(*state_.protocol, state_.progress, state_.trial)) {
      emit({.kind = EventKind::Screen, .screen = Screen::AfterTrial});
      return;
    }
    const bool leftAnyOut =
        std::ranges::any_of(state_.progress, [](const auto& entry) { return entry.second.leftOut; });
    emit({.kind = EventKind::SessionEnd, .status = leftAnyOut ? Status::Discontinued : Status::Completed});
  }

  void emit(Event event) {
    event.sessionTime = time_;
    if (state_.phase == Phase::Solving) {
      event.block = state_.trial.block;
      event.trial = state_.trial.trial;
      event.attempt = state_.progress[state_.trial].presentations;
      event.trialTime = state_.trialTime(time_);
    } else if (event.screen) {
      event.block = state_.trial.block;
      if (event.screen == Screen::Demonstration) {
        event.trial = state_.trial.trial;
      }
    }
    state_.apply(event);
    events_.push_back(std::move(event));
  }

  SessionState& state_;
  const Input& input_;
  Millis stamped_;
  /// The same, but never before the latest event, so that no latency is negative.
  Millis time_;
  std::vector<Event> events_;
};

}  // namespace

std::vector<Event> advance(SessionState& state, const Input& input, Millis time) {
  return Step(state, input, time).run();
}

}  // namespace towerlab
