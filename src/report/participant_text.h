#pragma once

#include <QString>

#include <vector>

#include "session/participant.h"

namespace towerlab {

/// Each has a caption and a value.
using Facts = std::vector<std::pair<QString, QString>>;

/// What is known of a participant, other than their code, name and notes.
Facts factsAbout(const ParticipantRecord& participant);

/// The code, and the name if there is one.
QString nameOf(const ParticipantRecord& participant);

}  // namespace towerlab
