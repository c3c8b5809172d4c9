#include "ui/testing/wording.h"

namespace towerlab {

ScreenText Wording::screen(const SessionState& state) {
  if (state.phase == Phase::Ended) {
    return {tr("Thank you"), tr("That was the end of the test. Please hand over to the examiner."),
            tr("Examiner: continue")};
  }
  return state.screen == Screen::Instructions ? instructions(state) : afterTrial(state);
}

QString Wording::violation(Violation violation) {
  switch (violation) {
    case Violation::LargerOnSmaller:
      return tr("A larger disk cannot go on a smaller one.");
    case Violation::PegFull:
      return tr("That peg is full.");
    case Violation::CoveredPiece:
      return tr("Only the top piece can be moved.");
    case Violation::TwoPieces:
      return tr("Move only one piece at a time.");
  }
  return {};
}

QString Wording::goal() { return tr("Goal"); }

QString Wording::prompt(const SessionState& state) {
  const Role role = state.protocol->block(state.trial).role;
  if (role == Role::Demo) {
    return tr("Watch how it is done.");
  }
  if (state.settings().showMinimum) {
    return tr("Fewest moves possible: %1").arg(leastMoves(state.protocol->trial(state.trial).problem));
  }
  return role == Role::Practice ? tr("Practice: make the board below match the goal.") : QString();
}

ScreenText Wording::instructions(const SessionState& state) {
  const Block& block = state.protocol->block(state.trial);
  return {tr("Instructions"),
          block.instructions.empty() ? rules(block.trials.front().problem.puzzle)
                                     : QString::fromStdString(block.instructions),
          block.role == Role::Practice ? tr("Start the practice") : tr("Start")};
}

ScreenText Wording::afterTrial(const SessionState& state) {
  const Protocol& protocol = *state.protocol;
  const TrialIndex next = nextTrial(protocol, state.progress, state.trial).value_or(state.trial);
  QString body = tr("Go on when you are ready.");
  if (next == state.trial) {
    const bool tookTooMany = state.outcome == Outcome::Solved && !state.play.passed(state.settings());
    body = tookTooMany ? tr("It can be done in fewer moves. Try the same puzzle again.")
                       : tr("The same puzzle comes again. Go on when you are ready.");
  } else if (protocol.block(state.trial).role == Role::Practice && protocol.block(next).role == Role::Test) {
    body = tr("That was the practice. The test begins with the next puzzle.");
  }
  return {ending(state.outcome), body, tr("Continue")};
}

QString Wording::rules(const Puzzle& puzzle) {
  if (puzzle.isHanoi()) {
    return tr(
        "Move the disks until your board matches the goal shown above it. Use as few moves as you can.\n\n"
        "Press a peg to lift its top disk, then press another peg to put it down.\n\n"
        "Move one disk at a time, and never put a larger disk on a smaller one.");
  }
  return tr(
      "Move the balls until your board matches the goal shown above it. Use as few moves as you can.\n\n"
      "Press a peg to lift its top ball, then press another peg to put it down.\n\n"
      "Move one ball at a time. A peg holds only as many balls as fit on it.");
}

QString Wording::ending(std::optional<Outcome> outcome) {
  if (!outcome) {
    return tr("That is how it is done");
  }
  if (outcome == Outcome::Solved) {
    return tr("Puzzle finished");
  }
  return outcome == Outcome::TimeLimit ? tr("Time is up") : tr("Let’s leave this puzzle");
}

}  // namespace towerlab
