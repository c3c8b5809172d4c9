#include "session/deidentify.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

#include "crypto/sealing.h"
#include "crypto/uuid.h"
#include "protocol/json_reading.h"
#include "protocol/protocol_json.h"
#include "protocol/shipped.h"
#include "session/hash.h"

namespace towerlab {

namespace {

bool anyShipped(const std::string& value, std::string Protocol::* member) {
  static const std::vector<Protocol> shipped = [] {
    std::vector<Protocol> all;
    std::ranges::transform(shippedProtocols(), std::back_inserter(all),
                           [](const ShippedProtocol& each) { return readUncheckedProtocol(each.json); });
    return all;
  }();
  return std::ranges::count(shipped, value, member) > 0;
}

bool isOrWasShipped(const Protocol& protocol) {
  // Revision 1 of hanoi-a, -b and -c, which stored sessions have.
  constexpr auto earlierHashes = nameList("5fe0b4f3096557c7f63200af3c1db2488d96d12c451ffbe1956e88f73fe3be84",
                                          "fe4a2331df9112b147e59dd601da0fbd1df9f28a8781c07f1e8d80fb0fdfba79",
                                          "e0c907f02909bf4263d590eafc497fbec78c3b7a6638507d106b53ab935d865c");
  return anyShipped(protocol.canonicalJson, &Protocol::canonicalJson) ||
         std::ranges::count(earlierHashes, protocolHash(protocol)) > 0;
}

}  // namespace

std::size_t removeFreeText(Session& session) {
  std::size_t removed = std::exchange(session.notes, {}).size();
  for (Invalidation& entry : session.invalidations) {
    removed += !std::exchange(entry.reason, "").empty() || std::exchange(entry.isSealed, false) ? 1 : 0;
  }
  for (Correction& correction : session.corrections) {
    removed += correction.isSealed || !correction.reason.empty() ? 1 : 0;
    correction.reason.clear();
    correction.changes.clear();
    correction.isSealed = false;
  }
  return removed;
}

std::string Deidentifier::pseudonym(std::string_view kind, std::string_view name) const {
  return fmt::format("{}{:.12}", kind, toHex(keyedDigest(key_, fmt::format("{}{}", kind, name))));
}

Protocol Deidentifier::renamed(const Protocol& protocol) const {
  const auto rename = [this](Json& object, const char* key, std::string_view kind) {
    if (const auto name = object.find(key); name != object.end() && !name->is_null()) {
      *name = pseudonym(kind, name->is_string() ? name->get<std::string>() : name->dump());
    }
  };
  Json document = Json::parse(protocol.canonicalJson);
  for (const char* key : {"$schema", "title", "description", "source", "wording"}) {
    document.erase(key);
  }
  rename(document, "id", "protocol-");
  document["family"] = anyShipped(protocol.family, &Protocol::family)
                           ? protocol.family
                           : pseudonym("protocol-", protocol.family);
  if (protocol.form.size() > 1) {
    rename(document, "form", "form-");
  }
  Json none = Json::array();
  const auto listOf = [&none](Json& object, const char* key) -> Json& {
    return object.contains(key) ? object[key] : none;
  };
  for (Json& arm : listOf(document, "arms")) {
    for (Json& id : listOf(arm, "blocks")) {
      id = pseudonym("block-", asText(id));
    }
    for (Json& form : listOf(arm, "forms")) {
      form = asLabel(form).size() > 1 ? Json(pseudonym("form-", asLabel(form))) : form;
    }
  }
  for (Json& variable : listOf(document, "variables")) {
    variable.erase("label");
  }
  for (Json& marker : listOf(document, "condition_markers")) {
    rename(marker, "condition", "condition-");
  }
  for (Json& block : document["blocks"]) {
    block.erase("instructions");
    rename(block, "id", "block-");
    rename(block, "condition", "condition-");
    for (Json& trial : listOf(block, "trials")) {
      rename(trial, "id", "trial-");
      rename(trial, "condition", "condition-");
    }
  }
  return readStoredProtocol(document);
}

std::shared_ptr<const Protocol> Deidentifier::pseudonymised(
    const std::shared_ptr<const Protocol>& protocol) const {
  const std::scoped_lock lock(mutex_);
  return protocols_.get(protocol->canonicalJson,
                        [&] { return isOrWasShipped(*protocol) ? *protocol : renamed(*protocol); });
}

void Deidentifier::apply(Session& session, std::optional<int> day, std::optional<int> visit) const {
  const auto pseudonymise = [this](std::string& uuid) {
    uuid = uuid.empty() ? "" : uuidFromContent(keyedDigest(key_, uuid));
  };
  session.protocol = pseudonymised(session.protocol);
  for (Event& event : session.events) {
    // That there was a stamp says how the press was timed; its value says when the computer was started.
    if (event.raw.stamp) {
      event.raw.stamp = event.sessionTime.value_or(Millis(0)).count();
    }
  }
  std::erase_if(session.variables, [](const VariableValue& value) { return isPrivate(value.type); });
  for (VariableValue& value : session.variables) {
    value.writtenAtMs = 0;
  }
  removeFreeText(session);
  session.corrections.clear();
  session.eventsBeforeCorrection.clear();
  session.participant.code =
      fmt::format("p{:.14}", toHex(keyedDigest(key_, "code " + session.participant.uuid)));
  for (std::string* uuid : {&session.uuid, &session.participant.uuid, &session.station}) {
    pseudonymise(*uuid);
  }
  for (Invalidation& entry : session.invalidations) {
    pseudonymise(entry.uuid);
    pseudonymise(entry.withdraws);
    entry.writtenAt = "withheld";
  }
  session.seed = 0;
  session.label = session.examiner = session.date = "";
  session.orderedAt = Instant(std::chrono::days(day.value_or(0)) + Millis(visit.value_or(0)));
  session.ageYears = session.ageYears > oldestAgeShared ? oldestAgeShared : session.ageYears;
}

}  // namespace towerlab
