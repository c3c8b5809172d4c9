#pragma once

#include <QString>

#include <string>
#include <vector>

#include "protocol/protocol.h"

namespace towerlab {

/// English first.
std::vector<std::string> shippedLanguages();

/// The shipped ones, and then those that only the protocol has words in.
std::vector<std::string> languagesOf(const Protocol& protocol);

/// The computer's language if it is one of those, and else English.
std::string defaultLanguage(const Protocol& protocol);

/// Whether every block's own instructions can be had in the language.
bool hasInstructionsIn(const Protocol& protocol, const std::string& language);

/// Whether the protocol's rules can be told in the language, by towerlab or in the protocol's own words.
bool hasRulesIn(const Protocol& protocol, const std::string& language);

}  // namespace towerlab
