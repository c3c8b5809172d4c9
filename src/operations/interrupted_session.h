#pragma once

#include <string>
#include <vector>

#include "session/session.h"

namespace towerlab {

/// The sessions that were cut off and can be gone on with, newest first. One that has a rescue file is first
/// completed from it, since that file knows more than the database.
std::vector<Session> recoverInterruptedSessions(const std::string& databasePath);

/// That of the participant or, with no code, the newest of the last day. Null if there is none.
const Session* sessionToOffer(const std::vector<Session>& interrupted, const std::string& code);

}  // namespace towerlab
