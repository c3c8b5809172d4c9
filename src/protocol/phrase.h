#pragma once

#include "puzzle/names.h"

namespace towerlab {

/// Everything that towerlab itself says to a participant. A protocol may word any of it differently.
enum class Phrase {
  InstructionsTitle,
  RulesHanoi,
  RulesLondon,
  RulesMotor,
  HowToPress,
  HowToDrag,
  HowToUseKeys,
  Start,
  StartPractice,
  Continue,
  Restart,
  Goal,
  PromptDemo,
  PromptPractice,
  PromptMotor,
  Minimum,
  Moves,
  Time,
  TimeLeft,
  LargerOnSmaller,
  PegFull,
  CoveredPiece,
  TwoPieces,
  DemoFinished,
  Finished,
  TimeUp,
  Left,
  Solved,
  Unsolved,
  Result,
  GoOn,
  Again,
  AgainInFewer,
  PracticeOver,
  Paused,
  Thanks,
  End,
  HandOver,
  PegName,
  EmptyPegName,
  LiftedName,
};
constexpr auto namesOf(Phrase /*tag*/) {
  return nameList("instructions_title", "rules_hanoi", "rules_london", "rules_motor", "how_to_press",
                  "how_to_drag", "how_to_use_keys", "start", "start_practice", "continue", "restart", "goal",
                  "prompt_demo", "prompt_practice", "prompt_motor", "minimum", "moves", "time", "time_left",
                  "larger_on_smaller", "peg_full", "covered_piece", "two_pieces", "demo_finished", "finished",
                  "time_up", "left", "solved", "unsolved", "result", "go_on", "again", "again_in_fewer",
                  "practice_over", "paused", "thanks", "end", "hand_over", "peg_name", "empty_peg_name",
                  "lifted_name");
}

}  // namespace towerlab
