#include "protocol/protocol_json.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <limits>
#include <set>

#include "protocol/design/arms.h"
#include "protocol/design/one_touch.h"
#include "protocol/motor_block.h"
#include "protocol/protocol_check.h"
#include "protocol/settings/settings.h"
#include "protocol/text/translated_text_json.h"

namespace towerlab {
namespace {

/// What a block takes from its protocol, and a trial from its block.
struct Inherited {
  Puzzle puzzle;
  Settings settings;
  std::string condition;
};

Inherited inherit(ObjectReader& reader, const Inherited& outer, SessionSettings* sessionSettings = nullptr) {
  const auto asPuzzle = [](const Json& value) { return Puzzle::parse(asText(value)); };
  return {reader.optional("puzzle", asPuzzle).value_or(outer.puzzle),
          readSettings(reader, outer.settings, sessionSettings)};
}

std::string asId(const Json& value) {
  std::string id = asText(value);
  if (id.empty()) {
    throw Error("must not be empty");
  }
  return id;
}

std::map<Phrase, TranslatedText> asWording(const Json& object) {
  ObjectReader reader(object);
  std::map<Phrase, TranslatedText> wording;
  for (const std::string_view name : namesOf(Phrase{})) {
    if (auto text = reader.optional(name, asTranslatedText)) {
      wording[parseNamed<Phrase>(name)] = std::move(*text);
    }
  }
  reader.refuseOtherKeys();
  return wording;
}

Shuffle asShuffle(const Json& value) {
  if (value.is_boolean()) {
    return value.get<bool>() ? Shuffle::All : Shuffle::None;
  }
  if (value != "within_level") {
    throw Error(R"(must be true, false or "within_level")");
  }
  return Shuffle::WithinLevel;
}

Position asPosition(const Json& value) { return Position::parse(asText(value)); }

/// Reads a list of blocks or trials, naming each in messages by its id, or else by its number.
template <class Item, class Read>
void readEach(const Json& list, std::string_view noun, std::vector<Item>& items, const Read& read) {
  std::set<std::string> ids;
  for (const Json& item : list) {
    const bool hasId = item.is_object() && item.contains("id") && item["id"].is_string();
    const std::string name = hasId ? inQuotes(asText(item["id"])) : std::to_string(items.size() + 1);
    within(fmt::format("{} {}", noun, name), [&] {
      items.push_back(read(item));
      if (!ids.insert(items.back().id).second) {
        throw Error("an earlier {} has the same id", noun);
      }
    });
  }
  if (items.empty()) {
    throw Error("there must be at least one {}", noun);
  }
}

Trial readTrial(const Json& object, const Inherited& outer) {
  ObjectReader reader(object);
  Trial trial;
  trial.id = reader.required("id", asId);
  const Inherited inherited = inherit(reader, outer);
  const Puzzle& puzzle = inherited.puzzle;
  trial.settings = inherited.settings;
  trial.level = reader.optional("level", wholeNumber(0, 1'000'000));
  trial.condition = reader.optional("condition", asLabel).value_or(outer.condition);
  const auto disks = reader.optional("disks", wholeNumber(1, maxTrialPieces));
  const auto pegs = reader.optional("pegs", wholeNumber(3, maxPegs));
  const auto start = reader.optional("start", asPosition);
  const auto goal = reader.optional("goal", asPosition);
  reader.refuseOtherKeys();

  if (disks && !start && !goal) {
    trial.problem = Problem::tower(puzzle, *disks, pegs.value_or(puzzle.usualPegs()));
  } else if (start && goal && !disks && !pegs) {
    trial.problem = {puzzle, *start, *goal};
  } else {
    throw Error(R"(give either "disks" (with "pegs", if not 3), or both "start" and "goal")");
  }
  return trial;
}

/// So that a protocol's settings can stand for all its blocks, each trial keeps only those that apply to it.
void dropUnusedSettings(Settings& settings, Role role) {
  if (role == Role::Demo || role == Role::Motor) {
    settings.response = Response::Move;
    settings.preview.reset();
    settings.previewUntilReady = false;
    settings.hideGoal = false;
  }
  if (settings.isOneTouch()) {
    settings.moveLimit.reset();
    settings.violationLimit.reset();
    settings.allowRestart = false;
    settings.showMinimum = false;
    settings.showMoves = false;
  }
}

void readTiming(ObjectReader& reader, Block& block) {
  const auto asTime = setting_types::duration(1).read;
  block.timeLimit = reader.optional("block_time_limit_ms", asTime);
  block.stopAfterPasses = reader.optional("stop_after_passes", wholeNumber(1, maxTrials));
  block.passesWithin = reader.optional("passes_within", wholeNumber(1, maxTrials));
  block.rest = reader.optional("rest_ms", asTime);
  block.restUntilReady = reader.optional("rest_until_ready", asBool).value_or(false);
  block.restEvery = reader.optional("rest_every", wholeNumber(1, maxTrials));
  block.run = reader.optional("run", wholeNumber(1, maxTrials));
}

std::map<std::string, int> asConditionMarkers(const Json& list) {
  // Those below are towerlab's own.
  constexpr int firstFree = 50;
  std::map<std::string, int> markers;
  for (const Json& entry : asList(list)) {
    ObjectReader reader(entry);
    const std::string condition = reader.required("condition", asLabel);
    if (!markers.emplace(condition, reader.required("code", wholeNumber(firstFree, 255))).second) {
      throw Error("the condition {} stands twice", inQuotes(condition));
    }
    reader.refuseOtherKeys();
  }
  return markers;
}

Block readBlock(const Json& object, const Inherited& outer, const std::vector<Block>& earlier) {
  ObjectReader reader(object);
  Block block;
  block.id = reader.required("id", asId);
  block.role = reader.optional("role", asNamed<Role>).value_or(Role::Test);
  block.instructions = reader.optional("instructions", asTranslatedText).value_or(TranslatedText());
  block.discontinueAfter = reader.optional("discontinue_after", wholeNumber(1, maxTrials));
  block.discontinueOnLevel = reader.optional("discontinue_on_level", asBool).value_or(false);
  block.shuffle = reader.optional("shuffle", asShuffle).value_or(Shuffle::None);
  block.maxTrials = reader.optional("max_trials", wholeNumber(1, maxTrials));
  block.maxMoves = reader.optional("max_moves", wholeNumber(1, 1'000'000));
  if (block.role != Role::Motor && (block.maxTrials || block.maxMoves)) {
    throw Error("only a motor block can have max_trials or max_moves");
  }
  readTiming(reader, block);
  Inherited inherited = inherit(reader, outer);
  inherited.condition = reader.optional("condition", asLabel).value_or("");
  const bool listsTrials = block.role != Role::Motor || reader.find("trials") != nullptr;
  const Json* trials = listsTrials ? &reader.required("trials", asList) : nullptr;
  reader.refuseOtherKeys();
  if (listsTrials) {
    readEach(*trials, "trial", block.trials, [&](const Json& trial) { return readTrial(trial, inherited); });
  }
  if (block.role == Role::Motor) {
    linkMotorBlock(block, earlier, inherited.settings);
  }
  for (Trial& trial : block.trials) {
    dropUnusedSettings(trial.settings, block.role);
    // A run's time must not go on a screen that waits for a press.
    if (block.run && !trial.settings.autoAdvance) {
      trial.settings.autoAdvance = Millis(trial.settings.feedback == Feedback::Result ? 1000 : 0);
    }
    trial.condition = !listsTrials && !inherited.condition.empty() ? inherited.condition : trial.condition;
  }
  return block;
}

/// Some tools write 3 as 3.0, which must not give the protocol another hash.
Json withPlainNumbers(Json value) {
  constexpr double largest = 1e15;
  if (value.is_structured()) {
    for (Json& part : value) {
      part = withPlainNumbers(std::move(part));
    }
  } else if (value.is_number_float() && std::abs(value.get<double>()) < largest &&
             value == value.get<std::int64_t>()) {
    return value.get<std::int64_t>();
  }
  return value;
}

}  // namespace

Protocol readStoredProtocol(const Json& document) {
  ObjectReader reader = within("a protocol", [&] { return ObjectReader(document); });
  reader.checkFormat(protocolFormat);
  Protocol protocol;
  reader.optional("$schema", asText);
  protocol.id = reader.required("id", asId);
  protocol.title = reader.optional("title", asText).value_or(protocol.id);
  protocol.description = reader.optional("description", asText).value_or("");
  protocol.source = reader.optional("source", asText).value_or("");
  protocol.family = reader.optional("family", asId).value_or(protocol.id);
  protocol.form = reader.optional("form", asLabel).value_or("");
  protocol.revision = reader.optional("revision", wholeNumber(1, 1'000'000)).value_or(1);
  protocol.wording = reader.optional("wording", asWording).value_or(protocol.wording);
  const Inherited inherited = inherit(reader, {}, &protocol.settings);
  protocol.arms = reader.optional("arms", asArms).value_or(protocol.arms);
  protocol.variables = reader.optional("variables", listOf(asVariable)).value_or(protocol.variables);
  protocol.conditionMarkers =
      reader.optional("condition_markers", asConditionMarkers).value_or(protocol.conditionMarkers);
  const Json& blocks = reader.required("blocks", asList);
  reader.refuseOtherKeys();
  readEach(blocks, "block", protocol.blocks,
           [&](const Json& block) { return readBlock(block, inherited, protocol.blocks); });
  addDefaultChoices(protocol.blocks);
  protocol.canonicalJson = document.dump();
  return protocol;
}

Protocol readStoredProtocol(std::string_view json) { return readStoredProtocol(parseJson(json)); }

Protocol readUncheckedProtocol(std::string_view json) {
  return readStoredProtocol(withPlainNumbers(parseJson(json)));
}

Protocol readProtocol(std::string_view json) {
  Protocol protocol = readUncheckedProtocol(json);
  checkProtocol(protocol);
  return protocol;
}

}  // namespace towerlab
