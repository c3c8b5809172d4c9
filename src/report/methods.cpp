#include "report/methods.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

#include "errors/error.h"
#include "protocol/design/arms.h"
#include "puzzle/goal_distance.h"
#include "session/hash.h"
#include "session/session.h"

namespace towerlab {
namespace {

using Texts = std::vector<std::string>;

std::string inWords(const Texts& items, std::string_view last = "and") {
  return items.size() < 2
             ? fmt::to_string(fmt::join(items, ""))
             : fmt::format("{} {} {}", fmt::join(items.begin(), items.end() - 1, ", "), last, items.back());
}

void addOnce(Texts& texts, const std::string& text) {
  if (!text.empty() && std::ranges::count(texts, text) == 0) {
    texts.push_back(text);
  }
}

std::string secondsText(Millis time) { return fmt::format("{} s", static_cast<double>(time.count()) / 1000); }

std::string boardText(const Trial& trial) {
  const Problem& problem = trial.problem;
  const std::string pieces = plural(problem.start.pieceCount(), problem.puzzle.pieceNoun());
  if (problem.puzzle.isHanoi()) {
    return fmt::format("{} on {} pegs", pieces, problem.start.pegCount());
  }
  Texts sizes;
  for (Peg peg = 0; peg < problem.start.pegCount(); ++peg) {
    sizes.push_back(std::to_string(problem.puzzle.capacities.at(peg)));
  }
  return fmt::format(
      "{}{} {} that held {}", pieces, trial.settings.symbols ? "" : " told apart by colour alone,",
      trial.settings.board == BoardStyle::Stockings ? "in stockings" : "on pegs", inWords(sizes));
}

std::string responseText(const Trial& trial) {
  const Settings& settings = trial.settings;
  const char* place = settings.goalPosition == GoalPosition::Above ? "above" : "beside";
  if (!settings.isOneTouch()) {
    return fmt::format(
        "participants moved the pieces to match a goal shown {} the board, in as few moves as they could",
        place);
  }
  Texts choices;
  std::ranges::transform(settings.choices.value(), std::back_inserter(choices),
                         [](int choice) { return std::to_string(choice); });
  return fmt::format("the goal was shown {} the start, nothing moved, and participants chose {} from {}",
                     place, trial.isControl() ? "the number of pieces in one picture" : "the fewest moves",
                     inWords(choices));
}

std::string fixationText(const Settings& settings) {
  if (!settings.fixation) {
    return {};
  }
  return fmt::format(
      "a fixation cross came first, for {}{}", secondsText(*settings.fixation),
      settings.fixationJitter > Millis(0)
          ? fmt::format(" to {} (drawn uniformly)", secondsText(*settings.fixation + settings.fixationJitter))
          : "");
}

std::string previewText(const Settings& settings) {
  if (!settings.hasPreview()) {
    return {};
  }
  const std::string length = settings.preview ? (settings.previewUntilReady ? " or for at most " : " for ") +
                                                    secondsText(*settings.preview)
                                              : "";
  return fmt::format(
      "the board was locked for planning{}{}{}, and times were measured from the end of this preview",
      settings.previewUntilReady ? " until the participant was ready" : "", length,
      settings.hideGoal ? ", after which the goal was hidden" : "");
}

std::string attemptsText(const Settings& settings) {
  const char* pass =
      settings.pass == PassRule::Optimal && !settings.isOneTouch() ? " to solve it in the fewest moves" : "";
  const std::string passes = settings.passesNeeded > 1
                                 ? fmt::format(", and had to succeed {} times{}", settings.passesNeeded,
                                               settings.passesConsecutive ? " in a row" : "")
                                 : "";
  const std::string several = settings.attempts == maxAttempts
                                  ? "as many attempts as they needed"
                                  : fmt::format("up to {} attempts", settings.attempts);
  return fmt::format("participants had {} at each problem{}{}",
                     settings.attempts == 1 ? "one attempt" : several, pass, passes);
}

std::string timeLimitText(const Settings& settings) {
  if (!settings.timeLimit) {
    return "a problem had no time limit of its own";
  }
  const char* ofSeveral =
      settings.timeLimitPer == TimeLimitPer::Problem ? " for all attempts together" : " for each attempt";
  return fmt::format("the time limit was {}{}", secondsText(*settings.timeLimit),
                     settings.attempts > 1 ? ofSeveral : "");
}

std::string moveLimitText(const Trial& trial) {
  const std::optional<int> limit = trial.settings.moveLimit;
  if (!limit) {
    return {};
  }
  return std::cmp_equal(*limit, leastMoves(trial.problem))
             ? "an attempt ended once the fewest moves were used up"
             : fmt::format("an attempt ended after {}", plural(*limit, "move"));
}

/// Clauses that hold for the trial.
Texts clausesOf(const Trial& trial) {
  const Settings& settings = trial.settings;
  Texts clauses{
      responseText(trial),
      fixationText(settings),
      previewText(settings),
      attemptsText(settings),
      timeLimitText(settings),
      moveLimitText(trial),
      settings.violationLimit
          ? fmt::format("an attempt ended after {}", plural(*settings.violationLimit, "rule violation"))
          : "",
      settings.penaltyMoves > 0 && !settings.isOneTouch()
          ? fmt::format("a rule violation counted as {}", plural(settings.penaltyMoves, "move"))
          : "",
      settings.keys ? fmt::format("responses were given with {}", plural(settings.keys->size(), "key")) : "",
      settings.showMinimum ? "the fewest moves were shown" : "",
      settings.showClock ? "a clock was shown" : "",
      settings.feedback == Feedback::Result ? "the result was shown after each problem" : "",
      settings.feedback == Feedback::None ? "no feedback was given" : ""};
  std::erase(clauses, "");
  return clauses;
}

std::string problemsText(const std::vector<const Trial*>& trials) {
  std::map<std::uint64_t, int> counts;
  Texts boards;
  for (const Trial* trial : trials) {
    ++counts[leastMoves(trial->problem)];
    addOnce(boards, boardText(*trial));
  }
  Texts lengths;
  for (const auto& [length, count] : counts) {
    lengths.push_back(fmt::format("{} of {}", count, plural(length, "move")));
  }
  return fmt::format("The protocol had {} ({} at the least), with {}.", plural(trials.size(), "test problem"),
                     inWords(lengths), inWords(boards, "or"));
}

std::string conditionsText(const std::vector<const Trial*>& trials) {
  std::map<std::string, int> counts;
  for (const Trial* trial : trials) {
    ++counts[trial->condition];
  }
  counts.erase("");
  Texts names;
  for (const auto& [name, count] : counts) {
    names.push_back(fmt::format("{} ({})", name, plural(count, "problem")));
  }
  return names.size() < 2 ? "" : fmt::format("The conditions were {}.", inWords(names));
}

/// A clause that holds for only some of the items says for how many.
template <class Item>
void addClauses(Texts& sentences, const std::vector<const Item*>& items, Texts (*clausesFor)(const Item&),
                std::string_view noun) {
  Texts order;
  std::map<std::string, std::size_t> counts;
  for (const Item* item : items) {
    for (const std::string& clause : clausesFor(*item)) {
      if (++counts[clause] == 1) {
        order.push_back(clause);
      }
    }
  }
  // What holds for all comes first, or it would seem to be about the part before it.
  Texts sorted;
  std::ranges::copy_if(order, std::back_inserter(sorted),
                       [&](const std::string& clause) { return counts[clause] == items.size(); });
  std::ranges::copy_if(order, std::back_inserter(sorted),
                       [&](const std::string& clause) { return counts[clause] != items.size(); });
  for (const std::string& clause : sorted) {
    std::string sentence =
        counts[clause] == items.size()
            ? clause + "."
            : fmt::format("in {} of the {}, {}.", counts[clause], plural(items.size(), noun), clause);
    sentence.front() = static_cast<char>(std::toupper(sentence.front()));
    sentences.push_back(sentence);
  }
}

Texts clausesOf(const Block& block) {
  const std::array orders{"the problems came in a fixed order",
                          "the order of a block's problems was shuffled for each session",
                          "the order of problems was shuffled within each level"};
  const std::string rest = block.rest ? "a rest of " + secondsText(*block.rest) : "a self-paced rest";
  Texts clauses{
      block.trials.size() > 1 ? orders.at(static_cast<std::size_t>(block.shuffle)) : "",
      block.timeLimit
          ? fmt::format("a block {} {}, and problems that were not finished by then were not scored",
                        block.run ? "lasted" : "ended after at most", secondsText(*block.timeLimit))
          : "",
      block.discontinueAfter ? fmt::format("a block was discontinued after {} in a row",
                                           plural(*block.discontinueAfter, "failure"))
                             : "",
      block.discontinueOnLevel ? "a block was discontinued once every problem of a level was failed" : "",
      block.stopAfterPasses
          ? fmt::format("a block ended once {}{} had been passed", plural(*block.stopAfterPasses, "problem"),
                        block.passesWithin ? fmt::format(" of the last {}", *block.passesWithin) : "")
          : "",
      block.hasRest()
          ? fmt::format(
                "{} followed {}", rest,
                block.restEvery ? fmt::format("every {}", plural(*block.restEvery, "problem")) : "a block")
          : ""};
  std::erase(clauses, "");
  return clauses;
}

std::string armsText(const Protocol& protocol) {
  Texts arms;
  for (const Arm& arm : protocol.arms) {
    Texts parts;
    addOnce(parts, arm.blocks.empty() ? "" : fmt::format("blocks {}", fmt::join(arm.blocks, ", ")));
    addOnce(parts, arm.forms.empty() ? "" : fmt::format("forms {}", fmt::join(arm.forms, ", ")));
    arms.push_back(parts.empty() ? arm.name : fmt::format("{} ({})", arm.name, fmt::join(parts, "; ")));
  }
  return arms.empty()
             ? ""
             : fmt::format("Each participant was assigned to one of {}, and kept it at later visits: {}.",
                           plural(arms.size(), "arm"), inWords(arms));
}

std::string runsText(const Protocol& protocol) {
  std::set<std::optional<int>> runs;
  std::ranges::transform(protocol.blocks, std::inserter(runs, runs.end()), &Block::run);
  runs.erase(std::nullopt);
  const Millis delay = protocol.settings.triggerDelay;
  return runs.empty() ? ""
                      : fmt::format(
                            "In the scanner there {} {}, whose blocks kept to a fixed schedule that began {} "
                            "its first trigger.",
                            runs.size() == 1 ? "was" : "were", plural(runs.size(), "run"),
                            delay > Millis(0) ? secondsText(delay) + " after" : "at");
}

}  // namespace

std::string methodsOf(const Protocol& protocol) {
  std::map<Role, std::vector<const Trial*>> trials;
  std::vector<const Block*> testBlocks;
  Texts towers;
  for (const Block& block : protocol.blocks) {
    testBlocks.insert(testBlocks.end(), block.role == Role::Test ? 1 : 0, &block);
    for (const Trial& trial : block.trials) {
      trials[block.role].push_back(&trial);
      addOnce(towers, trial.problem.puzzle.isHanoi() ? "Tower of Hanoi" : "Tower of London");
    }
  }
  const std::vector<const Trial*> scored = protocol.scoredTrials();
  const auto mention = [](std::size_t count, std::string_view noun) {
    return count == 0 ? "" : plural(count, noun);
  };
  Texts others{mention(trials[Role::Demo].size(), "demonstration"),
               mention(trials[Role::Practice].size(), "practice problem"),
               mention(trials[Role::Test].size() - scored.size(), "control problem")};
  others.emplace_back(trials[Role::Motor].empty() ? "" : "a motor baseline in which each move was cued");
  std::erase(others, "");
  Texts sentences{
      fmt::format(
          "Participants took a computerised {}{} task, given with towerlab {} (protocol {}, hash {:.12}).",
          protocol.isAllOneTouch() ? "one-touch " : "", inWords(towers), programVersion(), protocol.id,
          protocolHash(protocol)),
      scored.empty() ? "" : problemsText(scored),
      others.empty() ? "" : fmt::format("It also had {}.", inWords(others)),
      conditionsText(trials[Role::Test]),
      testBlocks.size() > 1 ? fmt::format("The problems were in {} blocks.", testBlocks.size()) : "",
      runsText(protocol)};
  addClauses<Trial>(sentences, trials[Role::Test], clausesOf, "problem");
  addClauses<Block>(sentences, testBlocks, clausesOf, "block");
  sentences.push_back(armsText(protocol));
  std::erase(sentences, "");
  return fmt::to_string(fmt::join(sentences, " "));
}

}  // namespace towerlab
