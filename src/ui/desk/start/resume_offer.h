#pragma once

#include <QCoreApplication>
#include <QLabel>
#include <QPushButton>

#include <functional>
#include <optional>

#include "session/session.h"

namespace towerlab {

/// Says that a session was cut off, and offers to resume it.
class ResumeOffer : public QWidget {
  Q_DECLARE_TR_FUNCTIONS(ResumeOffer)

 public:
  explicit ResumeOffer(const std::function<void(const Session&)>& onAccept);

  /// Null takes the offer away.
  void offer(const Session* session);

 private:
  QLabel* text_;
  std::optional<Session> session_;
};

}  // namespace towerlab
