#include "exchange/exports/safe_labels.h"

#include <QByteArray>

#include "session/hash.h"

namespace towerlab {

const std::string& SafeLabels::of(const std::string& code, Hash hash) {
  constexpr std::size_t longestKept = 40;
  const auto [entry, isNew] = labels_.try_emplace(code, code);
  std::string& label = entry->second;
  if (isNew) {
    std::erase_if(label, [this](unsigned char character) {
      return character >= 0x80 || (std::isalnum(character) == 0 &&
                                   otherCharacters_.find(static_cast<char>(character)) == std::string::npos);
    });
    // A leading minus would make a formula.
    label = label.substr(std::min(label.find_first_not_of('-'), label.size()), longestKept);
    const auto claim = [this](const std::string& wanted) {
      return taken_.insert(QByteArray::fromStdString(wanted).toLower().toStdString()).second;
    };
    for (bool fits = (label == code && hash != Hash::Always) || (hash == Hash::OnlyIfTaken && !label.empty());
         !fits || !claim(label); fits = true) {
      label += fmt::format("x{:.8}", toHex(digestOf(code)));
    }
  }
  return label;
}

}  // namespace towerlab
