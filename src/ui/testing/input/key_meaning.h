#pragma once

#include <QKeyEvent>

#include <optional>

#include "puzzle/position.h"

namespace towerlab {

enum class KeyCommand {
  PressPeg,
  PassScreen,
  Restart,
  PauseOrResume,
  Skip,
  Repeat,
  AskToAbort,
  WriteNote,
  MarkMoment,
  HandOver
};

struct KeyMeaning {
  KeyCommand command = KeyCommand::PressPeg;
  Peg peg = 0;

  bool isParticipants() const {
    return command == KeyCommand::PressPeg || command == KeyCommand::PassScreen ||
           command == KeyCommand::Restart;
  }
};

/// Empty for a key that means nothing, and for the repeats of one that is held down.
std::optional<KeyMeaning> meaningOf(const QKeyEvent& event);

/// On the desk, a peg's letter will do as well as its number.
std::optional<Peg> pegNamedBy(const QKeyEvent& event);

}  // namespace towerlab
