#include "protocol/design/keys.h"

#include <cctype>

#include "protocol/repeats.h"

namespace towerlab {

char parseKey(std::string_view text) {
  if (text.size() != 1 || text.front() <= ' ' || text.front() > '~') {
    throw Error("{} is not a key: give one letter, digit or punctuation mark", inQuotes(text));
  }
  return static_cast<char>(std::tolower(text.front()));
}

std::vector<char> keysOf(const Trial& trial, const std::vector<char>& mapped) {
  const Settings& settings = trial.settings;
  const std::size_t count =
      settings.isOneTouch() ? settings.choices.value().size() : trial.problem.start.pegCount();
  std::vector<char> keys = mapped.empty() ? settings.keys.value_or(std::vector<char>()) : mapped;
  const bool usesDigits = keys.empty();
  for (int index = 0; usesDigits && std::cmp_less(index, count); ++index) {
    const int digit = settings.isOneTouch() ? settings.choices.value()[index] : index + 1;
    keys.push_back(digit <= 9 ? static_cast<char>('0' + digit) : '\0');
  }
  keys.resize(count);
  return keys;
}

void checkKeys(const Trial& trial, std::optional<char> trigger, const std::vector<char>& mapped) {
  if (!trial.settings.allows(Method::Keys)) {
    return;
  }
  const std::vector<char> keys = keysOf(trial, mapped);
  if ((trial.settings.keys || !mapped.empty()) && (std::ranges::count(keys, '\0') > 0 || hasRepeats(keys))) {
    throw Error("it needs {} different keys, one for each {}", keys.size(),
                trial.settings.isOneTouch() ? "choice" : "peg");
  }
  if (trigger && std::ranges::count(keys, *trigger) > 0) {
    throw Error(
        "the key {} is both a response and the scanner's trigger; set other keys, or another trigger_key",
        *trigger);
  }
}

}  // namespace towerlab
