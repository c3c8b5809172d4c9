#include "stats/norms/norm_set_json.h"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <charconv>
#include <cmath>

#include "protocol/json_reading.h"

namespace towerlab {
namespace {

constexpr double largestFigure = 1e12;

double asFigure(const Json& value) { return asNumber(value, -largestFigure, largestFigure); }

template <class Convert>
auto mapOf(Convert convert) {
  return [convert](const Json& object) {
    if (!object.is_object()) {
      throw Error("it must be an object");
    }
    std::map<std::string, decltype(convert(object))> items;
    for (const auto& item : object.items()) {
      items.emplace(item.key(), within(inQuotes(item.key()), [&] { return convert(item.value()); }));
    }
    return items;
  };
}

double asDays(const Json& days) { return asNumber(days, 0, 50'000); }

OrderedJson rangeJson(YearRange range) { return {{"from", range.from}, {"to", range.to}}; }

YearRange parseRange(const Json& json) {
  ObjectReader object(json);
  const YearRange range{object.required("from", wholeNumber(0, oldestAge)),
                        object.required("to", wholeNumber(0, oldestAge))};
  object.refuseOtherKeys();
  return range;
}

OrderedJson publishedJson(const Norm& norm) {
  OrderedJson json;
  if (const auto& regression = norm.regression) {
    json = {{"equation", regression->equation.text()},
            {"predicts_log", regression->isOfLog},
            {"unit", regression->unit},
            {"sd", norm.model.sd}};
  } else if (norm.correction) {
    json["correction"] = *norm.correction;
  } else {
    // An open end is written as null.
    for (const Conversion::Row& row : norm.conversion->rows) {
      json[nameOf(norm.conversion->kind)].push_back(
          {{"from", row.raw.low}, {"to", row.raw.high}, {"value", row.values.low}});
      if (row.values.high != row.values.low) {
        json[nameOf(norm.conversion->kind)].back()["value_to"] = row.values.high;
      }
    }
  }
  return json;
}

Conversion parseConversion(const Json& list, StandardScore kind, Better better) {
  Conversion conversion{kind};
  listOf([&](const Json& json) {
    ObjectReader row(json);
    const double value = row.required("value", asFigure);
    conversion.add({{row.optional("from", asFigure).value_or(-HUGE_VAL),
                     row.optional("to", asFigure).value_or(HUGE_VAL)},
                    {value, row.optional("value_to", asFigure).value_or(value)}},
                   better);
    row.refuseOtherKeys();
    return true;
  })(list);
  if (conversion.rows.empty()) {
    throw Error("it has no rows");
  }
  return conversion;
}

/// Reads one kind, so that the keys of any other are refused.
void readFigures(ObjectReader& object, Norm& norm, Better better) {
  for (const StandardScore kind : {StandardScore::Scaled, StandardScore::T, StandardScore::Percentile}) {
    norm.conversion = object.optional(namesOf(kind).at(static_cast<std::size_t>(kind)),
                                      [=](const Json& list) { return parseConversion(list, kind, better); });
    if (norm.conversion) {
      return;
    }
  }
  norm.correction = object.optional("correction", asFigure);
  if (norm.correction) {
    return;
  }
  if (const auto equation =
          object.optional("equation", [](const Json& text) { return Equation(asText(text)); })) {
    norm.regression = {
        *equation, object.optional("predicts_log", asBool).value_or(false),
        object.optional("unit", [](const Json& unit) { return asNumber(unit, 1, 1000); }).value_or(1)};
  } else {
    norm.model.mean = object.required("mean", asFigure);
  }
  norm.model.sd = object.required("sd", asFigure);
}

OrderedJson normJson(const Norm& norm) {
  OrderedJson json;
  if (norm.band) {
    json["ages"] = rangeJson(*norm.band);
  }
  if (norm.education) {
    json["education_years"] = rangeJson(*norm.education);
  }
  if (!norm.sex.empty()) {
    json["sex"] = norm.sex;
  }
  json["n"] = norm.model.n;
  if (norm.hasMean()) {
    json.update({{"mean", norm.model.mean}, {"sd", norm.model.sd}});
  } else {
    json.update(publishedJson(norm));
  }
  for (std::size_t i = 0; i < norm.covariates.size(); ++i) {
    const LinearModel::Predictor& predictor = norm.model.predictors[i];
    json["covariates"].push_back({{"name", nameOf(norm.covariates[i])},
                                  {"mean", predictor.mean},
                                  {"slope", predictor.slope},
                                  {"covariances", predictor.covariances}});
  }
  for (const auto& [score, people] : norm.frequencies) {
    json["frequencies"].push_back({{"score", score}, {"people", people}});
  }
  return json;
}

std::pair<Covariate, LinearModel::Predictor> parseCovariate(const Json& json) {
  ObjectReader object(json);
  std::pair covariate(
      object.required("name", asNamed<Covariate>),
      LinearModel::Predictor{object.required("mean", asFigure), object.required("slope", asFigure),
                             object.required("covariances", listOf(asFigure))});
  object.refuseOtherKeys();
  return covariate;
}

std::pair<double, int> parseFrequency(const Json& json) {
  ObjectReader object(json);
  const std::pair frequency(object.required("score", asFigure),
                            object.required("people", wholeNumber(1, maxSampleSize)));
  object.refuseOtherKeys();
  return frequency;
}

Norm parseNorm(const Json& json, Better better) {
  ObjectReader object(json);
  Norm norm{.band = object.optional("ages", parseRange),
            .model = {object.required("n", wholeNumber(1, maxSampleSize))},
            .education = object.optional("education_years", parseRange),
            .sex = object.optional("sex", asText).value_or("")};
  if (!norm.sex.empty() && norm.sex != "female" && norm.sex != "male") {
    throw Error(R"("sex" must be female or male)");
  }
  readFigures(object, norm, better);
  if (!norm.hasMean()) {
    object.refuseOtherKeys();
    return norm;
  }
  const auto covariates = object.optional("covariates", listOf(parseCovariate));
  const auto frequencies = object.optional("frequencies", listOf(parseFrequency));
  object.refuseOtherKeys();
  for (const auto& [covariate, predictor] : covariates.value_or(decltype(covariates)::value_type())) {
    if (predictor.covariances.size() != covariates->size() ||
        std::ranges::count(norm.covariates, covariate) > 0) {
      throw Error("each covariate must stand once, with one covariance for every covariate");
    }
    norm.covariates.push_back(covariate);
    norm.model.predictors.push_back(predictor);
  }
  if (frequencies) {
    std::int64_t all = 0;
    for (const auto& [score, people] : *frequencies) {
      all += norm.frequencies.emplace(score, people).second ? people : maxSampleSize;
    }
    if (all != norm.model.n) {
      throw Error("the frequencies must name each score once, and add up to n");
    }
  }
  return norm;
}

OrderedJson retestJson(const RetestFigures& retest) {
  OrderedJson json{
      {"r", retest.r}, {"gain", retest.gain}, {"sd_first", retest.firstSd}, {"sd_second", retest.secondSd}};
  if (retest.firstMean) {
    json["mean_first"] = *retest.firstMean;
  }
  if (retest.n) {
    json["n"] = *retest.n;
  }
  if (retest.daysBetween) {
    json["days_between"] = *retest.daysBetween;
  }
  return json;
}

RetestFigures parseRetest(const Json& json) {
  ObjectReader object(json);
  const RetestFigures retest{object.required("r", asFigure),
                             object.required("gain", asFigure),
                             object.required("sd_first", asFigure),
                             object.required("sd_second", asFigure),
                             object.optional("n", wholeNumber(1, maxSampleSize)),
                             object.optional("days_between", asDays),
                             object.optional("mean_first", asFigure)};
  object.refuseOtherKeys();
  return retest;
}

std::vector<MeasureNorms> parseMeasures(const Json& json) {
  if (!json.is_object()) {
    throw Error("it must be an object, with a key for each measure");
  }
  std::vector<MeasureNorms> measures;
  for (const auto& item : json.items()) {
    const NormedMeasure& measure = normedMeasure(item.key());
    within(item.key(), [&] {
      ObjectReader object(item.value());
      measures.push_back(
          {&measure, object.required("scale", asNamed<Scale>),
           object.required("norms",
                           listOf([&](const Json& norm) { return parseNorm(norm, measure.better); })),
           object.optional("retest", parseRetest), object.optional("retest_ages", parseRange),
           object.optional("reliability", [](const Json& value) { return asNumber(value, 0, 1); }),
           object.optional("cutoffs", [](const Json& list) { return Cutoffs{listOf(asFigure)(list)}; })});
      object.refuseOtherKeys();
    });
  }
  std::ranges::sort(measures, {}, &MeasureNorms::measure);
  return measures;
}

OrderedJson figuresJson(std::span<const MeasureNorms> measures) {
  OrderedJson json = OrderedJson::object();
  for (const MeasureNorms& figures : measures) {
    OrderedJson& measure = json[figures.measure->name];
    measure = {{"scale", nameOf(figures.scale)}, {"norms", OrderedJson::array()}};
    for (const Norm& norm : figures.norms) {
      measure["norms"].push_back(normJson(norm));
    }
    if (figures.retest) {
      measure["retest"] = retestJson(*figures.retest);
    }
    if (figures.reliability) {
      measure["reliability"] = *figures.reliability;
    }
    if (figures.cutoffs) {
      measure["cutoffs"] = figures.cutoffs->limits;
    }
    if (figures.retestAges) {
      measure["retest_ages"] = rangeJson(*figures.retestAges);
    }
  }
  return json;
}

OrderedJson membersJson(const Membership& members) {
  OrderedJson json{{"n", members.people},
                   {"age_bands", members.bandStarts},
                   {"covariates", OrderedJson::array()},
                   {"middle_days_between", members.middleGaps},
                   {"inputs", members.inputs},
                   {"protocol_hashes", members.protocolHashes},
                   {"sums", members.sums}};
  for (const Covariate covariate : members.covariates) {
    json["covariates"].push_back(nameOf(covariate));
  }
  if (members.innerAges) {
    json["inner_ages"] = rangeJson(*members.innerAges);
  }
  if (members.innerEducation) {
    json["inner_education_years"] = rangeJson(*members.innerEducation);
  }
  json["spare"] = figuresJson(members.spare);
  json["salt"] = members.salt;
  json["digests"] = fmt::format("{:016x}", fmt::join(members.digests, ""));
  return json;
}

std::vector<std::uint64_t> parseDigests(const Json& json) {
  constexpr std::size_t digits = 16;
  const std::string text = asText(json);
  if (text.empty() || text.size() % digits != 0 ||
      text.find_first_not_of("0123456789abcdef") != std::string::npos) {
    throw Error("it must be digests of {} hexadecimal digits each", digits);
  }
  std::vector<std::uint64_t> digests(text.size() / digits);
  for (const char* begin = text.data(); std::uint64_t& digest : digests) {
    begin = std::from_chars(begin, begin + digits, digest, 16).ptr;
  }
  std::ranges::sort(digests);
  return digests;
}

std::shared_ptr<const Membership> parseMembers(const Json& json) {
  ObjectReader object(json);
  const auto counts = mapOf(wholeNumber(0, maxSampleSize));
  Membership members{.salt = object.required("salt", asText),
                     .digests = object.required("digests", parseDigests),
                     .people = object.required("n", wholeNumber(minNormSample, maxSampleSize)),
                     .bandStarts = object.required("age_bands", listOf(wholeNumber(0, oldestAge))),
                     .covariates = object.required("covariates", listOf(asNamed<Covariate>)),
                     .innerAges = object.optional("inner_ages", parseRange),
                     .innerEducation = object.optional("inner_education_years", parseRange),
                     .middleGaps = object.required("middle_days_between", listOf(asFigure)),
                     .inputs = object.required("inputs", counts),
                     .protocolHashes = object.required("protocol_hashes", counts),
                     .sums = object.required("sums", counts),
                     .spare = object.required("spare", parseMeasures)};
  object.refuseOtherKeys();
  return std::make_shared<const Membership>(std::move(members));
}

}  // namespace

std::string normSetJson(const NormSet& norms) {
  OrderedJson json{{"format", normSetFormat},           {"title", norms.title},
                   {"citation", norms.citation},        {"simulated", norms.isSimulated},
                   {"protocol_family", norms.family},   {"protocol_hashes", norms.protocolHashes},
                   {"input_device", norms.inputDevice}, {"sample", norms.sample}};
  if (norms.trials) {
    json["trials"] = *norms.trials;
  }
  if (norms.ages) {
    json["ages"] = rangeJson(*norms.ages);
  }
  if (norms.education) {
    json["education_years"] = rangeJson(*norms.education);
  }
  if (!norms.problems.empty()) {
    json["protocol_problems"] = norms.problems;
  }
  if (!norms.baseline.empty()) {
    json["baseline"] = norms.baseline;
  }
  if (norms.task.hasAnswers) {
    json["one_touch"] = true;
  }
  if (norms.task.hasPreview) {
    json["preview"] = true;
  }
  if (!norms.model.empty()) {
    json["model"] = norms.model;
  }
  json["measures"] = figuresJson(norms.measures);
  if (norms.members) {
    json["members"] = membersJson(*norms.members);
  }
  return json.dump(2) + "\n";
}

NormSet parseNormSet(std::string_view text) {
  const Json json = parseJson(text);
  ObjectReader object(json);
  if (!json.contains("measures")) {
    throw Error(R"(not a norm set: it has no "measures")");
  }
  object.checkFormat(normSetFormat);
  object.find("$schema");
  NormSet norms{
      .title = object.required("title", asText),
      .citation = object.optional("citation", asText).value_or(""),
      .family = object.required("protocol_family", asText),
      .protocolHashes =
          object.optional("protocol_hashes", listOf(asText)).value_or(std::vector<std::string>()),
      .trials = object.optional("trials", wholeNumber(1, maxTrials)),
      .inputDevice = object.required("input_device", asText),
      .isSimulated = object.optional("simulated", asBool).value_or(false),
      .sample = object.required("sample", asText),
      .ages = object.optional("ages", parseRange),
      .education = object.optional("education_years", parseRange),
      .measures = object.required("measures", parseMeasures),
      .problems =
          object.optional("protocol_problems", mapOf(asText)).value_or(std::map<std::string, std::string>()),
      .baseline = object.optional("baseline", asText).value_or(""),
      .model = object.optional("model", asText).value_or(""),
      .task = {object.optional("preview", asBool).value_or(false),
               object.optional("one_touch", asBool).value_or(false)},
      .members = object.optional("members", parseMembers).value_or(nullptr)};
  object.refuseOtherKeys();
  norms.check();
  return norms;
}

}  // namespace towerlab
