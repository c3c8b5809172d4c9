#pragma once

#include "ui/desk/shell/desk.h"

namespace towerlab {

struct Session;

/// Asks for a file and the paper, and writes the session's report there. `norms` is a title, or empty for the
/// usual choice.
void askToSaveReport(QWidget* parent, Desk& desk, const Session& session,
                     const std::optional<std::string>& norms,
                     const std::function<void(const QString& message)>& onSaved);

}  // namespace towerlab
