#include "platform/unicode.h"

#include <QString>

#include <algorithm>

namespace towerlab {

std::string composed(std::string_view text) {
  if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) {
    return std::string(text);
  }
  return QString::fromUtf8(text.data(), std::ssize(text))
      .normalized(QString::NormalizationForm_C)
      .toStdString();
}

}  // namespace towerlab
