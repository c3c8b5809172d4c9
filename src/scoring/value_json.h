#pragma once

#include "protocol/json_reading.h"
#include "scoring/column.h"

namespace towerlab {

/// Yes and no become 1 and 0, as in every table.
OrderedJson valueToJson(const Value& value);
Value valueFromJson(const Json& json);

}  // namespace towerlab
