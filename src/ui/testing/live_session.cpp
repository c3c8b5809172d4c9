#include "ui/testing/live_session.h"

#include <QGuiApplication>

namespace towerlab {

LiveSession::LiveSession(const std::string& databasePath, Session session, SteadyClock steady)
    : session_(std::move(session)),
      state_(session_.protocol),
      clock_(std::move(steady)),
      recording_(databasePath, session_, [this] {
        QMetaObject::invokeMethod(&deadlineTimer_, [this] { listener_({}); }, Qt::QueuedConnection);
      }) {
  deadlineTimer_.setSingleShot(true);
  deadlineTimer_.setTimerType(Qt::PreciseTimer);
  QObject::connect(&deadlineTimer_, &QTimer::timeout, [this] { timeOut(); });
}

void LiveSession::give(Action action) {
  if (action == Action::Onset) {
    clock_.recalibrate();
  }
  advanceTo({action}, clock_.now());
}

void LiveSession::give(Input input, std::uint64_t stamp) {
  const std::optional<Millis> stamped = clock_.timeOf(stamp);
  input.raw.handled = clock_.elapsed();
  if (stamped) {
    input.raw.stamp = static_cast<std::int64_t>(stamp);
  }
  advanceTo(input, stamped.value_or(clock_.now()));
}

SessionResult LiveSession::finish() {
  recording_.recorder().finish();
  return {score(session_, recording_.recorder().visit()), saveState()};
}

void LiveSession::advanceTo(const Input& input, Millis time) {
  const std::vector<Event> events = advance(state_, input, time);
  watchDeadline();
  if (!events.empty()) {
    recording_.recorder().append(events);
    session_.events.insert(session_.events.end(), events.begin(), events.end());
    listener_(events);
  }
}

void LiveSession::watchDeadline() {
  if (const auto deadline = state_.deadline()) {
    deadlineTimer_.start(std::max(*deadline + Millis(1) - clock_.now(), Millis(0)));
  } else {
    deadlineTimer_.stop();
  }
}

void LiveSession::timeOut() {
  // A press stamped in time may still be on its way from the window system, and it must come first.
  const Millis now = clock_.now();
  QGuiApplication::sync();
  advanceTo({Action::Tick}, now);
}

}  // namespace towerlab
