#pragma once

#include "protocol/json_reading.h"
#include "protocol/text/translated_text.h"

namespace towerlab {

constexpr std::size_t maxTextBytes = 4000;

/// From a text, or an object with one for each language.
TranslatedText asTranslatedText(const Json& value);

}  // namespace towerlab
