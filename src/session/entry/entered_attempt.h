#pragma once

#include "session/manager/play.h"

namespace towerlab {

/// One attempt on a wooden tower, as far as the examiner has entered it: move by move, or as totals.
class EnteredAttempt {
 public:
  struct Totals {
    std::optional<bool> solved;
    std::optional<int> moves;
    std::optional<int> violations;
  };

  EnteredAttempt(std::shared_ptr<const Protocol> protocol, TrialIndex index, int number)
      : protocol_(std::move(protocol)), index_(index), number_(number) {}

  TrialIndex index() const { return index_; }
  int number() const { return number_; }
  const Trial& trial() const { return protocol_->trial(index_); }

  /// Of one that is entered move by move. Empty until the goal or a limit is reached.
  std::optional<Outcome> ending() const;

  /// Takes over one event of a stored entry of this attempt.
  void restore(const Event& event);

  /// These two do nothing once the goal or a limit has been reached.
  void press(Peg peg);
  void breakRule();
  /// Takes back the last move, violation or put-back, or a piece that is only lifted.
  void undo();

  /// Where the moves entered have led.
  Play play() const;
  const std::vector<Event>& presses() const { return presses_; }
  bool isOver() const;
  /// In the record that counts.
  bool isBlank() const;
  /// In the record that does not count.
  bool hasOtherRecord() const { return isTally ? !presses_.empty() : hasTotals(); }

  /// Like `A-B, A-C, rule broken, first move 2.5 s`. Empty if it is blank.
  std::string text() const;

  /// From its onset to its end. Throws if the entry contradicts itself or the protocol.
  std::vector<Event> events() const;

  /// Which of the two records counts. The other is kept, in case the examiner changes back.
  bool isTally = false;
  Totals totals;
  std::optional<Millis> firstMove;
  std::optional<Millis> total;
  /// A clock ran up to the time limit. That ends it for as long as `total` says so too.
  bool ranOutOfTime = false;

 private:
  bool hasTotals() const { return totals.solved || totals.moves || totals.violations; }
  std::vector<Event> talliedEvents() const;
  Outcome checkedOutcome(const Play& play) const;

  std::shared_ptr<const Protocol> protocol_;
  TrialIndex index_;
  int number_;
  std::vector<Event> presses_;
};

}  // namespace towerlab
