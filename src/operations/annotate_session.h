#pragma once

#include "session/annotations.h"

namespace towerlab {

void addNoteToSession(const std::string& databasePath, const std::string& sessionUuid,
                      const std::string& text);

/// Without a trial, it is the whole session. Both need a reason, and keep what was said before.
void markInvalid(const std::string& databasePath, const std::string& sessionUuid,
                 std::optional<TrialIndex> trial, const std::string& reason);
void markValidAgain(const std::string& databasePath, const std::string& sessionUuid,
                    std::optional<TrialIndex> trial, const std::string& reason);

}  // namespace towerlab
