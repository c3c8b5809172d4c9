#pragma once

#include <memory>
#include <optional>
#include <string>

#include "operations/sessions/study_design.h"
#include "protocol/protocol.h"
#include "session/session.h"

namespace towerlab {

constexpr int longestTremorGuardMs = 2000;

/// How a session is fitted to one participant. It is recorded, and changes nothing in the protocol.
struct Accommodations {
  /// Empty for the computer's own.
  std::string language;
  std::optional<std::string> hand;
  int tremorGuardMs = 0;
  bool reducedMotion = false;
};

/// Where the windows go.
struct ScreenSetup {
  /// The participant's screen, from 0; empty for the one that towerlab is on.
  std::optional<int> screen;
  /// Empty for a panel only if there is a second screen.
  std::optional<bool> hasPanel;
  bool isWindowed = false;
};

struct StartRequest {
  std::string participant;
  /// A shipped id, or a file.
  std::string protocol;
  /// Given instead, from the editor.
  std::shared_ptr<const Protocol> draft;
  std::string examiner;
  std::optional<double> ageYears;
  std::string referral;
  /// Chosen from the list, or else typed.
  std::optional<Context> context;
  std::string typedContext;
  bool tryOut = false;
  Accommodations accommodations;
  ScreenSetup screenSetup;
  /// Without the name of the protocol.
  DesignChoice design;
};

/// A new session, with no events yet.
Session sessionFor(const StartRequest& request, Source source);

/// With the arm, the form and the variables that the request and the database give it.
Session withRequestedDesign(const DatabaseAccess& access, Session session, const StartRequest& request);

}  // namespace towerlab
