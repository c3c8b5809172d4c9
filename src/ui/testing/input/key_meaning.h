#pragma once

#include <QKeyEvent>

#include <array>
#include <optional>

#include "puzzle/position.h"
#include "session/event.h"

namespace towerlab {

enum class KeyCommand {
  PressPeg,
  PassScreen,
  Restart,
  PauseOrResume,
  Skip,
  Repeat,
  Pause,
  WriteNote,
  MarkMoment,
  HandOver,
  GiveUp,
  ReadAloud,
  Record
};

struct KeyMeaning {
  KeyCommand command = KeyCommand::PressPeg;
  Peg peg = 0;
  /// For Record.
  EventKind recorded = EventKind::PromptSilence;

  bool isParticipants() const {
    return command == KeyCommand::PressPeg || command == KeyCommand::PassScreen ||
           command == KeyCommand::Restart;
  }
};

/// With Ctrl and Shift, each letter records a prompt or an observation.
constexpr std::array<std::pair<char, EventKind>, 8> recordingKeys{{{'L', EventKind::PromptSilence},
                                                                   {'V', EventKind::PromptViolation},
                                                                   {'W', EventKind::PromptGiveUp},
                                                                   {'I', EventKind::ImpulsiveStart},
                                                                   {'T', EventKind::TalksAloud},
                                                                   {'O', EventKind::Tremor},
                                                                   {'F', EventKind::Fatigue},
                                                                   {'D', EventKind::Distracted}}};

/// Like Ctrl+Shift+P, as this system writes it.
QString examinersKey(char letter);

/// Empty for a key that means nothing, and for the repeats of one that is held down.
std::optional<KeyMeaning> meaningOf(const QKeyEvent& event);

/// On the desk, a peg's letter will do as well as its number.
std::optional<Peg> pegNamedBy(const QKeyEvent& event);

}  // namespace towerlab
