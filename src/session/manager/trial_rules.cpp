#include "session/manager/trial_rules.h"

namespace towerlab {
namespace {

TrialRule countedRule(int count, Phrase one, Phrase several) { return {count == 1 ? one : several, count}; }

void addAttemptRules(std::vector<TrialRule>& rules, const Settings& settings) {
  if (settings.pass == PassRule::Optimal) {
    rules.push_back({Phrase::PassOptimal});
  }
  if (settings.attempts == maxAttempts) {
    rules.push_back({Phrase::UntilPassed});
  } else if (settings.attempts > 1) {
    rules.push_back({Phrase::Attempts, settings.attempts});
  }
  if (settings.passesNeeded > 1) {
    rules.push_back({Phrase::PassesNeeded, settings.passesNeeded});
  }
  if (settings.allowRestart && settings.attempts > settings.passesNeeded) {
    rules.push_back({Phrase::RestartUsesAttempt});
  }
}

void addMoveRules(std::vector<TrialRule>& rules, const Trial& trial) {
  const Settings& settings = trial.settings;
  if (settings.moveLimit) {
    // As a number, it would give away a minimum that the protocol may not show.
    rules.push_back(std::cmp_equal(*settings.moveLimit, leastMoves(trial.problem))
                        ? TrialRule{Phrase::MoveLimitMinimum}
                        : TrialRule{Phrase::MoveLimit, *settings.moveLimit});
  }
  if (settings.violationLimit) {
    rules.push_back(countedRule(*settings.violationLimit, Phrase::ViolationLimitOne, Phrase::ViolationLimit));
  }
  if (settings.penaltyMoves > 0) {
    rules.push_back(countedRule(settings.penaltyMoves, Phrase::PenaltyMove, Phrase::PenaltyMoves));
  }
  if (settings.putBackCounts) {
    rules.push_back({Phrase::PutBackCounts});
  }
  if (settings.countExtraTouches) {
    rules.push_back({Phrase::OneFinger});
  }
}

void addPointRules(std::vector<TrialRule>& rules, const Settings& settings) {
  if (!settings.points) {
    return;
  }
  if (!settings.points->byAttempt.empty() && settings.attempts > 1) {
    rules.push_back({Phrase::PointsByAttempt});
  }
  if (!settings.points->byExcessMoves.empty() && settings.pass == PassRule::Solved) {
    rules.push_back({Phrase::PointsByMoves});
  }
  if (!settings.points->timeBonuses.empty()) {
    rules.push_back({Phrase::PointsByTime});
  }
}

}  // namespace

std::vector<Phrase> taskOf(const Protocol& protocol, TrialIndex index) {
  if (protocol.block(index).role == Role::Motor) {
    return {Phrase::RulesMotor};
  }
  const Trial& trial = protocol.trial(index);
  const Phrase withoutPressing =
      trial.settings.allows(Method::Drag) ? Phrase::HowToDrag : Phrase::HowToUseKeys;
  return {trial.problem.puzzle.isHanoi() ? Phrase::RulesHanoi : Phrase::RulesLondon,
          trial.settings.allows(Method::Press) ? Phrase::HowToPress : withoutPressing};
}

std::vector<TrialRule> rulesOf(const Protocol& protocol, TrialIndex index) {
  const Role role = protocol.block(index).role;
  if (role == Role::Demo) {
    return {};
  }
  const Settings& settings = protocol.trial(index).settings;
  std::vector<TrialRule> rules;
  if (settings.fixation) {
    rules.push_back({Phrase::LookAtCross});
  }
  if (role != Role::Motor) {
    addAttemptRules(rules, settings);
  }
  if (settings.timeLimit) {
    rules.push_back({settings.attempts > 1 ? Phrase::TimeLimitPerAttempt : Phrase::TimeLimit,
                     settings.timeLimit->count()});
  }
  if (role != Role::Motor) {
    addMoveRules(rules, protocol.trial(index));
    addPointRules(rules, settings);
  }
  std::erase_if(rules, [&](const TrialRule& rule) { return isWithheld(protocol, rule.phrase); });
  return rules;
}

bool needsInstructions(const Protocol& protocol, int blockBefore, int block) {
  const std::vector<Phrase> task = taskOf(protocol, {block, 0});
  const std::vector<TrialRule> rules = rulesOf(protocol, {block, 0});
  const bool isDemo = protocol.blocks.at(block).role == Role::Demo;
  for (const int either : {blockBefore, block}) {
    for (TrialIndex index{either, 0}; protocol.has(index); ++index.trial) {
      if (taskOf(protocol, index) != task || (!isDemo && rulesOf(protocol, index) != rules)) {
        return true;
      }
    }
  }
  return false;
}

bool isWithheld(const Protocol& protocol, Phrase phrase) {
  const auto own = protocol.wording.find(phrase);
  return own != protocol.wording.end() && own->second.find("") == " ";
}

}  // namespace towerlab
