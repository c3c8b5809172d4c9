#pragma once

#include "session/session.h"

namespace towerlab {

/// A session that begins now, with its own UUID and seed and no events yet.
Session newSession(const std::string& participantCode, std::shared_ptr<const Protocol> protocol,
                   Source source);

}  // namespace towerlab
