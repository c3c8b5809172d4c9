#pragma once

#include "store/database.h"

namespace towerlab {

/// Runs `work` on the database's connection in one transaction: all of it happens, or none.
template <class Work>
void changeDatabase(const std::string& databasePath, const Work& work) {
  within(databasePath, [&] {
    DatabaseWriter database(databasePath);
    Transaction transaction(database.connection());
    work(database.connection());
    transaction.commit();
  });
}

}  // namespace towerlab
