#pragma once

#include "protocol/json_reading.h"
#include "protocol/protocol.h"

namespace towerlab {

/// Lays the `settings` of `owner` over `inherited`. Only a protocol passes `sessionSettings`; blocks and
/// trials are refused those keys.
Settings readSettings(ObjectReader& owner, Settings inherited, SessionSettings* sessionSettings = nullptr);

}  // namespace towerlab
