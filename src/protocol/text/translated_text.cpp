#include "protocol/text/translated_text.h"

namespace towerlab {

std::optional<std::string> TranslatedText::find(const std::string& language) const {
  for (const std::string& code : {language, baseLanguage(language), std::string()}) {
    if (const auto found = byLanguage.find(code); found != byLanguage.end()) {
      return found->second;
    }
  }
  return std::nullopt;
}

std::string TranslatedText::nearestTo(const std::string& language) const {
  return find(language).value_or(find("en").value_or(empty() ? "" : byLanguage.begin()->second));
}

std::string baseLanguage(const std::string& language) { return language.substr(0, language.find('-')); }

}  // namespace towerlab
