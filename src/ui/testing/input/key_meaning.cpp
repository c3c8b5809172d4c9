#include "ui/testing/input/key_meaning.h"

#include <map>

#include "platform/keyboard.h"

namespace towerlab {

std::optional<KeyMeaning> meaningOf(const QKeyEvent& event) {
  using enum KeyCommand;
  static const std::map<int, KeyCommand> plainKeys{{Qt::Key_Space, PassScreen},
                                                   {Qt::Key_Return, PassScreen},
                                                   {Qt::Key_Enter, PassScreen},
                                                   {Qt::Key_Backspace, Restart},
                                                   {Qt::Key_Escape, PauseOrResume}};
  static const std::map<int, KeyCommand> examinersKeys{
      {Qt::Key_P, PauseOrResume}, {Qt::Key_S, Skip},      {Qt::Key_R, Repeat},
      {Qt::Key_Q, Pause},         {Qt::Key_N, WriteNote}, {Qt::Key_M, MarkMoment},
      {Qt::Key_E, HandOver},      {Qt::Key_G, GiveUp},    {Qt::Key_A, ReadAloud}};
  if (event.isAutoRepeat()) {
    return std::nullopt;
  }
  const bool isExaminers = event.modifiers().testFlags(Qt::ControlModifier | Qt::ShiftModifier);
  const auto& keys = isExaminers ? examinersKeys : plainKeys;
  if (const auto found = keys.find(event.key()); found != keys.end()) {
    return KeyMeaning{found->second};
  }
  for (const auto& [letter, kind] : recordingKeys) {
    if (isExaminers && event.key() == letter) {
      return KeyMeaning{.command = Record, .recorded = kind};
    }
  }
  const bool isDigit = event.key() >= Qt::Key_1 && event.key() <= Qt::Key_9;
  const std::optional<int> digit =
      isDigit ? event.key() - Qt::Key_0 : digitAtScanCode(event.nativeScanCode());
  return digit && !isExaminers ? std::optional(KeyMeaning{PressPeg, *digit - 1}) : std::nullopt;
}

std::optional<Peg> pegNamedBy(const QKeyEvent& event) {
  if (const auto key = meaningOf(event); key && key->command == KeyCommand::PressPeg) {
    return key->peg;
  }
  return !event.isAutoRepeat() && (event.modifiers() & ~Qt::ShiftModifier) == 0
             ? findPeg(event.text().toStdString())
             : std::nullopt;
}

QString examinersKey(char letter) {
  return QKeySequence(QString("Ctrl+Shift+") + letter).toString(QKeySequence::NativeText);
}

}  // namespace towerlab
