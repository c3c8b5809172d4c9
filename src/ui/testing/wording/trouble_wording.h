#pragma once

#include <QString>

#include "ui/testing/live_session.h"

namespace towerlab {

/// What the examiner is told when the database fails.
QString describeSaveTrouble(const SaveState& state);

/// The same, and whether markers were lost. Empty while all is well.
QString describeTrouble(const LiveSession& session);
QString troubleInBrief(const LiveSession& session);

}  // namespace towerlab
