#include "stats/norms/norm_removal.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "stats/study.h"

namespace towerlab {
namespace {

std::optional<YearRange> rangeWithout(std::optional<YearRange> range, std::optional<YearRange> inner,
                                      std::optional<double> value) {
  if (!range || !value) {
    return range;
  }
  const int years = wholeYears(*value);
  if (!inner) {
    return years == range->from ? std::nullopt : range;
  }
  return YearRange{years == range->from ? inner->from : range->from,
                   years == range->to ? inner->to : range->to};
}

std::map<std::string, int> countsWithout(std::map<std::string, int> counts, const std::string& name) {
  if (const auto found = counts.find(name); found != counts.end() && --found->second <= 0) {
    counts.erase(found);
  }
  return counts;
}

std::optional<double> medianWithout(Sample middle, std::optional<double> value) {
  if (value && !middle.empty()) {
    middle.erase(std::ranges::min_element(middle, {}, [&](double each) { return std::abs(each - *value); }));
  }
  return middle.empty() ? std::nullopt : std::optional(medianOf(std::move(middle)));
}

std::optional<RetestFigures> retestWithout(const RetestFigures& all, double first, double second) {
  if (!all.firstMean || all.n <= minNormSample) {
    return std::nullopt;
  }
  const int n = *all.n;
  const double firstOffset = first - *all.firstMean;
  const double secondOffset = second - *all.firstMean - all.gain;
  const auto sdWithout = [n](double sd, double offset) {
    return std::sqrt(std::max(0.0, covarianceWithout(sd * sd, n, offset, offset)));
  };
  RetestFigures rest{.gain = meanWithout(all.gain, n, second - first),
                     .firstSd = sdWithout(all.firstSd, firstOffset),
                     .secondSd = sdWithout(all.secondSd, secondOffset),
                     .n = n - 1,
                     .firstMean = meanWithout(*all.firstMean, n, first)};
  if (rest.firstSd == 0 || rest.secondSd == 0) {
    return std::nullopt;
  }
  rest.r = covarianceWithout(all.r * all.firstSd * all.secondSd, n, firstOffset, secondOffset) /
           (rest.firstSd * rest.secondSd);
  return isUsableRetest(rest.r, n - 1) ? std::optional(rest) : std::nullopt;
}

/// Takes one member out of each measure's figures.
class MemberRemoval {
 public:
  MemberRemoval(const Membership& members, const Assessment& first, const Assessment* second)
      : members_(members),
        first_(first),
        second_(second),
        daysBetween_(medianWithout(members.middleGaps,
                                   second != nullptr ? daysBetween(first, *second) : std::nullopt)) {}

  bool isIn(const Norm& norm) const {
    return !norm.band || (first_.ageYears && norm.band->holds(*first_.ageYears));
  }

  /// It has no norms if the measure would have been left out.
  MeasureNorms from(const MeasureNorms& all) const {
    const NormedMeasure& measure = *all.measure;
    const std::optional<double> score = first_.score(measure);
    MeasureNorms rest{&measure, all.scale, {}, all.retest};
    if (const auto having = members_.sums.find(measure.name);
        having != members_.sums.end() &&
        isTooOftenMissing(having->second - (score ? 1 : 0), members_.people - 1)) {
      return rest;
    }
    for (const Norm& norm : all.norms) {
      if (!score || !isIn(norm)) {
        rest.norms.push_back(norm);
      } else if (norm.model.n > minSampleFor(members_.covariates.size())) {
        rest.norms.push_back(within(measure.name, [&] { return normWithout(norm, measure, *score); }));
      }
    }
    if (rest.retest && score && second_ != nullptr && second_->score(measure)) {
      rest.retest = retestWithout(*all.retest, toScale(*score, all.scale),
                                  toScale(*second_->score(measure), all.scale));
    }
    if (rest.retest) {
      rest.retest->daysBetween = daysBetween_;
    }
    return rest;
  }

 private:
  Norm normWithout(const Norm& norm, const NormedMeasure& measure, double score) const {
    const Norm* modelled = &norm;
    const Norm* observed = spareFor(measure);
    if (!norm.frequencies.empty()) {
      std::swap(modelled, observed);
    }
    const double scaled = toScale(score, measure.scale);
    if (observed != nullptr) {
      if (Frequencies rest = withoutScore(observed->frequencies, score);
          needsFrequencies(measure, rest, first_.bounds(measure))) {
        const LinearModel& all = observed->model;
        const double variance =
            covarianceWithout(all.sd * all.sd, all.n, scaled - all.mean, scaled - all.mean);
        return {norm.band,
                {all.n - 1, meanWithout(all.mean, all.n, scaled), std::sqrt(std::max(0.0, variance))},
                {},
                std::move(rest)};
      }
    }
    if (modelled == nullptr) {
      throw Error("no model fits the others' scores");
    }
    std::vector<double> values(modelled->covariates.size());
    std::ranges::transform(modelled->covariates, values.begin(), [&](Covariate covariate) {
      const std::optional<double> value = covariateOf(first_, covariate);
      if (!value) {
        throw Error("their {} is not known", nameOf(covariate));
      }
      return *value;
    });
    return {norm.band, withoutCase(modelled->model, scaled, values), modelled->covariates};
  }

  const Norm* spareFor(const NormedMeasure& measure) const {
    const MeasureNorms* spare = findFigures(members_.spare, measure);
    if (spare == nullptr) {
      return nullptr;
    }
    const auto found = std::ranges::find_if(spare->norms, [&](const Norm& norm) { return isIn(norm); });
    return found == spare->norms.end() ? nullptr : &*found;
  }

  const Membership& members_;
  const Assessment& first_;
  const Assessment* second_;
  std::optional<double> daysBetween_;
};

/// A band that loses its fifth person would have lost the other four too, and they cannot be taken out.
void checkEnoughRemain(const NormSet& norms, const Membership& members, const MemberRemoval& removal) {
  const bool hasBands = !members.bandStarts.empty();
  int people = hasBands ? 0 : members.people;
  for (const MeasureNorms& figures : norms.measures) {
    for (const Norm& norm : figures.norms) {
      people = std::max(people, removal.isIn(norm) ? norm.model.n : 0);
    }
  }
  if (const int least = minSampleFor(members.covariates.size()); people <= least) {
    throw Error("without them {} has fewer than the {} people that it takes",
                hasBands ? "their age band" : "it", least);
  }
}

}  // namespace

NormSet withoutMember(const NormSet& norms, const Membership& members, const Assessment& first,
                      const Assessment* second) {
  const MemberRemoval removal(members, first, second);
  checkEnoughRemain(norms, members, removal);
  NormSet rest = norms;
  rest.ages = rangeWithout(norms.ages, members.innerAges, first.ageYears);
  rest.education =
      rangeWithout(norms.education, members.innerEducation, covariateOf(first, Covariate::Education));
  rest.inputDevice = fmt::to_string(fmt::join(byCount(countsWithout(members.inputs, first.input)), ", "));
  rest.protocolHashes = byCount(countsWithout(members.protocolHashes, first.protocolHash));
  std::ranges::sort(rest.protocolHashes);
  if (rest.protocolHashes.size() > maxProtocolHashes) {
    rest.protocolHashes.clear();
  }
  rest.measures.clear();
  for (const NormedMeasure& measure : normedMeasures()) {
    const MeasureNorms* all =
        norms.find(measure) != nullptr ? norms.find(measure) : findFigures(members.spare, measure);
    if (all == nullptr) {
      continue;
    }
    MeasureNorms figures =
        within("the set could not be built without them", [&] { return removal.from(*all); });
    if (figures.norms.empty()) {
      continue;
    }
    // The last band ends with the oldest person.
    if (auto& band = figures.norms.back().band;
        band && rest.ages && !members.bandStarts.empty() && band->from == members.bandStarts.back()) {
      band->to = rest.ages->to;
    }
    rest.measures.push_back(std::move(figures));
  }
  return rest;
}

}  // namespace towerlab
