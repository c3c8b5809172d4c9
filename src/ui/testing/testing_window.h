#pragma once

#include <QTimer>
#include <QWidget>

#include <functional>
#include <memory>

#include "ui/testing/demonstration.h"
#include "ui/testing/live_session.h"
#include "ui/testing/message_panel.h"
#include "ui/testing/pause_panel.h"

namespace towerlab {

/// What the participant sees. It turns input into the session's actions, and shows the session's state.
class TestingWindow : public QWidget {
 public:
  /// `onFinished` is called when the last screen has been passed, or the session aborted.
  TestingWindow(std::unique_ptr<LiveSession> session, std::function<void(SessionResult)> onFinished);

  void begin(QScreen* screen, bool isWindowed);

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void closeEvent(QCloseEvent* event) override;

 private:
  const SessionState& state() const { return session_->state(); }
  const Problem& problem() const { return state().protocol->trial(state().trial).problem; }
  bool isOnScreen(Screen screen) const {
    return state().phase == Phase::OnScreen && state().screen == screen;
  }
  bool showsMessage() const;

  void respond(std::span<const Event> events);
  void arrange();
  void runDemonstration();
  void passScreen(const RawInput& raw, std::uint64_t stamp);
  void finish();
  BoardPicture picture(const BoardGeometry& geometry) const;

  std::unique_ptr<LiveSession> session_;
  std::function<void(SessionResult)> onFinished_;
  MessagePanel* message_;
  PausePanel* pause_;
  QLabel* saveWarning_;
  /// Shown until the next press.
  std::optional<Event> violation_;
  std::optional<Demonstration> demonstration_;
  Millis demonstrationStart_{};
  QTimer frameTimer_;
  bool hasPaintedBoard_ = false;
};

}  // namespace towerlab
