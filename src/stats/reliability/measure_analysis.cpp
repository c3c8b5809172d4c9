#include "stats/reliability/measure_analysis.h"

#include <algorithm>

namespace towerlab {
namespace {

Sample scaled(Sample scores, Scale scale) {
  std::ranges::transform(scores, scores.begin(), [scale](double score) { return toScale(score, scale); });
  return scores;
}

std::vector<MeasureAnalysis::Group> groupsOn(const Study& study, const NormedMeasure& measure) {
  std::map<std::string, Sample> scores;
  std::map<std::string, int> sizes;
  for (const Study::Person& person : study.people) {
    const std::string& name = person.first.participant.demographics.group;
    ++sizes[name];
    if (const auto score = person.first.score(measure)) {
      scores[name].push_back(*score);
    }
  }
  std::vector<MeasureAnalysis::Group> groups;
  groups.reserve(scores.size());
  for (const auto& [name, sample] : scores) {
    const Sample values = scaled(sample, measure.scale);
    groups.push_back({name, sample, meanWithInterval(values),
                      values.size() > 1 ? std::optional(sdOf(values)) : std::nullopt});
  }
  // By all of their people, so that every measure is held against the same group.
  std::ranges::sort(groups, {}, [&](const auto& group) {
    return std::tuple(group.name.empty(), -sizes[group.name], group.name);
  });
  for (std::size_t index = 1; index < groups.size(); ++index) {
    groups[index].contrast =
        contrastOf(scaled(groups[index].scores, measure.scale), scaled(groups.front().scores, measure.scale));
  }
  return groups;
}

std::optional<MeasureAnalysis::Retest> retestOn(const Study& study, const NormedMeasure& measure) {
  const auto [first, second] = retestScores(study, measure);
  if (first.size() < 3) {
    return std::nullopt;
  }
  Sample gains = second;
  std::ranges::transform(second, first, gains.begin(), std::minus{});
  return MeasureAnalysis::Retest{static_cast<int>(first.size()), correlationOf(first, second),
                                 intraclassOf(first, second), meanWithInterval(gains)};
}

}  // namespace

std::vector<MeasureAnalysis> analyseMeasures(const Study& study) {
  std::vector<MeasureAnalysis> analyses;
  for (const NormedMeasure& measure : normedMeasures()) {
    if (std::vector<MeasureAnalysis::Group> groups = groupsOn(study, measure); !groups.empty()) {
      analyses.push_back({&measure, std::move(groups), retestOn(study, measure)});
    }
  }
  return analyses;
}

}  // namespace towerlab
