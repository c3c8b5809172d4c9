#pragma once

#include <QLabel>

#include <optional>

#include "session/session.h"

namespace towerlab {

/// Says that a session was cut off, and offers to resume it.
class ResumeOffer : public QWidget {
  Q_OBJECT

 public:
  ResumeOffer();

  /// Null takes the offer away.
  void offer(const Session* session);

 Q_SIGNALS:
  void accepted(const towerlab::Session& session);

 private:
  QLabel* text_;
  std::optional<Session> session_;
};

}  // namespace towerlab
