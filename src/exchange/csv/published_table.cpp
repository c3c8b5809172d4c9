#include "exchange/csv/published_table.h"

#include <QRegularExpression>

#include <cmath>
#include <set>

#include "exchange/csv/cell_numbers.h"
#include "exchange/csv/csv_header.h"
#include "exchange/csv/published_layouts.h"
#include "exchange/csv/typed_values.h"
#include "exchange/csv/typed_variables.h"
#include "stats/norms/published_row.h"

namespace towerlab {

namespace {

class RowParser {
 public:
  explicit RowParser(const TableEntry& entry) : entry_(entry) {
    // An unknown name is quoted as it was typed.
    const std::string plain = plainName(entry.text("measure"));
    if (plain.empty()) {
      throw Error("the measure is not named");
    }
    measure_ = &normedMeasure(std::ranges::count(normedMeasures(), plain, &NormedMeasure::name) > 0
                                  ? plain
                                  : entry.text("measure"));
    const std::string unit = plainName(entry.text("unit"));
    if (!unit.empty() && unit != "s" && unit != "ms") {
      throw Error("{}: {} is neither s nor ms", entry.placeOf("unit"), inQuotes(entry.text("unit")));
    }
    unit_ = measure_->isTime() && unit == "s" ? 1000 : 1;
  }

  PublishedRow parse() const {
    const std::optional<YearRange> ages = years("age");
    if (constexpr int most = 30; years("education").value_or(YearRange()).from > most) {
      throw Error("{}: nobody has so many years of education; are age and education the other way round?",
                  entry_.placeOf("education"));
    }
    return {measure_,
            ages ? std::optional(ages->from) : std::nullopt,
            ages ? std::optional(ages->to) : std::nullopt,
            count("n", maxSampleSize),
            figure("mean"),
            entry_.text("equation").empty() ? figure("sd") : number("sd", 0, 1e9),
            number("retest_r", -1, 1),
            figure("retest_gain"),
            number("retest_days", 0, 50'000),
            count("retest_n", maxSampleSize),
            figure("retest_sd_first"),
            figure("retest_sd_second"),
            figure("retest_mean_first"),
            years("education"),
            read("sex", sexIn),
            number("reliability", 0, 1),
            cutoffs(),
            converted(),
            regression(),
            figure("correction")};
  }

 private:
  template <class Parse>
  std::invoke_result_t<Parse, const std::string&> read(const std::string& name, const Parse& parse) const {
    return within(entry_.placeOf(name), [&] { return parse(entry_.text(name)); });
  }

  std::optional<double> number(const std::string& name, double least, double most) const {
    return read(name, [=](const std::string& text) { return typedNumber(text, least, most); });
  }

  std::optional<int> count(const std::string& name, int most) const {
    return read(name, [=](const std::string& text) {
      refuseThousands(text, ',');
      refuseThousands(text, '.');
      return text.empty() ? std::nullopt : std::optional(parseCount(text, 0, most));
    });
  }

  /// In the measure's own unit.
  std::optional<double> figureIn(const std::string& text) const {
    static const QRegularExpression grouped(R"(^-?[1-9]\d{0,2}[.,]\d{3}$)");
    if (measure_->isTime() && unit_ == 1 && grouped.match(QString::fromStdString(text)).hasMatch()) {
      throw Error(
          "{} could have a decimal mark or a thousands separator; write whole milliseconds with neither",
          inQuotes(text));
    }
    const std::optional<double> typed = typedNumber(text, -1e9, 1e9);
    return typed ? std::optional(*typed * unit_) : std::nullopt;
  }

  std::optional<double> figure(const std::string& name) const {
    return read(name, [this](const std::string& text) { return figureIn(text); });
  }

  std::optional<YearRange> years(const std::string& name) const {
    const std::optional<int> from = count(name + "_from", oldestAge);
    const std::optional<int> to = count(name + "_to", oldestAge);
    if (from || to) {
      return YearRange{from.value_or(0), to.value_or(oldestAge)};
    }
    return read(name, yearsIn);
  }

  static std::string sexIn(const std::string& text) {
    static const std::map<std::string, std::string> words{
        {"", ""},        {"both", ""},         {"all", ""},
        {"f", "female"}, {"female", "female"}, {"women", "female"},
        {"m", "male"},   {"male", "male"},     {"men", "male"}};
    if (const auto found = words.find(plainName(text)); found != words.end()) {
      return found->second;
    }
    throw Error("{} is none of female, male and both", inQuotes(text));
  }

  std::optional<Cutoffs> cutoffs() const {
    return read("cutoffs", [this](const std::string& text) {
      Cutoffs all;
      for (const QString& part :
           QString::fromStdString(text).split(QRegularExpression(R"(,?\s+|;)"), Qt::SkipEmptyParts)) {
        all.limits.push_back(figureIn(part.toStdString()).value());
      }
      return all.limits.empty() ? std::nullopt : std::optional(all);
    });
  }

  Interval rawScores() const {
    const std::optional<TypedRange> range = read("raw", typedRange);
    Interval raw{figure("raw_from").value_or(-HUGE_VAL), figure("raw_to").value_or(HUGE_VAL)};
    if (range) {
      const double step = measure_->type == ValueType::Integer && !measure_->isTime() ? 1 : 1e-6;
      raw = {(range->low * unit_) + (range->isStrict ? step : 0),
             (range->high * unit_) - (range->isStrict ? step : 0)};
    }
    const Interval possible = Assessment().bounds(*measure_);
    if (raw.low > possible.high || (measure_->isTime() && measure_->scale == Scale::Log && raw.high < 50)) {
      throw Error("{}: {} cannot have such a raw score; is it in another unit?", entry_.placeOf("raw"),
                  measure_->name);
    }
    return raw;
  }

  std::optional<PublishedRow::Converted> converted() const {
    for (const StandardScore kind : {StandardScore::Scaled, StandardScore::T, StandardScore::Percentile}) {
      if (const std::optional<TypedRange> range = read(std::string(nameOf(kind)), typedRange)) {
        const double step = range->isStrict && kind != StandardScore::Percentile ? 1 : 0;
        return PublishedRow::Converted{
            kind,
            {rawScores(),
             {std::isinf(range->low) ? limitsOf(kind).low : range->low + step,
              std::isinf(range->high) ? limitsOf(kind).high : range->high - step}}};
      }
    }
    return std::nullopt;
  }

  std::optional<Regression> regression() const {
    const std::string predicts = plainName(entry_.text("predicts"));
    if (!predicts.empty() && predicts != "score" && predicts != "ln") {
      throw Error("{}: {} is neither score nor ln", entry_.placeOf("predicts"),
                  inQuotes(entry_.text("predicts")));
    }
    return read("equation", [&](const std::string& text) {
      return text.empty() ? std::nullopt : std::optional(Regression{Equation(text), predicts == "ln", unit_});
    });
  }

  const TableEntry& entry_;
  const NormedMeasure* measure_ = nullptr;
  double unit_ = 1;
};

/// A grid has a correction at so many ages, and each person takes the nearest.
void widenPoints(std::vector<PublishedRow>& rows, std::optional<YearRange> (*get)(const PublishedRow&),
                 void (*set)(PublishedRow&, YearRange)) {
  std::map<std::pair<const NormedMeasure*, std::string>, std::set<int>> points;
  std::set<const NormedMeasure*> withBands;
  for (const PublishedRow& row : rows) {
    if (const std::optional<YearRange> range = get(row);
        row.correction && range && range->from == range->to) {
      points[{row.measure, row.sex}].insert(range->from);
    } else {
      withBands.insert(row.measure);
    }
  }
  for (PublishedRow& row : rows) {
    const std::set<int>& all = points[{row.measure, row.sex}];
    if (all.size() > 1 && !withBands.contains(row.measure)) {
      const auto point = all.find(get(row)->from);
      const int below = point == all.begin() ? *std::next(point) - *point : *point - *std::prev(point);
      const int above = std::next(point) == all.end() ? below : *std::next(point) - *point;
      set(row, {std::max(0, *point - (below / 2)), std::min(oldestAge, *point + ((above - 1) / 2))});
    }
  }
}

}  // namespace

void addPublishedTable(NormSet& norms, const TableCells& table, const TableDefaults& defaults) {
  const std::vector<TableEntry> entries = entriesOf(table, defaults);
  std::vector<PublishedRow> rows;
  rows.reserve(entries.size());
  for (const TableEntry& entry : entries) {
    rows.push_back(within(entry.row, [&] { return RowParser(entry).parse(); }));
  }
  widenPoints(
      rows,
      [](const PublishedRow& row) {
        return row.ageFrom ? std::optional(YearRange{*row.ageFrom, *row.ageTo}) : std::nullopt;
      },
      [](PublishedRow& row, YearRange range) {
        std::tie(row.ageFrom, row.ageTo) = std::pair(range.from, range.to);
      });
  widenPoints(
      rows, [](const PublishedRow& row) { return row.education; },
      [](PublishedRow& row, YearRange range) { row.education = range; });
  for (auto entry = entries.begin(); const PublishedRow& row : rows) {
    within(entry->row + entry->mainColumn(), [&] { addPublishedRow(norms, row); });
    ++entry;
  }
  for (const MeasureNorms& figures : norms.measures) {
    if (std::ranges::any_of(figures.norms, [](const Norm& norm) {
          return norm.conversion && norm.conversion->rows.size() < 2;
        })) {
      throw Error("{}: each band needs at least two rows of raw scores", figures.measure->name);
    }
  }
  norms.check();
  checkPossible(norms, {});
}

}  // namespace towerlab
