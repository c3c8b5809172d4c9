#pragma once

#include <QTimer>

#include <functional>
#include <span>

#include "operations/live_recording.h"
#include "session/manager.h"
#include "tables/scored_session.h"
#include "ui/testing/input_clock.h"

namespace towerlab {

struct SessionResult {
  ScoredSession scored;
  SaveState saveState;
};

/// A session as it is being given: the session manager, joined to a clock and to the database.
/// It lives on the window's thread.
class LiveSession {
 public:
  /// Throws if the session cannot be stored.
  LiveSession(const std::string& databasePath, Session session, SteadyClock steady = steadyNow);

  /// Called with each batch of events, and with none when only saveState() has changed.
  void setListener(std::function<void(std::span<const Event>)> listener) { listener_ = std::move(listener); }

  const SessionState& state() const { return state_; }
  SaveState saveState() const { return recording_.saveState(); }
  InputClock& clock() { return clock_; }

  /// For what the program itself does, at this moment.
  void give(Action action);
  /// For what a person did, at the time of its stamp.
  void give(Input input, std::uint64_t stamp);

  /// Waits for the last events to be saved.
  SessionResult finish();

 private:
  void advanceTo(const Input& input, Millis time);
  void watchDeadline();
  void timeOut();

  Session session_;
  SessionState state_;
  InputClock clock_;
  std::function<void(std::span<const Event>)> listener_ = [](auto) {};
  QTimer deadlineTimer_;
  LiveRecording recording_;
};

}  // namespace towerlab
