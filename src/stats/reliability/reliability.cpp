#include "stats/reliability/reliability.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace towerlab {
namespace {

template <class Operation>
Sample combined(Sample one, const Sample& other, Operation operation) {
  std::ranges::transform(one, other, one.begin(), operation);
  return one;
}

double squared(double value) { return value * value; }

}  // namespace

Sample totalsOf(const ItemScores& items) {
  Sample totals(items.empty() ? 0 : items.front().size());
  for (const Sample& item : items) {
    totals = combined(std::move(totals), item, std::plus{});
  }
  return totals;
}

std::optional<Estimate> cronbachsAlpha(const ItemScores& items) {
  const Sample totals = totalsOf(items);
  if (items.size() < 2 || !varies(totals)) {
    return std::nullopt;
  }
  double itemVariance = 0;
  for (const Sample& item : items) {
    itemVariance += varianceOf(item);
  }
  const auto k = static_cast<double>(items.size());
  const auto df = static_cast<double>(totals.size() - 1);
  const double alpha = std::min(1.0, k / (k - 1) * (1 - (itemVariance / varianceOf(totals))));
  const auto limit = [&](double probability) {
    return 1 - ((1 - alpha) * fisherQuantile(probability, df, df * (k - 1)));
  };
  return Estimate{alpha, Interval{limit(1 - intervalTail), limit(intervalTail)}};
}

std::optional<Estimate> splitHalf(const ItemScores& items) {
  std::array<ItemScores, 2> halves;
  for (std::size_t i = 0; i < items.size(); ++i) {
    halves.at(i % 2).push_back(items[i]);
  }
  const std::optional<Estimate> r = correlationOf(totalsOf(halves[0]), totalsOf(halves[1]));
  if (!r || r->value <= 0) {
    return std::nullopt;
  }
  const auto steppedUp = [](double half) { return 2 * half / (1 + half); };
  return Estimate{steppedUp(r->value), r->interval ? std::optional(Interval{steppedUp(r->interval->low),
                                                                            steppedUp(r->interval->high)})
                                                   : std::nullopt};
}

std::optional<Intraclass> intraclassOf(const Sample& first, const Sample& second) {
  const Sample sums = combined(first, second, std::plus{});
  const Sample differences = combined(second, first, std::minus{});
  if (first.size() < 3 || !varies(sums)) {
    return std::nullopt;
  }
  // The mean squares of a two-way table with two columns.
  const auto n = static_cast<double>(first.size());
  const double people = varianceOf(sums) / 2;
  const double sessions = n * squared(meanOf(differences)) / 2;
  const double error = varianceOf(differences) / 2;
  const auto agreementAt = [&](double ofPeople) {
    return (ofPeople - error) / (ofPeople + error + (2 * (sessions - error) / n));
  };
  const auto consistencyAt = [&](double ofPeople) { return (ofPeople - error) / (ofPeople + error); };
  Intraclass icc{{agreementAt(people)}, {consistencyAt(people)}};
  if (!varies(differences)) {
    return icc;
  }
  const auto limits = [&](const auto& at, double df) {
    return Interval{at(people / fisherQuantile(1 - intervalTail, n - 1, df)),
                    at(people * fisherQuantile(1 - intervalTail, df, n - 1))};
  };
  const double rho = icc.agreement.value;
  const double ofSessions = 2 * rho * sessions / error;
  const double ofError = (n * (1 + rho)) - (2 * rho);
  const double df =
      (n - 1) * squared(ofSessions + ofError) / (((n - 1) * squared(ofSessions)) + squared(ofError));
  // Below that, the quantile overflows.
  icc.agreement.interval = df > 0.1 ? std::optional(limits(agreementAt, df)) : std::nullopt;
  icc.consistency.interval = limits(consistencyAt, n - 1);
  return icc;
}

std::optional<Contrast> contrastOf(const Sample& one, const Sample& other) {
  if (one.size() < 2 || other.size() < 2 || (!varies(one) && !varies(other))) {
    return std::nullopt;
  }
  const auto n = static_cast<double>(one.size());
  const auto m = static_cast<double>(other.size());
  const double difference = meanOf(one) - meanOf(other);
  const double oneError = varianceOf(one) / n;
  const double otherError = varianceOf(other) / m;
  const double welchDf =
      squared(oneError + otherError) / ((squared(oneError) / (n - 1)) + (squared(otherError) / (m - 1)));
  const double margin = studentQuantile(1 - intervalTail, welchDf) * std::sqrt(oneError + otherError);

  const double df = n + m - 2;
  const double d = difference / std::sqrt((((n - 1) * varianceOf(one)) + ((m - 1) * varianceOf(other))) / df);
  const double scale = std::sqrt((1 / n) + (1 / m));
  const Interval deltas = noncentralityInterval(d / scale, df);
  return Contrast{{difference, Interval{difference - margin, difference + margin}},
                  {d * (1 - (3 / ((4 * df) - 1))), Interval{deltas.low * scale, deltas.high * scale}}};
}

}  // namespace towerlab
