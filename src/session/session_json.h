#pragma once

#include <string>
#include <string_view>

#include "protocol/json_reading.h"
#include "session/session.h"

namespace towerlab {

/// Everything that is stored of a session, with the head of its hash chain.
OrderedJson toJson(const Session& session);
/// Throws if the events or the protocol no longer match the hash chain.
Session sessionFromJson(const Json& object);

std::string conditionsJson(const Conditions& conditions);
Conditions parseConditions(std::string_view json);

}  // namespace towerlab
