#pragma once

#include "scoring/analysis.h"

namespace towerlab {

/// The board just after one press.
struct Frame {
  Millis at{};
  /// The onset, or the press.
  Event event;
  Position position;
  std::optional<Peg> lifted;
  int movesMade = 0;
};

/// An attempt as an animation, put-backs and violations included.
struct Playback {
  /// The first is the onset.
  std::vector<Frame> frames;
  Millis duration{};
  /// If not, the presses follow each other at an even pace.
  bool hasRealPace = false;

  std::size_t frameAt(Millis time) const;
  /// The frame in which that move, from 1, ends; the onset for 0.
  std::size_t frameOfMove(int move) const;
  /// The move that the frame is part of, or leads up to.
  int moveOfFrame(std::size_t frame) const;
};

Playback playbackOf(const Session& session, const Attempt& attempt);

}  // namespace towerlab
