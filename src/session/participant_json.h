#pragma once

#include "protocol/json_reading.h"
#include "session/participant.h"

namespace towerlab {

OrderedJson toJson(const Demographics& demographics);
Demographics asDemographics(const Json& object);

/// Empty if nothing is known.
std::string identityJson(const Identity& identity);
Identity parseIdentity(std::string_view json);

}  // namespace towerlab
