#pragma once

#include <QCoreApplication>

#include "operations/live_recording.h"

namespace towerlab {

/// What the examiner is told when the database fails.
inline QString describeSaveTrouble(const SaveState& state) {
  const QString cause = QString::fromStdString(state.trouble);
  if (state.rescuePath.empty()) {
    return QCoreApplication::translate("Saving",
                                       "The database cannot be written to (%1), nor can a spare file. Do not "
                                       "close towerlab until you have used Export on the summary.")
        .arg(cause);
  }
  return QCoreApplication::translate(
             "Saving", "The database cannot be written to (%1). The whole session is kept in %2")
      .arg(cause, QString::fromStdString(state.rescuePath));
}

}  // namespace towerlab
