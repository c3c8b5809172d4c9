#include "stats/reliability/item_analysis.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>

#include "protocol/repeats.h"
#include "scoring/attempt_scores.h"
#include "stats/cautions.h"

namespace towerlab {
namespace {

constexpr std::size_t minItemSample = 3;

using People = std::vector<const ItemResults*>;

/// The same for every form of a problem. It remembers them, since everybody has the same few.
class FirstVariants {
 public:
  const Problem& of(const Problem& problem) {
    auto known = known_.find(problem);
    if (known == known_.end()) {
      known = known_.emplace(problem, firstVariantOf(problem)).first;
    }
    return known->second;
  }

 private:
  std::map<Problem, Problem> known_;
};

bool hasEveryScore(const ItemResults& person, std::size_t measure) {
  return !person.items.empty() && std::ranges::all_of(person.items, [&](const ItemResult& result) {
    return result.scores.at(measure).has_value();
  });
}

/// What two trials must share to be one item.
struct MatchRule {
  bool hasOneProblem = true;
  bool hasOneForm = false;
  bool hasOneName = false;
};

using ItemKey = std::tuple<std::optional<Problem>, std::string_view, std::string_view>;

/// The keys of a person's trials, sorted, and where each trial stands. Equal keys keep their order.
struct SortedTrials {
  std::vector<ItemKey> keys;
  std::vector<std::size_t> indices;
};

SortedTrials sortedBy(MatchRule rule, const ItemResults& person, FirstVariants& variants) {
  std::multimap<ItemKey, std::size_t> indices;
  for (const ItemResult& result : person.items) {
    ItemKey key = rule.hasOneName ? ItemKey(std::nullopt, result.block, result.trial) : ItemKey();
    if (rule.hasOneProblem) {
      std::get<0>(key) = rule.hasOneForm ? result.problem : variants.of(result.problem);
    }
    indices.emplace(std::move(key), indices.size());
  }
  SortedTrials sorted;
  std::ranges::copy(std::views::keys(indices), std::back_inserter(sorted.keys));
  std::ranges::copy(std::views::values(indices), std::back_inserter(sorted.indices));
  return sorted;
}

/// The people whose trials are alike, the largest group first.
std::vector<People> groupedBy(MatchRule rule, const People& people, FirstVariants& variants) {
  std::map<std::vector<ItemKey>, People> byKeys;
  for (const ItemResults* person : people) {
    byKeys[sortedBy(rule, *person, variants).keys].push_back(person);
  }
  std::vector<People> groups(byKeys.size());
  std::ranges::move(std::views::values(byKeys), groups.begin());
  std::ranges::sort(groups, {},
                    [](const People& group) { return std::pair(-std::ssize(group), group.front()); });
  return groups;
}

struct Matching {
  People people;
  /// The closest first. All of the people share the last.
  std::vector<MatchRule> rules;
};

Matching matchingOf(const People& people, FirstVariants& variants) {
  const std::vector<People> groups = groupedBy({}, people, variants);
  std::size_t sharing = 0;
  for (const People& group : groups) {
    sharing += group.size() >= minItemSample ? group.size() : 0;
  }
  if (2 * sharing > people.size()) {
    // Names only tell apart the trials whose problems cannot.
    return {groups.front(),
            {{.hasOneForm = true, .hasOneName = true}, {.hasOneForm = true}, {.hasOneName = true}, {}}};
  }
  // The problems were drawn for each person, so a trial is known only by its name.
  const MatchRule byName{.hasOneProblem = false, .hasOneName = true};
  return {people.empty() ? People() : groupedBy(byName, people, variants).front(), {byName}};
}

/// In the order of the first person's trials, which it also names in `figures`.
ItemScores gatherScores(const Matching& matching, std::size_t measure, FirstVariants& variants,
                        std::vector<ItemFigures>& figures) {
  const ItemResults& first = *matching.people.front();
  std::ranges::transform(first.items, std::back_inserter(figures), [](const ItemResult& result) {
    return ItemFigures{result.block, result.trial, result.minMoves};
  });
  std::vector<SortedTrials> models(matching.rules.size());
  std::ranges::transform(matching.rules, models.begin(),
                         [&](MatchRule rule) { return sortedBy(rule, first, variants); });
  ItemScores scores(figures.size());
  for (const ItemResults* person : matching.people) {
    std::size_t closest = 0;
    SortedTrials own = sortedBy(matching.rules.front(), *person, variants);
    while (own.keys != models[closest].keys) {
      own = sortedBy(matching.rules.at(++closest), *person, variants);
    }
    for (std::size_t i = 0; i < own.indices.size(); ++i) {
      const ItemResult& result = person->items[own.indices[i]];
      const std::size_t index = models[closest].indices[i];
      scores[index].push_back(*result.scores.at(measure));
      figures[index].leftOut += result.wasLeftOut ? 1 : 0;
      if (figures[index].minMoves != result.minMoves) {
        figures[index].minMoves.reset();
      }
    }
  }
  return scores;
}

void noteOthers(ItemAnalysis& analysis, std::span<const ItemResults> people, const People& usual) {
  const std::set<const ItemResults*> kept(usual.begin(), usual.end());
  std::map<std::string_view, std::vector<std::string>> byCause;
  for (const ItemResults& person : people) {
    if (!kept.contains(&person)) {
      analysis.leftOut.push_back(person.code);
      byCause[hasEveryScore(person, static_cast<std::size_t>(analysis.measure)) ? "had other trials than most"
                                                                                : "lack a trial's score"]
          .push_back(person.code);
    }
  }
  for (const auto& [cause, codes] : byCause) {
    analysis.warnings.push_back(fmt::format("left out {} who {}: {}", plural(codes.size(), "participant"),
                                            cause, listOfCodes(codes)));
  }
}

double shareAt(const Sample& sample, double score) {
  return static_cast<double>(std::ranges::count(sample, score)) / static_cast<double>(sample.size());
}

void addItemCautions(ItemAnalysis& analysis) {
  const auto addIf = adderTo(analysis.warnings);
  addIf(std::ranges::any_of(analysis.items, &ItemFigures::leftOut),
        "trials that a stopping rule left out count as 0, which makes alpha and the split-half figure "
        "look higher");
  addIf(!analysis.alpha,
        analysis.items.size() < 2
            ? "one trial has no internal consistency"
            : "everybody has the same total, so its SD is 0 and there is no reliability to estimate");
  addIf(analysis.alpha && analysis.alpha->value < 0,
        "alpha is below 0: the trials do not measure one thing in this sample");
  addIf(analysis.n < 30,
        fmt::format("a sample of {} is small for these figures: go by the intervals", analysis.n));
}

}  // namespace

ItemResults itemResultsOf(const Session& session, const Analysis& analysis) {
  const Protocol& protocol = *session.protocol;
  std::map<TrialIndex, ItemResult> byIndex;
  for (const Attempt& attempt : analysis.attempts) {
    if (attempt.counted) {
      byIndex[attempt.index] = {
          protocol.block(attempt.index).id,
          attempt.trial().id,
          attempt.trial().problem,
          attempt.minMoves,
          false,
          {netEfficiency(attempt), isOptimal(attempt) ? 1 : 0, isSolved(attempt) ? 1 : 0}};
      if (attempt.isOneTouch()) {
        byIndex[attempt.index].scores.fill(isSuccess(attempt) ? 1 : 0);
      }
    }
  }
  for (const Event& event : session.events) {
    if (const auto index = event.trialIndex();
        event.kind == EventKind::LeftOut && protocol.isScored(index.value())) {
      const Trial& trial = protocol.trial(*index);
      byIndex.try_emplace(*index, ItemResult{protocol.block(*index).id, trial.id, trial.problem,
                                             static_cast<std::int64_t>(leastMoves(trial.problem)), true});
    }
  }
  ItemResults results{session.participant.code};
  results.hasOnlyAnswers = protocol.isAllOneTouch();
  std::ranges::move(std::views::values(byIndex), std::back_inserter(results.items));
  return results;
}

ItemAnalysis analyseItems(std::span<const ItemResults> people, ItemMeasure measure) {
  const bool isOneTouch = !people.empty() && std::ranges::all_of(people, &ItemResults::hasOnlyAnswers);
  if (measure == ItemMeasure::Correct && !isOneTouch) {
    throw Error("only a one-touch test has right answers");
  }
  measure = isOneTouch ? ItemMeasure::Correct : measure;
  const auto scoreIndex = static_cast<std::size_t>(std::min(measure, ItemMeasure::Solved));
  People scored;
  for (const ItemResults& person : people) {
    if (hasEveryScore(person, scoreIndex)) {
      scored.push_back(&person);
    }
  }
  FirstVariants variants;
  const Matching matching = matchingOf(scored, variants);
  if (matching.people.size() < minItemSample && scored.size() >= minItemSample) {
    throw Error(
        "an item analysis needs at least {} people with the same trials, but of these {} no more than {} had "
        "the same; a time limit or a criterion on a shuffled block gives each person others",
        minItemSample, scored.size(), matching.people.size());
  }
  if (matching.people.size() < minItemSample) {
    throw Error("a sample of {} with the same trials is too small for an item analysis; it takes at least {}",
                matching.people.size(), minItemSample);
  }
  ItemAnalysis analysis{measure, static_cast<int>(matching.people.size())};
  noteOthers(analysis, people, matching.people);
  adderTo(analysis.warnings)(
      !matching.rules.back().hasOneProblem,
      "most people had problems of their own, so trials are matched by name, and an item is no one problem");
  const ItemScores scores = gatherScores(matching, scoreIndex, variants, analysis.items);
  const Sample totals = totalsOf(scores);
  for (std::size_t index = 0; index < scores.size(); ++index) {
    ItemFigures& item = analysis.items[index];
    Sample rest = totals;
    std::ranges::transform(totals, scores[index], rest.begin(), std::minus{});
    const std::optional<Estimate> r = correlationOf(scores[index], rest);
    item.mean = meanOf(scores[index]);
    item.sd = sdOf(scores[index]);
    item.itemTotal = r ? std::optional(r->value) : std::nullopt;
    item.floor = shareAt(scores[index], 0);
    item.ceiling = shareAt(scores[index], 1);
  }
  const auto count = static_cast<double>(scores.size());
  const double divisor = measure == ItemMeasure::NetEfficiency ? count : 1;
  analysis.mean = meanOf(totals) / divisor;
  analysis.sd = sdOf(totals) / divisor;
  analysis.floor = shareAt(totals, 0);
  analysis.ceiling = shareAt(totals, count);
  analysis.alpha = cronbachsAlpha(scores);
  analysis.splitHalf = splitHalf(scores);
  if (analysis.alpha && analysis.alpha->value >= 0) {
    analysis.errorOfMeasurement = analysis.sd * std::sqrt(1 - analysis.alpha->value);
  }
  addItemCautions(analysis);
  return analysis;
}

}  // namespace towerlab
