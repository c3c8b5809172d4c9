#pragma once

#include <functional>

#include "store/database.h"

namespace towerlab {

/// Runs `work` on the database's connection in one transaction: all of it happens, or none. The day's first
/// change is preceded by a backup. Returns warnings about that, and about a purge that was due.
std::vector<std::string> changeDatabase(const DatabaseAccess& access,
                                        const std::function<void(Connection&)>& work);

/// Finishes what a killed change left undone: a database that was sealed or erased from may still hold the
/// old text. Returns warnings, which say so if it cannot be done now.
std::vector<std::string> finishDuePurge(const DatabaseAccess& access);

/// For a change that must not create one.
void requireDatabase(const DatabaseAccess& access);

/// Runs `work` on one snapshot, and returns its result.
template <class Work>
auto readDatabase(const DatabaseAccess& access, const Work& work) {
  return within(access.path, [&] { return work(DatabaseReader(access).connection()); });
}

}  // namespace towerlab
