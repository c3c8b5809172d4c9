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

QString caseless(const std::string& text) { return QString::fromStdString(composed(text)).toCaseFolded(); }

QString lookalikeKey(const std::string& code) {
  QString key;
  QString digits;
  const auto endNumber = [&] {
    while (digits.size() > 1 && digits.front() == '0') {
      digits.remove(0, 1);
    }
    if (!digits.isEmpty()) {
      key += QChar(static_cast<int>(digits.size())) + digits;
    }
    digits.clear();
  };
  for (const QChar character :
       QString::fromStdString(code).normalized(QString::NormalizationForm_KC).toCaseFolded()) {
    if (character.isDigit()) {
      digits += character;
    } else if (!character.isSpace()) {
      endNumber();
      key += character;
    }
  }
  endNumber();
  return key;
}

}  // namespace towerlab
