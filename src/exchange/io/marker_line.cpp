#include "exchange/io/marker_line.h"

#include <nlohmann/json.hpp>

#include "scoring/value_json.h"

namespace towerlab {

std::string markerLine(const TableRow& row) {
  OrderedJson object;
  for (const char* name : {"marker", "kind", "detail", "session", "block", "trial", "attempt", "peg", "x",
                           "y", "trial_ms", "session_ms", "handled_ms"}) {
    object[name] = valueToJson(findColumn(Table::Events, name).get(row));
  }
  return object.dump() + "\n";
}

}  // namespace towerlab
