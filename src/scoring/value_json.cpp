#include "scoring/value_json.h"

#include <nlohmann/json.hpp>

namespace towerlab {

OrderedJson valueToJson(const Value& value) {
  return std::visit(
      []<class Held>(const Held& held) -> OrderedJson {
        if constexpr (std::is_same_v<Held, std::monostate>) {
          return nullptr;
        } else if constexpr (std::is_same_v<Held, bool>) {
          return held ? 1 : 0;
        } else {
          return held;
        }
      },
      value);
}

Value valueFromJson(const Json& json) {
  if (json.is_number_float()) {
    return json.get<double>();
  }
  if (json.is_number()) {
    return json.get<std::int64_t>();
  }
  return json.is_string() ? Value(json.get<std::string>()) : Value();
}

}  // namespace towerlab
