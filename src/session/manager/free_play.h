#pragma once

#include "protocol/protocol.h"
#include "puzzle/explanation.h"

namespace towerlab {

/// A tower played for its own sake, with help. It is no session, and nothing of it is stored.
class FreePlay {
 public:
  static constexpr int fewestDisks = 3;
  static constexpr int mostDisks = 10;

  explicit FreePlay(int disks) : problem_(Problem::tower({}, disks, 3)), positions_{problem_.start} {}

  const Problem& problem() const { return problem_; }
  const Position& position() const { return positions_.back(); }
  bool isSolved() const { return position() == problem_.goal; }
  /// A move that was undone does not count.
  int moves() const { return static_cast<int>(positions_.size()) - 1; }
  std::uint64_t minimum() const { return leastMoves(problem_); }
  std::uint64_t remaining() const { return leastMoves(rest()); }
  /// The clock runs from the first move to the goal.
  Millis elapsed(Millis now) const { return startedAt_ ? endedAt_.value_or(now) - *startedAt_ : Millis(0); }

  /// False, with nothing changed, if it is against the rules or the tower is solved.
  bool make(Move move, Millis now);
  void undo();

  /// The next move of a shortest way from here, with every aim that it serves. The tower must be unsolved.
  ExplainedMove next() const;
  /// The same, counted as a hint once for each position.
  ExplainedMove hint();
  /// Makes that move for the player.
  void show(Millis now);

  struct Help {
    int undos = 0;
    int hints = 0;
    int shownMoves = 0;
  };
  const Help& help() const { return help_; }
  /// Empty until it is solved, and if any move was made for the player.
  std::optional<double> efficiency() const;

 private:
  Problem rest() const { return {problem_.puzzle, position(), problem_.goal}; }

  Problem problem_;
  std::vector<Position> positions_;
  std::optional<Position> hintedAt_;
  std::optional<Millis> startedAt_;
  std::optional<Millis> endedAt_;
  Help help_;
};

}  // namespace towerlab
