#pragma once

#include "protocol/text/phrase.h"

namespace towerlab {

/// towerlab's own words for the phrase, which are also the source text of its translations.
const char* english(Phrase phrase);

}  // namespace towerlab
