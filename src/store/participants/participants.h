#pragma once

#include <functional>
#include <vector>

#include "session/session.h"
#include "store/safekeeping/sealed_text.h"

namespace towerlab {

struct ListedParticipant : ParticipantRecord {
  /// Try-outs do not count.
  int sessions = 0;
};

std::vector<ListedParticipant> listParticipants(Connection& connection);
std::optional<ParticipantRecord> findParticipantRecord(Connection& connection, std::string_view code);

ParticipantRecord loadParticipantRecord(Connection& connection, std::int64_t participantRow);
/// Their own, and then those that other databases gave them.
std::vector<std::string> uuidsOf(Connection& connection, std::int64_t participantRow);

/// From five columns in the order of the table, beginning at `first`.
Demographics readDemographics(const Statement& row, int first);

// These belong inside a transaction.

/// Adds the participant if they have no UUID yet, and otherwise changes them and their sessions' ages. Throws
/// if the code is another's.
void writeParticipant(Connection& connection, ParticipantRecord& record);
void writeIdentity(Connection& connection, const std::string& uuid, const StoredText& identity);
/// Leaves alone whatever is known already.
void fillInDemographics(Connection& connection, std::int64_t participantRow,
                        const Demographics& demographics);

}  // namespace towerlab
