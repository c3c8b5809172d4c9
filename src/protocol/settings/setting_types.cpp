#include "protocol/settings/setting_types.h"

#include <nlohmann/json.hpp>

#include "protocol/design/keys.h"

namespace towerlab::setting_types {
namespace {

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

char asKey(const Json& value) { return parseKey(asLabel(value)); }

constexpr std::string_view keySchema =
    R"({"type": ["string", "integer"], "pattern": "^[!-~]$", "minimum": 0, "maximum": 9})";

std::uint32_t asColour(const Json& value) {
  const std::string text = asText(value);
  if (text.size() != 7 || text.front() != '#' ||
      text.find_first_not_of("0123456789abcdefABCDEF", 1) != std::string::npos) {
    throw Error("{} is not a colour like #ff0000", inQuotes(text));
  }
  return static_cast<std::uint32_t>(std::stoul(text.substr(1), nullptr, 16));
}

template <class Item, class Write>
auto textsOf(Write write) {
  return [write](const std::vector<Item>& items) {
    Json texts = Json::array();
    std::ranges::transform(items, std::back_inserter(texts), write);
    return texts.dump();
  };
}

std::string orNull(const std::string& schema) {
  return fmt::format(R"({{"anyOf": [{}, {{"type": "null"}}]}})", schema);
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

SettingType<std::vector<int>> choices() {
  return {nonEmptyListOf(wholeNumber(1, 999)),
          dumped<std::vector<int>>,
          {orNull(listSchema(rangeSchema(R"("integer")", 1, 999))), FieldKind::Counts}};
}

SettingType<char> key() {
  return {
      asKey, [](char key) { return dumped(std::string(1, key)); }, {std::string(keySchema), FieldKind::Line}};
}

SettingType<std::vector<char>> keys() {
  return {nonEmptyListOf(&asKey),
          textsOf<char>([](char key) { return std::string(1, key); }),
          {orNull(listSchema(keySchema)), FieldKind::Words}};
}

SettingType<std::vector<std::uint32_t>> colours() {
  return {nonEmptyListOf(&asColour),
          textsOf<std::uint32_t>([](std::uint32_t colour) { return fmt::format("#{:06x}", colour); }),
          {orNull(listSchema(R"({"type": "string", "pattern": "^#[0-9a-fA-F]{6}$"})")), FieldKind::Words}};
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
