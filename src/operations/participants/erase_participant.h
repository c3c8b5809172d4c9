#pragma once

#include "store/access.h"

namespace towerlab {

struct Erased {
  std::size_t sessions = 0;
  std::vector<std::string> warnings;
};

/// From the database, its automatic backups and any rescue file. Only UUIDs remain, so that no merge brings
/// them back.
Erased eraseParticipant(const DatabaseAccess& access, const std::string& code);

}  // namespace towerlab
