#pragma once

#include "tables/scored_session.h"
#include "ui/desk/shell/desk.h"

namespace towerlab {

// `onSaved` is called once the database has it.

void askForNote(QWidget* parent, Desk& desk, const Session& session, std::function<void()> onSaved);

/// It also takes a mark off again. `trial` is what it proposes; without one, the whole session.
void askToInvalidate(QWidget* parent, Desk& desk, const ScoredSession& scored,
                     std::optional<TrialIndex> trial, std::function<void()> onSaved);

}  // namespace towerlab
