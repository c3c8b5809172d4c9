#include "ui/testing/wording/briefing.h"

namespace towerlab {

Briefing::Briefing(std::shared_ptr<const Protocol> protocol)
    : protocol_(std::move(protocol)), blocks_(protocol_->blocks.size()) {
  std::set<Phrase> told;
  for (int block = 0; block < std::ssize(blocks_); ++block) {
    for (TrialIndex index{block, 0}; protocol_->has(index); ++index.trial) {
      for (const TrialRule& rule : rulesOf(*protocol_, index)) {
        told.insert(rule.phrase);
      }
    }
    blocks_[block].toldSoFar = told;
    std::vector<TrialRule>& shared = blocks_[block].shared;
    for (TrialIndex index{block, 0}; protocol_->has(index); ++index.trial) {
      const std::vector<TrialRule> own = allOf(index);
      if (index.trial == 0) {
        shared = own;
      }
      std::erase_if(shared, [&](const TrialRule& rule) { return std::ranges::count(own, rule) == 0; });
    }
  }
}

std::vector<TrialRule> Briefing::forTrial(TrialIndex index) const {
  std::vector<TrialRule> rules = allOf(index);
  std::erase_if(rules,
                [&](const TrialRule& rule) { return std::ranges::count(forBlock(index.block), rule) > 0; });
  return rules;
}

bool Briefing::runsByItself(int block) const {
  return std::ranges::any_of(protocol_->blocks.at(block).trials,
                             [](const Trial& trial) { return trial.settings.autoAdvance.has_value(); });
}

std::vector<TrialRule> Briefing::forSomeTrials(int block) const {
  std::vector<TrialRule> rules;
  for (TrialIndex index{block, 0}; protocol_->has(index); ++index.trial) {
    for (const TrialRule& rule : rulesOf(*protocol_, index)) {
      const auto known = std::ranges::find(rules, rule.phrase, &TrialRule::phrase);
      if (known == rules.end()) {
        rules.push_back(rule);
      } else if (*known != rule) {
        known->upTo = std::max(known->upTo.value_or(known->amount), rule.amount);
        known->amount = std::min(known->amount, rule.amount);
      }
    }
  }
  std::erase_if(rules, [&](const TrialRule& rule) { return std::ranges::count(forBlock(block), rule) > 0; });
  return rules;
}

std::vector<Phrase> Briefing::task(TrialIndex index) const {
  std::vector<Phrase> phrases = taskOf(*protocol_, index);
  if (!runsByItself(index.block)) {
    return phrases;
  }
  for (TrialIndex other{index.block, 0}; protocol_->has(other); ++other.trial) {
    for (const Phrase phrase : taskOf(*protocol_, other)) {
      if (std::ranges::count(phrases, phrase) == 0) {
        phrases.push_back(phrase);
      }
    }
  }
  return phrases;
}

std::vector<TrialRule> Briefing::allOf(TrialIndex index) const {
  using enum Phrase;
  std::vector<TrialRule> rules = rulesOf(*protocol_, index);
  if (const Role role = protocol_->block(index).role; role == Role::Demo || role == Role::Motor) {
    return rules;
  }
  const std::set<Phrase>& told = blocks_.at(index.block).toldSoFar;
  const auto lift = [&](bool isLifted, Phrase lifting, std::initializer_list<Phrase> limits) {
    if (isLifted && !isWithheld(*protocol_, lifting) &&
        std::ranges::any_of(limits, [&](Phrase limit) { return told.contains(limit); })) {
      rules.push_back({lifting});
    }
  };
  const Settings& settings = protocol_->trial(index).settings;
  lift(settings.attempts == 1, OneAttempt, {Attempts, UntilPassed});
  lift(settings.pass == PassRule::Solved, PassSolved, {PassOptimal});
  lift(!settings.timeLimit, NoTimeLimit, {TimeLimit, TimeLimitPerAttempt});
  lift(!settings.moveLimit, NoMoveLimit, {MoveLimit, MoveLimitMinimum});
  return rules;
}

}  // namespace towerlab
