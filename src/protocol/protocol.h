#pragma once

#include <algorithm>
#include <chrono>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "protocol/design/appearance.h"
#include "protocol/design/variables.h"
#include "protocol/points.h"
#include "protocol/text/phrase.h"
#include "protocol/text/translated_text.h"
#include "puzzle/problem.h"

namespace towerlab {

using Millis = std::chrono::milliseconds;

/// The most pieces in a trial. The solver alone takes more.
constexpr int maxTrialPieces = 20;
constexpr int maxTrials = 10'000;
constexpr Millis longestTime = std::chrono::hours(24);
constexpr int maxAttempts = 1000;
constexpr int maxPenaltyMoves = 1000;

enum class Role { Test, Practice, Demo, Motor };
constexpr auto namesOf(Role /*tag*/) { return nameList("test", "practice", "demo", "motor"); }

enum class PassRule { Solved, Optimal };
constexpr auto namesOf(PassRule /*tag*/) { return nameList("solved", "optimal"); }

/// A way to move a piece.
enum class Method { Press, Drag, Keys };
constexpr auto namesOf(Method /*tag*/) { return nameList("press", "drag", "keys"); }

enum class Feedback { Neutral, None, Result };
constexpr auto namesOf(Feedback /*tag*/) { return nameList("neutral", "none", "result"); }

enum class Shuffle { None, All, WithinLevel };

/// What the participant does: moves the pieces, says how many moves it takes, or counts the pieces.
enum class Response { Move, Count, CountPieces };
constexpr auto namesOf(Response /*tag*/) { return nameList("move", "count", "count_pieces"); }

enum class TimeLimitPer { Attempt, Problem };
constexpr auto namesOf(TimeLimitPer /*tag*/) { return nameList("attempt", "problem"); }

/// How one trial is given and counted, once the protocol's, the block's and its own settings are merged.
/// settings/settings.cpp declares each member.
struct Settings {
  std::optional<Millis> timeLimit;
  std::optional<int> moveLimit;
  std::optional<int> violationLimit;
  std::optional<Millis> overtime;
  int penaltyMoves = 0;
  PassRule pass = PassRule::Solved;
  int attempts = 1;
  int passesNeeded = 1;
  bool passesConsecutive = false;
  bool putBackCounts = false;
  TimeLimitPer timeLimitPer = TimeLimitPer::Attempt;
  std::optional<PointsRule> points;

  Response response = Response::Move;
  /// A one-touch trial that is given none gets the default as its protocol is read.
  std::optional<std::vector<int>> choices;
  std::optional<Millis> preview;

  /// One for each peg or choice, from the left.
  std::optional<std::vector<char>> keys;

  std::vector<Method> inputs{Method::Press, Method::Drag, Method::Keys};
  bool previewUntilReady = false;
  bool hideGoal = false;
  bool countExtraTouches = false;
  bool allowRestart = false;

  bool showMinimum = false;
  bool showMoves = false;
  bool showClock = false;
  Feedback feedback = Feedback::Neutral;
  std::optional<Millis> fixation;
  Millis fixationJitter{};
  std::optional<Millis> autoAdvance;
  std::optional<std::vector<std::uint32_t>> colours;
  bool photodiode = false;
  bool symbols = true;
  BoardStyle board = BoardStyle::Pegs;
  GoalPosition goalPosition = GoalPosition::Above;

  bool isOneTouch() const { return response != Response::Move; }
  bool hasPreview() const { return preview || previewUntilReady; }
  Appearance appearance() const {
    return {board, colours.value_or(std::vector<std::uint32_t>()), symbols, goalPosition, isOneTouch()};
  }
  bool allows(Method method) const { return std::ranges::find(inputs, method) != inputs.end(); }
};

/// The efficiencies at which two tiers begin.
struct TierCuts {
  double fluent = 0.9;
  double developing = 0.7;
};

/// The settings that hold for a whole session.
struct SessionSettings {
  Millis pauseMinimum{2000};
  double pauseFactor = 2;
  TierCuts tierCuts;
  char triggerKey = '5';
  Millis triggerDelay{};
};

/// A trial's indices in its protocol, counted from 0.
struct TrialIndex {
  int block = 0;
  int trial = 0;
  auto operator<=>(const TrialIndex&) const = default;
};

struct Trial {
  std::string id;
  Problem problem;
  std::optional<int> level;
  std::string condition;
  Settings settings;
  /// For a motor trial, the test trial whose solution it cues. Without one, it cues a shortest solution.
  std::optional<TrialIndex> replays;

  bool isControl() const { return settings.response == Response::CountPieces; }
};

struct Block {
  std::string id;
  Role role = Role::Test;
  TranslatedText instructions;
  std::optional<int> discontinueAfter;
  bool discontinueOnLevel = false;
  Shuffle shuffle = Shuffle::None;
  /// A motor block presents no more trials than this, and no more moves in all.
  std::optional<int> maxTrials;
  std::optional<int> maxMoves;
  std::optional<Millis> timeLimit;
  /// It ends once so many trials are passed: in all, or among the last `passesWithin`.
  std::optional<int> stopAfterPasses;
  std::optional<int> passesWithin;
  /// There is a rest after it if either of the first two is set. With `restEvery`, there are rests within it
  /// too.
  std::optional<Millis> rest;
  bool restUntilReady = false;
  std::optional<int> restEvery;
  /// Neighbours with the same number share one run of the scanner, and its schedule.
  std::optional<int> run;
  std::vector<Trial> trials;

  bool hasRest() const { return rest || restUntilReady; }
};

/// What makes the scores of the same problems mean something else.
struct TaskKind {
  bool hasPreview = false;
  bool hasAnswers = false;

  auto operator<=>(const TaskKind&) const = default;
};

/// An order of blocks, and of forms over a person's visits.
struct Arm {
  std::string name;
  /// Their ids. They take the places that they have among them in the protocol's list.
  std::vector<std::string> blocks;
  std::vector<std::string> forms;
};

struct Protocol {
  std::string id;
  std::string title;
  std::string description;
  /// Where it comes from, and how it departs from that.
  std::string source;
  std::string family;
  std::string form;
  /// Its author raises it with each change that keeps the id.
  int revision = 1;
  SessionSettings settings;
  std::map<Phrase, TranslatedText> wording;
  std::vector<Block> blocks;
  /// With each Latin square spelled out.
  std::vector<Arm> arms;
  std::vector<Variable> variables;
  /// The marker of an onset, by the trial's condition.
  std::map<std::string, int> conditionMarkers;
  /// The JSON that all of the above was read from, with sorted keys and no spaces. This is what a session
  /// stores and hashes.
  std::string canonicalJson;

  const Block& block(TrialIndex index) const { return blocks.at(index.block); }
  const Trial& trial(TrialIndex index) const { return block(index).trials.at(index.trial); }
  /// Without the control trials.
  std::vector<const Trial*> scoredTrials() const {
    std::vector<const Trial*> trials;
    for (const Block& each : blocks) {
      for (const Trial& one : each.trials) {
        if (each.role == Role::Test && !one.isControl()) {
          trials.push_back(&one);
        }
      }
    }
    return trials;
  }
  /// Whether the trial is one of those.
  bool isScored(TrialIndex index) const {
    return block(index).role == Role::Test && !trial(index).isControl();
  }
  template <class Test>
  bool hasTestTrialThat(Test test) const {
    return std::ranges::any_of(blocks, [&](const Block& each) {
      return each.role == Role::Test && std::ranges::any_of(each.trials, [&](const Trial& one) {
               return std::invoke(test, one.settings);
             });
    });
  }
  bool hasOneTouch() const { return hasTestTrialThat(&Settings::isOneTouch); }
  /// No piece is moved in any test trial.
  bool isAllOneTouch() const {
    return hasOneTouch() && !hasTestTrialThat(std::not_fn(&Settings::isOneTouch));
  }
  TaskKind task() const { return {hasTestTrialThat(&Settings::hasPreview), hasOneTouch()}; }
  bool hasRuns() const {
    return std::ranges::any_of(blocks, [](const Block& each) { return each.run.has_value(); });
  }
  /// Whether any test trial may be presented more than once.
  bool allowsRetries() const {
    return std::ranges::any_of(scoredTrials(), [](const Trial* each) { return each->settings.attempts > 1; });
  }
  bool has(TrialIndex index) const {
    return index.block >= 0 && index.block < std::ssize(blocks) && index.trial >= 0 &&
           index.trial < std::ssize(block(index).trials);
  }
};

}  // namespace towerlab
