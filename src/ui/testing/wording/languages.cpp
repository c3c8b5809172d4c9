#include "ui/testing/wording/languages.h"

#include <QDir>
#include <QLocale>

#include <algorithm>

#include "session/manager/trial_rules.h"

namespace towerlab {

std::vector<std::string> shippedLanguages() {
  std::vector<std::string> languages{"en"};
  for (const QFileInfo& file : QDir(":/translations").entryInfoList(QDir::Files)) {
    languages.push_back(file.baseName().toStdString());
  }
  return languages;
}

std::vector<std::string> languagesOf(const Protocol& protocol) {
  std::vector<std::string> languages = shippedLanguages();
  const auto addThoseOf = [&](const TranslatedText& text) {
    for (const auto& [language, words] : text.byLanguage) {
      if (!language.empty() && std::ranges::find(languages, language) == languages.end()) {
        languages.push_back(language);
      }
    }
  };
  for (const Block& block : protocol.blocks) {
    addThoseOf(block.instructions);
  }
  for (const auto& [phrase, text] : protocol.wording) {
    addThoseOf(text);
  }
  return languages;
}

std::string defaultLanguage(const Protocol& protocol) {
  const std::vector<std::string> offered = languagesOf(protocol);
  const std::string own = QLocale().name().replace('_', '-').toStdString();
  for (const std::string& language : {own, baseLanguage(own)}) {
    if (std::ranges::find(offered, language) != offered.end() && hasInstructionsIn(protocol, language)) {
      return language;
    }
  }
  return "en";
}

bool hasInstructionsIn(const Protocol& protocol, const std::string& language) {
  return std::ranges::all_of(protocol.blocks, [&](const Block& block) {
    return block.instructions.empty() || block.instructions.find(language);
  });
}

bool hasRulesIn(const Protocol& protocol, const std::string& language) {
  if (std::ranges::count(shippedLanguages(), baseLanguage(language)) > 0) {
    return true;
  }
  const auto isWorded = [&](const TrialRule& rule) {
    const auto own = protocol.wording.find(rule.phrase);
    return own != protocol.wording.end() && own->second.find(language);
  };
  for (TrialIndex index; protocol.has(index); index = {index.block + 1, 0}) {
    for (; protocol.has(index); ++index.trial) {
      if (!std::ranges::all_of(rulesOf(protocol, index), isWorded)) {
        return false;
      }
    }
  }
  return true;
}

}  // namespace towerlab
