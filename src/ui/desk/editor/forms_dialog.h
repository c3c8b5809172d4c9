#pragma once

#include "protocol/draft.h"
#include "ui/desk/shell/dialogs.h"

namespace towerlab {

using OnFormsSaved = std::function<void(const std::string& path, const ProtocolDraft& formA)>;

/// Asks how many parallel forms to write, under names made from `path`, and writes them.
/// Throws if the protocol can have no other form.
void askForForms(QWidget* parent, const std::string& path, const ProtocolDraft& draft,
                 const OnFormsSaved& onSaved);

}  // namespace towerlab
