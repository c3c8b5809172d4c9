#pragma once

#include "session/session.h"
#include "ui/desk/start/session_choices.h"

namespace towerlab {

/// What the examiner has set for the person in front of them. The rest follows from that person's last
/// session.
struct AccommodationChoices {
  std::optional<std::string> language;
  /// An empty text is the choice not to record it.
  std::optional<std::string> hand;
  std::optional<int> tremorGuardMs;
  std::optional<bool> reducedMotion;

  /// From the command line, but for the language, which is the station's and not one person's.
  static AccommodationChoices from(const Accommodations& given);

  /// The language is the first of the examiner's, the person's and the station's that the protocol can be
  /// given in.
  Accommodations over(const Conditions& latest, const std::string& stationLanguage,
                      const Protocol& protocol) const;
};

}  // namespace towerlab
