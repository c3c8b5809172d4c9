#include "protocol/text/translated_text_json.h"

#include <nlohmann/json.hpp>

namespace towerlab {
namespace {

void checkLanguage(const std::string& language) {
  const std::string base = baseLanguage(language);
  if (base.size() < 2 || base.size() > 3 ||
      base.find_first_not_of("abcdefghijklmnopqrstuvwxyz") != std::string::npos) {
    throw Error("not a language code, like de or pt-BR");
  }
}

void add(TranslatedText& text, const std::string& language, const Json& value) {
  std::string wording = asText(value);
  if (wording.size() > maxTextBytes) {
    throw Error("longer than the limit of {} bytes", maxTextBytes);
  }
  if (!wording.empty()) {
    text.byLanguage[language] = std::move(wording);
  }
}

}  // namespace

TranslatedText asTranslatedText(const Json& value) {
  TranslatedText text;
  if (!value.is_object()) {
    add(text, "", value);
    return text;
  }
  for (const auto& item : value.items()) {
    within(inQuotes(item.key()), [&] {
      checkLanguage(item.key());
      add(text, item.key(), item.value());
    });
  }
  return text;
}

}  // namespace towerlab
