#pragma once

#include <string_view>

#include "exchange/logged_session.h"

namespace towerlab {

bool looksLikeJson(std::string_view text);

/// Reads what writeJsonSessions() wrote. The scores in it are not read: they are computed afresh.
LogContents readJsonSessions(std::string_view text);

}  // namespace towerlab
