#pragma once

#include <QCoreApplication>
#include <QFont>
#include <QStringList>

#include "errors/error.h"

namespace towerlab {

/// The examiner's text, in code that belongs to no class.
inline QString tr(const char* text) { return QCoreApplication::translate("towerlab", text); }

/// "1 move", "2 moves".
inline QString countOf(std::size_t count, std::string_view noun) {
  return QString::fromStdString(plural(count, noun));
}

/// A message from the core, as a sentence.
inline QString sentenceOf(const std::string& message) {
  const QString text = QString::fromStdString(message);
  // A file's name stays as it is.
  const bool isWord = std::ranges::all_of(text.section(' ', 0, 0), [](QChar character) {
    return character.isLetter() || character == '\'' || character == ',';
  });
  return (isWord ? text.left(1).toUpper() + text.mid(1) : text) + ".";
}

inline QStringList sentencesOf(const std::vector<std::string>& messages) {
  QStringList sentences;
  std::ranges::transform(messages, std::back_inserter(sentences), sentenceOf);
  return sentences;
}

/// Chinese would otherwise get whichever font has the characters, in their Japanese forms as likely as not.
inline QFont withOwnTypefaces(QFont font) {
  font.setFamilies({"Noto Sans", "Noto Sans CJK SC", font.family()});
  return font;
}

}  // namespace towerlab
