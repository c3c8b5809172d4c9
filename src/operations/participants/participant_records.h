#pragma once

#include "store/access.h"
#include "store/participants/participants.h"

namespace towerlab {

/// Adds or changes them, and gives the record as stored.
ParticipantRecord saveParticipant(const DatabaseAccess& access, ParticipantRecord record);

/// A session that was stored behind the lock has no age, or the one that was typed. This gives it the one
/// from the birth date.
void refreshAges(const DatabaseAccess& access);

/// Null if the database or the code is not there.
std::optional<ParticipantRecord> loadParticipant(const DatabaseAccess& access, const std::string& code);

}  // namespace towerlab
