#pragma once

#include <string>
#include <vector>

#include "session/session.h"
#include "store/access.h"

namespace towerlab {

struct Recovery {
  /// Those that were cut off and can be resumed, newest first.
  std::vector<Session> interrupted;
  /// For the examiner: the rescue files that were taken in, and those that could not be.
  std::vector<std::string> messages;
  /// A rescue file is waiting for the database, so it is worth trying again.
  bool isWaiting = false;

  /// That of the participant or, with no code, the newest of the last day. Null if there is none.
  const Session* toOffer(const std::string& code) const;
  /// The one that `wanted`, a new session, would be a second go at. Null if there is none.
  const Session* toOfferInsteadOf(const Session& wanted) const;
};

/// First takes in the rescue files of this database's sessions, since they know more than it does.
Recovery recoverSessions(const DatabaseAccess& access);

}  // namespace towerlab
