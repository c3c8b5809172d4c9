#include "ui/desk/start/accommodation_choices.h"

#include "ui/testing/wording/languages.h"

namespace towerlab {

AccommodationChoices AccommodationChoices::from(const Accommodations& given) {
  return {.hand = given.hand,
          .tremorGuardMs = given.tremorGuardMs > 0 ? std::optional(given.tremorGuardMs) : std::nullopt,
          .reducedMotion = given.reducedMotion ? std::optional(true) : std::nullopt};
}

Accommodations AccommodationChoices::over(const Conditions& latest, const std::string& stationLanguage,
                                          const Protocol& protocol) const {
  const std::string own = latest.language.value_or("");
  const std::vector<std::string> preferred{language.value_or(""), baseLanguage(language.value_or("")), own,
                                           baseLanguage(own), stationLanguage};
  const auto offered = std::ranges::find_first_of(preferred, languagesOf(protocol));
  const std::string anyHand = hand.value_or(latest.hand.value_or(""));
  return {.language = offered == preferred.end() ? defaultLanguage(protocol) : *offered,
          .hand = anyHand.empty() ? std::nullopt : std::optional(anyHand),
          .tremorGuardMs = tremorGuardMs.value_or(latest.tremorGuardMs.value_or(0)),
          .reducedMotion = reducedMotion.value_or(latest.reducedMotion.value_or(false))};
}

}  // namespace towerlab
