#include "store/sessions/checked_session.h"

#include "session/correction_json.h"
#include "store/sessions/event_columns.h"
#include "store/sessions/session_reading.h"

namespace towerlab {

Digest chainHeadOf(Connection& connection, std::int64_t sessionRow) {
  const std::string bytes =
      connection.bytes("SELECT chain_head FROM sessions WHERE id = ?", sessionRow).value_or("");
  Digest head{};
  if (bytes.size() != head.size()) {
    throw Error("the session's record is missing or damaged");
  }
  std::ranges::copy(bytes, head.begin());
  return head;
}

void refuseAsDamaged(Connection& connection, std::int64_t row, const std::exception& cause) {
  if (const Error error = asError(cause); error.cause() == Cause::System) {
    throw Error(error);
  }
  throw Error(Cause::DamagedSession, "{} is damaged: {}", describeSession(connection, row), cause.what());
}

UncheckedSession::UncheckedSession(Connection& connection, std::int64_t row)
    : model_(connection.access().model) {
  try {
    session_ = loadSessionWithoutEvents(connection, row);
    session_.events = loadEvents(connection, row);
    storedHead_ = chainHeadOf(connection, row);
  } catch (const std::exception& error) {
    refuseAsDamaged(connection, row, error);
  }
}

CheckedSession UncheckedSession::checked() && {
  if (chainHeadOf(session_) != storedHead_) {
    throw Error("its events or its protocol were changed: they do not match its hash chain");
  }
  useCorrectedEntry(session_);
  Analysis analysis = analyse(session_, model_);
  return {std::move(session_), std::move(analysis)};
}

CheckedSession loadCheckedSession(Connection& connection, std::int64_t row) {
  UncheckedSession stored(connection, row);
  try {
    return std::move(stored).checked();
  } catch (const std::exception& error) {
    refuseAsDamaged(connection, row, error);
  }
}

Session loadSession(Connection& connection, std::int64_t row) {
  return loadCheckedSession(connection, row).session;
}

std::string describeSession(Connection& connection, std::int64_t row) {
  std::string name = fmt::format("the session in row {}", row);
  try {
    name = connection.bytes("SELECT 'session ' || uuid FROM sessions WHERE id = ?", row).value_or(name);
    const auto code = connection.bytes(
        "SELECT code FROM participants WHERE id = (SELECT participant_id FROM sessions WHERE id = ?)", row);
    if (code) {
      name += " of " + inQuotes(*code);
      const std::optional<int> visit = visitOf(connection, *code, row);
      name += visit ? fmt::format(" (visit {})", *visit) : " (not a visit)";
    }
    return name;
  } catch (const Error&) {
    return name;
  }
}

}  // namespace towerlab
