#include "session/session_json.h"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "crypto/sealing.h"
#include "protocol/decimal.h"
#include "protocol/protocol_json.h"
#include "session/correction_json.h"
#include "session/event_json.h"
#include "session/hash.h"
#include "session/participant_json.h"

namespace towerlab {
namespace {

template <class SomeConditions, class Visit>
void forEachCondition(SomeConditions& conditions, const Visit& visit) {
  visit("records_violations", conditions.recordsViolations);
  visit("window_system", conditions.windowSystem);
  visit("screen_width", conditions.screenWidth);
  visit("screen_height", conditions.screenHeight);
  visit("screen_scale", conditions.screenScale);
  visit("hand", conditions.hand);
  visit("tremor_guard_ms", conditions.tremorGuardMs);
  visit("language", conditions.language);
  visit("reduced_motion", conditions.reducedMotion);
  visit("context", conditions.context);
  visit("arm", conditions.arm);
  visit("simulated_ability", conditions.simulatedAbility);
  visit("simulated_pace", conditions.simulatedPace);
}

OrderedJson toJson(const Conditions& conditions) {
  OrderedJson object = OrderedJson::object();
  forEachCondition(conditions, [&]<class Value>(const char* key, const std::optional<Value>& value) {
    if (!value) {
      return;
    }
    if constexpr (Named<Value>) {
      object[key] = nameOf(*value);
    } else {
      object[key] = *value;
    }
  });
  return object;
}

/// A fuzzer cannot forge a hash, and would never get past it.
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
constexpr bool checksChain = false;
#else
constexpr bool checksChain = true;
#endif

Conditions asConditions(const Json& object) {
  ObjectReader reader(object);
  Conditions conditions;
  forEachCondition(conditions, [&]<class Value>(const char* key, std::optional<Value>& value) {
    value = reader.optional(key, [](const Json& given) {
      if constexpr (std::is_same_v<Value, std::string>) {
        return asText(given);
      } else if constexpr (std::is_same_v<Value, bool>) {
        return asBool(given);
      } else if constexpr (Named<Value>) {
        return asNamed<Value>(given);
      } else {
        return static_cast<Value>(asNumber(given, std::is_integral_v<Value> ? 0 : -1e9, 1e9));
      }
    });
  });
  reader.refuseOtherKeys();
  return conditions;
}

WrappedKey asWrappedKey(const Json& object) {
  ObjectReader reader(object);
  return {fromHex(reader.required("public_key", asText)), fromHex(reader.required("by_passphrase", asText)),
          fromHex(reader.required("by_recovery_key", asText))};
}

Note asNote(const Json& object) {
  ObjectReader reader(object);
  return {reader.required("uuid", asText),
          reader.required("written_at", asText),
          std::optional<Millis>(reader.optional("session_ms", asExactInteger)),
          reader.required("text", asText),
          fromHex(reader.optional("sealed", asText).value_or("")),
          reader.optional("sealed_to", asWrappedKey),
          reader.optional("kind", asNamed<NoteKind>).value_or(NoteKind::Note)};
}

Invalidation asInvalidation(const Json& object) {
  ObjectReader reader(object);
  Invalidation entry{.uuid = reader.required("uuid", asText),
                     .writtenAt = reader.required("written_at", asText),
                     .reason = reader.optional("reason", asText).value_or(""),
                     .withdraws = reader.optional("withdraws", asText).value_or("")};
  if (const auto block = reader.optional("block", wholeNumber(0, maxTrials))) {
    entry.trial = {*block, reader.required("trial", wholeNumber(0, maxTrials))};
  }
  return entry;
}

OrderedJson toJson(const Invalidation& entry) {
  return {{"uuid", entry.uuid},
          {"written_at", entry.writtenAt},
          {"block", entry.trial ? OrderedJson(entry.trial->block) : OrderedJson()},
          {"trial", entry.trial ? OrderedJson(entry.trial->trial) : OrderedJson()},
          {"reason", textOrNull(entry.reason)},
          {"withdraws", textOrNull(entry.withdraws)}};
}

OrderedJson keyJson(const WrappedKey& key) {
  return {{"public_key", toHex(key.publicKey)},
          {"by_passphrase", toHex(key.byPassphrase)},
          {"by_recovery_key", toHex(key.byRecoveryKey)}};
}

OrderedJson valueJson(const VariableValue& value) {
  OrderedJson object{{"name", value.name},
                     {"of", nameOf(value.owner)},
                     {"type", nameOf(value.type)},
                     {"value", value.text},
                     {"written_at_ms", value.writtenAtMs}};
  if (value.key) {
    object["sealed"] = toHex(value.sealed);
    object["sealed_to"] = keyJson(*value.key);
  }
  return object;
}

VariableValue asVariableValue(const Json& object) {
  ObjectReader reader(object);
  VariableValue value{.name = reader.required("name", asVariableName),
                      .owner = reader.required("of", asNamed<VariableOwner>),
                      .type = reader.required("type", asNamed<VariableType>),
                      .text = reader.required("value", asText),
                      .writtenAtMs = reader.required("written_at_ms", asExactInteger),
                      .sealed = fromHex(reader.optional("sealed", asText).value_or("")),
                      .key = reader.optional("sealed_to", asWrappedKey)};
  value.isSealed = value.key.has_value();
  if (value.type != VariableType::Choice && !isPrivate(value.type) && !value.text.empty() &&
      !parseDecimal(value.text)) {
    throw Error("{} is not a number", inQuotes(value.text));
  }
  return value;
}

}  // namespace

Session sessionFromJson(const Json& object) {
  ObjectReader reader(object);
  const auto text = [&](std::string_view key) { return reader.optional(key, asText).value_or(""); };
  const auto asProtocol = [](const Json& value) { return readStoredProtocol(value); };
  Session session{
      .uuid = reader.required("session", asText),
      .participant = {text("participant_uuid"), reader.required("participant", asText),
                      reader.optional("demographics", asDemographics).value_or(Demographics())},
      .protocol = std::make_shared<const Protocol>(reader.required("protocol", asProtocol)),
      .source = parseNamed<Source>(reader.required("source", asText)),
      .label = text("label"),
      .date = text("date"),
      .orderedAt = Instant(Millis(reader.required("ordered_at_ms", asExactInteger))),
      .seed = static_cast<std::uint32_t>(reader.required("seed", asExactInteger)),
      .tryOut = reader.required("try_out", asBool),
      .station = text("station"),
      .examiner = text("examiner"),
      .ageYears = reader.optional("age_years", [](const Json& value) { return asNumber(value, 0, 200); }),
      .conditions = reader.required("conditions", asConditions),
      .version = reader.required("version", asText),
  };
  checkParticipantCode(session.participant.code);
  session.events = asEvents(reader.required("events", asList));
  for (const Json& note : reader.optional("notes", asList).value_or(Json::array())) {
    session.notes.push_back(within("a note", [&] { return asNote(note); }));
  }
  for (const Json& entry : reader.optional("invalidations", asList).value_or(Json::array())) {
    session.invalidations.push_back(within("an invalidation", [&] { return asInvalidation(entry); }));
  }
  for (const Json& entry : reader.optional("variables", asList).value_or(Json::array())) {
    session.variables.push_back(within("a variable", [&] { return asVariableValue(entry); }));
  }
  if (checksChain && reader.required("chain_head", asText) != toHex(chainHeadOf(session))) {
    throw Error("its events or its protocol were changed after the export: they do not match chain_head");
  }
  for (const Json& entry : reader.optional("corrections", asList).value_or(Json::array())) {
    session.corrections.push_back(within("a correction", [&] { return asCorrection(entry, session.uuid); }));
  }
  session.isDiscarded = reader.optional("discarded", asBool).value_or(false);
  useCorrectedEntry(session);
  return session;
}

OrderedJson toJson(const Session& session) {
  OrderedJson notes = OrderedJson::array();
  for (const Note& note : session.notes) {
    notes.push_back(
        {{"uuid", note.uuid},
         {"written_at", note.writtenAt},
         {"session_ms", note.sessionTime ? OrderedJson(note.sessionTime->count()) : OrderedJson()},
         {"text", note.text}});
    if (note.kind != NoteKind::Note) {
      notes.back()["kind"] = nameOf(note.kind);
    }
    if (!note.sealed.empty()) {
      notes.back()["sealed"] = toHex(note.sealed);
    }
    if (note.key) {
      notes.back()["sealed_to"] = keyJson(*note.key);
    }
  }
  OrderedJson invalidations = OrderedJson::array();
  for (const Invalidation& entry : session.invalidations) {
    invalidations.push_back(toJson(entry));
  }
  OrderedJson object{
      {"participant", session.participant.code},
      {"participant_uuid", textOrNull(session.participant.uuid)},
      {"demographics", toJson(session.participant.demographics)},
      {"session", session.uuid},
      {"label", textOrNull(session.label)},
      {"date", textOrNull(session.date)},
      {"ordered_at_ms", session.orderedAt.time_since_epoch().count()},
      {"source", nameOf(session.source)},
      {"try_out", session.tryOut},
      {"seed", session.seed},
      {"station", textOrNull(session.station)},
      {"examiner", textOrNull(session.examiner)},
      {"age_years", session.ageYears ? OrderedJson(*session.ageYears) : OrderedJson()},
      {"conditions", toJson(session.conditions)},
      {"version", session.version},
      {"protocol_hash", protocolHash(*session.protocol)},
      {"protocol", OrderedJson::parse(session.protocol->canonicalJson)},
      {"chain_head", toHex(chainHeadOf(session))},
      {"events", eventsToJson(session.recordedEvents())},
      {"notes", std::move(notes)},
      {"invalidations", std::move(invalidations)},
  };
  for (const VariableValue& value : session.variables) {
    if (!value.isSealed || value.key) {
      object["variables"].push_back(valueJson(value));
    }
  }
  if (session.isDiscarded) {
    object["discarded"] = true;
  }
  for (const Correction& correction : session.corrections) {
    object["corrections"].push_back(toJson(correction));
  }
  return object;
}

std::string conditionsJson(const Conditions& conditions) { return toJson(conditions).dump(); }

Conditions parseConditions(std::string_view json) { return asConditions(parseJson(json)); }

}  // namespace towerlab
