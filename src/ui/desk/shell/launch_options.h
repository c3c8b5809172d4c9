#pragma once

#include <QStringList>

#include "ui/desk/start/session_choices.h"
#include "ui/testing/live_session.h"

namespace towerlab {

struct LaunchOptions {
  Equipment equipment;
  /// With both a participant and a protocol, the session starts at once and the program ends after it.
  StartRequest request;
  /// For --help and --version: all that there is to do is print it.
  std::string answer;

  bool startsDirectly() const { return !request.participant.empty() && !request.protocol.empty(); }
};

/// Throws for wrong usage. It needs no display.
LaunchOptions parseLaunchOptions(const QStringList& arguments);

}  // namespace towerlab
