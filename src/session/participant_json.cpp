#include "session/participant_json.h"

#include <nlohmann/json.hpp>

namespace towerlab {
namespace {

template <class Owner>
using TextFields = std::array<std::pair<const char*, std::string Owner::*>, 4>;

constexpr TextFields<Demographics> demographicFields{{{"sex", &Demographics::sex},
                                                      {"handedness", &Demographics::handedness},
                                                      {"language", &Demographics::language},
                                                      {"group", &Demographics::group}}};
constexpr TextFields<Identity> identityFields{{{"name", &Identity::name},
                                               {"record_number", &Identity::recordNumber},
                                               {"birth_date", &Identity::birthDate},
                                               {"notes", &Identity::notes}}};

template <class Owner>
OrderedJson written(const Owner& owner, const TextFields<Owner>& fields) {
  OrderedJson object = OrderedJson::object();
  for (const auto& [key, member] : fields) {
    if (!(owner.*member).empty()) {
      object[key] = owner.*member;
    }
  }
  return object;
}

template <class Owner>
Owner read(ObjectReader& reader, const TextFields<Owner>& fields) {
  Owner owner;
  for (const auto& [key, member] : fields) {
    owner.*member = reader.optional(key, asText).value_or("");
  }
  return owner;
}

}  // namespace

OrderedJson toJson(const Demographics& demographics) {
  OrderedJson object = written(demographics, demographicFields);
  if (demographics.educationYears) {
    object["education_years"] = *demographics.educationYears;
  }
  return object;
}

Demographics asDemographics(const Json& object) {
  ObjectReader reader(object);
  Demographics demographics = read(reader, demographicFields);
  demographics.educationYears = reader.optional(
      "education_years", [](const Json& value) { return asNumber(value, 0, maxEducationYears); });
  reader.refuseOtherKeys();
  return demographics;
}

std::string identityJson(const Identity& identity) {
  const OrderedJson object = written(identity, identityFields);
  return object.empty() ? "" : object.dump();
}

Identity parseIdentity(std::string_view json) {
  if (json.empty()) {
    return {};
  }
  const Json object = parseJson(json);
  ObjectReader reader(object);
  return read(reader, identityFields);
}

}  // namespace towerlab
