#pragma once

#include <map>
#include <optional>
#include <string>

namespace towerlab {

/// A protocol's own text, by language code. Text given with no language stands under "".
struct TranslatedText {
  std::map<std::string, std::string> byLanguage;

  bool empty() const { return byLanguage.empty(); }
  /// In `language`, in the language that it is a variant of, or with no language given.
  std::optional<std::string> find(const std::string& language) const;
  /// The same; failing that in English, or in the first language that there is.
  std::string nearestTo(const std::string& language) const;
};

/// `pt` for `pt-BR`.
std::string baseLanguage(const std::string& language);

}  // namespace towerlab
