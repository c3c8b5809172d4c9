#pragma once

#include <string>

#include "operations/sessions/store_session.h"

namespace towerlab {

/// Plays the script as `session`, and stores it. Nothing is stored unless the script is valid.
StoredSession runScript(const DatabaseAccess& access, Session session, const std::string& scriptPath,
                        const std::string& encoding = {});

}  // namespace towerlab
