#include "protocol/settings/setting_types.h"

#include <nlohmann/json.hpp>

namespace towerlab::setting_types {
namespace {

constexpr Millis longestTime = std::chrono::hours(24);
constexpr int maxPointsOfPart = 1'000'000;

template <class Value>
std::string dumped(const Value& value) {
  return Json(value).dump();
}

std::string rangeSchema(std::string_view type, double least, double most) {
  return fmt::format(R"({{"type": {}, "minimum": {}, "maximum": {}}})", type, least, most);
}

std::string listSchema(std::string_view items) {
  return fmt::format(R"({{"type": "array", "minItems": 1, "items": {}}})", items);
}

template <class Convert>
auto nonEmptyListOf(Convert convert) {
  return [convert](const Json& value) {
    std::vector<decltype(convert(value))> items;
    std::ranges::transform(asList(value), std::back_inserter(items), convert);
    if (items.empty()) {
      throw Error("must not be empty");
    }
    return items;
  };
}

TimeBonus asTimeBonus(const Json& value) {
  ObjectReader reader(value);
  const TimeBonus bonus{reader.required("within_ms", duration(1).read),
                        reader.required("points", wholeNumber(0, maxPointsOfPart))};
  reader.refuseOtherKeys();
  return bonus;
}

PointsRule asPointsRule(const Json& value) {
  ObjectReader reader(value);
  const auto asPoints = nonEmptyListOf(wholeNumber(0, maxPointsOfPart));
  PointsRule rule{
      reader.optional("by_attempt", asPoints).value_or(std::vector<int>()),
      reader.optional("by_excess_moves", asPoints).value_or(std::vector<int>()),
      reader.optional("time_bonus", nonEmptyListOf(&asTimeBonus)).value_or(std::vector<TimeBonus>())};
  reader.refuseOtherKeys();
  return rule;
}

std::string pointsRuleJson(const PointsRule& rule) {
  Json json = Json::object();
  for (const auto& [key, points] :
       {std::pair("by_attempt", rule.byAttempt), {"by_excess_moves", rule.byExcessMoves}}) {
    if (!points.empty()) {
      json[key] = points;
    }
  }
  for (const TimeBonus& bonus : rule.timeBonuses) {
    json["time_bonus"].push_back({{"within_ms", bonus.within.count()}, {"points", bonus.points}});
  }
  return json.dump();
}

TierCuts asTierCuts(const Json& value) {
  if (asList(value).size() != 2 || asNumber(value[0], 0, 1) == asNumber(value[1], 0, 1)) {
    throw Error("must be two different numbers, like [0.9, 0.7]");
  }
  const auto [low, high] = std::minmax({value[0].get<double>(), value[1].get<double>()});
  return {high, low};
}

}  // namespace

SettingType<bool> yesOrNo() {
  return {asBool,
          dumped<bool>,
          {R"({"type": "boolean"})", FieldKind::Choice, {{"Yes", "true"}, {"No", "false"}}}};
}

SettingType<int> count(int least, int most) {
  return {wholeNumber(least, most),
          dumped<int>,
          {rangeSchema(R"(["integer", "null"])", least, most), FieldKind::Count}};
}

SettingType<double> number(double least, double most) {
  return {[=](const Json& value) { return asNumber(value, least, most); },
          [](double value) { return fmt::to_string(value); },
          {rangeSchema(R"("number")", least, most)}};
}

SettingType<Millis> duration(int leastMs) {
  return {[=](const Json& value) { return Millis(asInteger(value, leastMs, longestTime.count())); },
          [](Millis time) { return dumped(time.count()); },
          {count(leastMs, longestTime.count()).format.schema, FieldKind::Seconds, {}, leastMs == 0}};
}

SettingType<int> attempts() {
  return {
      [](const Json& value) {
        return value == "until_passed" ? maxAttempts : wholeNumber(1, maxAttempts)(value);
      },
      dumped<int>,
      {fmt::format(R"({{"anyOf": [{}, {{"const": "until_passed"}}]}})", count(1, maxAttempts).format.schema),
       FieldKind::Attempts}};
}

SettingType<std::vector<Method>> methods() {
  const auto write = [](const std::vector<Method>& list) {
    std::vector<std::string_view> names(list.size());
    std::ranges::transform(list, names.begin(), nameOf<Method>);
    return dumped(names);
  };
  using enum Method;
  return {nonEmptyListOf(&asNamed<Method>),
          write,
          {listSchema(fmt::format(R"({{"enum": {}}})", dumped(namesOf(Method{})))),
           FieldKind::Choice,
           {{"Any", write({Press, Drag, Keys})},
            {"Pressing pegs", write({Press})},
            {"Dragging", write({Drag})},
            {"Keys", write({Keys})}}}};
}

SettingType<PointsRule> pointsRule() {
  return {asPointsRule, pointsRuleJson, {R"({"$ref": "#/$defs/pointsRule"})", FieldKind::Counts}};
}

SettingType<TierCuts> tierCuts() {
  return {
      asTierCuts,
      [](TierCuts cuts) { return dumped(std::array{cuts.fluent, cuts.developing}); },
      {fmt::format(R"({{"type": "array", "items": {}, "minItems": 2, "maxItems": 2, "uniqueItems": true}})",
                   number(0, 1).format.schema)}};
}

}  // namespace towerlab::setting_types
