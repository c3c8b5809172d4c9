#pragma once

#include "session/session.h"
#include "store/access.h"

namespace towerlab {

/// A session that begins now, with its own UUID and seed and no events yet.
Session newSession(const std::string& participantCode, std::shared_ptr<const Protocol> protocol,
                   Source source);

/// For a session that is entered afterwards. `day` is an ISO date, or empty if it is not known. If that is
/// the session's own day, it keeps its time too.
void setTestDay(Session& session, const std::string& day);

/// With the age that follows from its date and the participant's birth date, if both are known.
Session withAge(const DatabaseAccess& access, Session session);

}  // namespace towerlab
