#include "protocol/settings/settings.h"

#include <nlohmann/json.hpp>

#include <regex>

#include "protocol/protocol_json.h"
#include "support/sessions.h"

namespace towerlab::test {
namespace {

std::string rowsAbout(SettingTopic topic) {
  std::string rows;
  for (const Setting& setting : allSettings()) {
    if (setting.topic == topic) {
      const std::string json = setting.defaultJson();
      rows += fmt::format("| `{}` | {} | {}{} |\n", setting.key, json == "null" ? "none" : "`" + json + "`",
                          setting.meaning, setting.isOfSession ? ". On the protocol only" : "");
    }
  }
  return rows;
}

/// Only the rows of the tables come from the code.
std::string protocolsPage(std::string page) {
  constexpr std::string_view head = "| Setting | Default | Meaning |\n|---|---|---|\n";
  std::size_t at = 0;
  for (const SettingTopic topic : {SettingTopic::Rules, SettingTopic::Input, SettingTopic::Display,
                                   SettingTopic::Task, SettingTopic::Look, SettingTopic::Scanner}) {
    at = page.find(head, at);
    if (at == std::string::npos) {
      throw Error("a table of settings is missing");
    }
    at += head.size();
    page.replace(at, page.find("\n\n", at) + 1 - at, rowsAbout(topic));
  }
  return page;
}

OrderedJson settingSchemas(bool ofSession) {
  const std::regex markup(R"(\]\([^)]*\)|[\[`*])");
  OrderedJson schemas;
  for (const Setting& setting : allSettings()) {
    if (setting.isOfSession == ofSession) {
      OrderedJson& schema = schemas[std::string(setting.key)];
      schema["description"] = std::regex_replace(std::string(setting.meaning), markup, "") +
                              (setting.isOptional ? ". null lifts an inherited value." : ".");
      schema.update(OrderedJson::parse(setting.format.schema));
      if (!setting.isOptional) {
        schema["default"] = OrderedJson::parse(setting.defaultJson());
      }
    }
  }
  return schemas;
}

/// Only the settings and the names of the phrases come from the code.
std::string protocolSchema(const std::string& written) {
  OrderedJson schema = OrderedJson::parse(written);
  schema["properties"]["settings"]["properties"] = settingSchemas(true);
  schema["$defs"]["anySettings"]["properties"] = settingSchemas(false);
  schema["properties"]["wording"]["propertyNames"]["enum"] = namesOf(Phrase{});
  return schema.dump(2) + "\n";
}

TEST(Settings, TheManualListsEveryOne) {
  expectUpToDate(SOURCE_DIR "/docs/reference/protocols.md", protocolsPage);
}

TEST(Settings, TheSchemaHasEveryOne) {
  expectUpToDate(SOURCE_DIR "/schema/protocol.schema.json", protocolSchema);
}

/// Every setting of a protocol's one trial, as it is written.
Json writtenSettings(const Protocol& protocol) {
  Json written;
  for (const Setting& setting : allSettings()) {
    written[std::string(setting.key)] =
        parseJson(setting.write(protocol.trial({}).settings, protocol.settings));
  }
  return written;
}

TEST(Settings, EachIsWrittenAsItWasReadAndChangesNoOther) {
  const Json given = parseJson(R"({
      "time_limit_ms": 9000, "move_limit": 30, "violation_limit": 4, "overtime_ms": 5000, "pass": "optimal",
      "attempts": 3, "passes_needed": 2, "penalty_moves": 5, "put_back_counts": true, "show_minimum": true,
      "points": {"by_attempt": [3, 2], "by_excess_moves": [1], "time_bonus": [{"within_ms": 10, "points": 7}]},
      "show_moves": true, "show_clock": true, "allow_restart": true, "feedback": "none", "inputs": ["keys", "drag"],
      "count_extra_touches": true, "fixation_ms": 600, "fixation_jitter_ms": 70, "auto_advance_ms": 0,
      "photodiode": true, "pause_min_ms": 800, "pause_factor": 1.5, "tier_cuts": [0.8, 0.25],
      "passes_consecutive": true, "time_limit_per": "problem", "choices": [3, 4], "preview_ms": 900,
      "preview_until_ready": true, "hide_goal": true, "keys": ["b", "y", "1"], "board": "stockings", "symbols": false,
      "colours": ["#ff0000", "#00a000"], "goal_position": "beside", "trigger_key": "t", "trigger_delay_ms": 4000})");
  const Json defaults = writtenSettings(*protocolFrom(twoDisks("")));
  for (const auto& item : given.items()) {
    Json expected = defaults;
    expected[item.key()] = item.value();
    EXPECT_NE(expected, defaults);
    const std::string json = twoDisks(inQuotes(item.key()) + ": " + item.value().dump());
    EXPECT_EQ(writtenSettings(readUncheckedProtocol(json)), expected);
  }
}

TEST(Settings, NullLiftsOnlyAnOptionalOne) {
  const auto protocol = protocolFrom(
      trialsJson(R"({"id": "t", "disks": 2, "settings": {"move_limit": null, "penalty_moves": null}})",
                 R"("move_limit": 9, "violation_limit": 4, "penalty_moves": 2)"));
  const Settings& settings = protocol->trial({}).settings;
  EXPECT_EQ(settings.moveLimit, std::nullopt);
  EXPECT_EQ(settings.violationLimit, 4);
  EXPECT_EQ(settings.penaltyMoves, 2);
}

TEST(Settings, TheEditorCanShowEachFieldThatIsDeclared) {
  for (const Setting& setting : allSettings()) {
    // The editor shows the same fields on a protocol, a block and a trial, but for those of the scanner.
    EXPECT_TRUE(setting.fields.empty() ||
                (setting.format.fieldKind && setting.isOfSession == (setting.topic == SettingTopic::Scanner)))
        << setting.key;
  }
}

}  // namespace
}  // namespace towerlab::test
