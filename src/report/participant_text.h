#pragma once

#include <QString>

#include <optional>
#include <utility>
#include <vector>

#include "session/participant.h"

namespace towerlab {

/// Each has a caption and a value.
using Facts = std::vector<std::pair<QString, QString>>;

/// What is known of a participant, in a line, with their age on `today`, and their code if they have a name.
QString lineAbout(const ParticipantRecord& participant, const std::string& today);

/// The code, and the name if there is one.
QString nameOf(const ParticipantRecord& participant);

/// The name, or failing that the code.
QString titleOf(const ParticipantRecord& participant);

/// In years and months: from the two dates if both are known, and otherwise from `years`. Empty if that is
/// not known either.
QString ageText(const std::string& birthDate, const std::string& date, std::optional<double> years);

}  // namespace towerlab
