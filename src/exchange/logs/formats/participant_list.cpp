#include <nlohmann/json.hpp>

#include <QRegularExpression>

#include <cmath>

#include "exchange/csv/typed_values.h"
#include "exchange/io/text_file.h"
#include "exchange/logs/formats/coded_column.h"
#include "exchange/logs/formats/listed_variables.h"
#include "exchange/logs/log_formats.h"
#include "protocol/json_reading.h"
#include "session/hash.h"

namespace towerlab {
namespace {

/// Our name for a column, and then the others that people give it.
std::vector<std::string> usualNamesOf(std::string_view ours, const ColumnMap& map) {
  static const std::map<std::string_view, std::vector<std::string>> others{
      {"participant",
       {"participant_id", "participant_code", "subject_id", "subject_nr", "code", "subject", "subj", "id"}},
      {"sex", {"gender"}},
      {"age_years", {"age", "age_in_years", "age_yrs", "age_y"}},
      {"age_months", {"age_in_months", "age_mo"}},
      {"education_years", {"education", "years_of_education"}},
      {"birth_date", {"date_of_birth", "dob"}}};
  std::vector<std::string> names{map.nameFor(ours)};
  if (const auto found = others.find(ours); found != others.end() && !map.names.contains(ours)) {
    names.insert(names.end(), found->second.begin(), found->second.end());
  }
  return names;
}

/// What a BIDS sidecar says of a column under `key`; null if nothing.
Json sidecarEntry(const Json& sidecar, const CsvFile& file, CsvColumn column, const std::string& key) {
  const auto entry = column ? sidecar.find(file.columnNames()[*column]) : sidecar.end();
  return entry != sidecar.end() && entry->contains(key) ? (*entry)[key] : Json();
}

/// How many of the unit make a year.
double unitsInYear(const Json& unit) {
  const std::string name = plainName(unit.is_null() ? "years" : asText(unit));
  for (const auto& [word, count] : {std::pair("years", 1.0), std::pair("yrs", 1.0), std::pair("months", 12.0),
                                    std::pair("weeks", 365.25 / 7), std::pair("days", 365.25)}) {
    if (std::string_view(word).starts_with(name) || name.starts_with(word)) {
      return count;
    }
  }
  throw Error("its sidecar gives the age in {}, which is not years, months, weeks or days", inQuotes(name));
}

bool isAgeRange(std::string_view cell) {
  static const QRegularExpression range(R"(^([<>≤≥]=? *[\d.]+|[\d.]+ *\+|[\d.]+ *([-–]|to) *[\d.]+)$)");
  return range.match(QString::fromUtf8(cell)).hasMatch();
}

/// A list has one row for each person. Another program's trials may have a code and a group too.
void refuseRowsOfTrials(const CsvFile& file, CsvColumn codes) {
  static const QRegularExpression ofTrials(
      "^(trial_?(num|number|index|code|no|n|id|type)|block_?(num|code)|latency|rt|response)$");
  const auto isOfTrials = [](const std::string& name) {
    return ofTrials.match(QString::fromStdString(plainName(name))).hasMatch();
  };
  std::set<std::string> people;
  std::set<Digest> rows;
  file.forEachRow(file.allRows(), [&](const CsvRow& row) {
    std::string cells;
    for (std::size_t index = 0; index < file.columnNames().size(); ++index) {
      cells.append(row.cell(index)).push_back('\0');
    }
    people.insert(row.text(codes));
    rows.insert(digestOf(cells));
  });
  if (std::ranges::count_if(file.columnNames(), isOfTrials) > 1 || rows.size() > 2 * people.size()) {
    throw Error(
        Cause::ForeignFile,
        "it has rows of trials, so it is no list of participants; nor does it have a move log's columns "
        "participant, trial, from and to")
        .offering(Option::Map, "names the columns of another layout");
  }
}

class PeopleReader {
 public:
  PeopleReader(CsvFile file, CsvColumn codes, const LogOptions& options, Json sidecar)
      : file_(std::move(file)), options_(options), codes_(codes), sidecar_(std::move(sidecar)) {
    sex_.requireCoding();
  }

  LogContents read() const {
    LogContents contents;
    std::map<std::string, std::pair<int, std::vector<std::string>>> seen;
    std::set<std::string> conflicting;
    std::map<std::string, std::size_t> indices;
    file_.forEachRow(file_.allRows(), [&](const CsvRow& row) {
      try {
        ListedPerson person = personIn(row);
        const auto [first, isNew] = seen.try_emplace(person.code, row.number(), valuesIn(row));
        if (isNew) {
          indices[person.code] = contents.people.size();
          contents.people.push_back(std::move(person));
        } else if (first->second.second != valuesIn(row)) {
          conflicting.insert(person.code);
          throw Error("{} stands in row {} too, with other values", inQuotes(person.code),
                      first->second.first);
        }
        if (isAgeRange(row.value(columns_.at("age_years"))) ||
            isAgeRange(row.value(columns_.at("age_months")))) {
          contents.assumptions.insert("an age like 89+ or 20-25 is taken as not known");
        }
        variables_.read(row, contents.people[indices.at(first->first)]);
      } catch (const Error& error) {
        contents.faults.push_back({row.number(), error.notice().at(fmt::format("row {}", row.number()))});
        contents.rejected.push_back(fmt::format("the details of {} ({})", inQuotes(row.text(codes_)),
                                                contents.faults.back().notice.message()));
      }
    });
    if (seen.empty() && contents.faults.empty()) {
      contents.warnings.emplace_back("this list of participants has no rows under its header");
    }
    std::erase_if(contents.people,
                  [&](const ListedPerson& person) { return conflicting.contains(person.code); });
    return contents;
  }

  std::vector<Notice> assumptions() const {
    std::vector<Notice> sentences = dates_.assumptions();
    std::vector<CsvColumn> used = variables_.columns();
    used.push_back(codes_);
    std::ranges::transform(columns_, std::back_inserter(used),
                           [](const auto& entry) { return entry.second; });
    std::ranges::move(file_.noteOfIgnored(used), std::back_inserter(sentences));
    if (columns_.at("age_years") || columns_.at("age_months")) {
      sentences.emplace_back(
          "a listed age is taken for the age at that participant's first session, and grows by each whole "
          "year after it");
    }
    return sentences;
  }

 private:
  std::map<std::string_view, CsvColumn> findColumns() const {
    std::map<std::string_view, CsvColumn> columns;
    for (const std::string_view ours : participantListColumns) {
      columns[ours] = options_.map.find(file_, ours);
      for (const std::string& name : usualNamesOf(ours, options_.map)) {
        columns[ours] = columns[ours] ? columns[ours] : file_.column(name);
      }
    }
    return columns;
  }

  CodedColumn codedColumn(const std::string& name, std::span<const std::string_view> words) const {
    std::map<std::string, std::string> levels;
    for (const Json given = sidecarEntry(sidecar_, file_, columns_.at(name), "Levels");
         const auto& level : given.items()) {
      levels[level.key()] = level.value().is_string() ? asText(level.value()) : "";
    }
    return {file_, columns_.at(name), name, words, options_.map, levels};
  }

  /// Rounded down to a tenth of a year, unless it is given in years.
  std::optional<double> ageIn(const CsvRow& row) const {
    const bool isInMonths = row.value(columns_.at("age_years")).empty();
    const double units = isInMonths ? 12 : unitsInYear_;
    if (isAgeRange(row.value(columns_.at(isInMonths ? "age_months" : "age_years")))) {
      return std::nullopt;
    }
    const std::optional<double> age = row.parsed(
        columns_.at(isInMonths ? "age_months" : "age_years"),
        [&](std::string_view cell) { return typedNumber(cell, std::ceil(units), std::floor(130 * units)); });
    if (age && !isInMonths && units == 1 && *age == std::floor(*age)) {
      // Under 12, they are the months beyond the years. Otherwise they are the same age again.
      const int months = QByteArrayView(withoutZeroFraction(row.value(columns_.at("age_months")))).toInt();
      return months > 0 && months < 12 ? std::floor((*age * 10) + (months * 10.0 / 12)) / 10 : age;
    }
    return age && units != 1 ? std::floor(*age * 10 / units) / 10 : age;
  }

  /// `None` and `NA` may well be the names of groups.
  std::string groupIn(const CsvRow& row) const {
    const std::string group = row.text(columns_.at("group"));
    return isMissing(group) && group != "None" && group != "NA" ? "" : group;
  }

  std::vector<std::string> valuesIn(const CsvRow& row) const {
    std::vector<std::string> values;
    values.reserve(columns_.size());
    for (const auto& [name, column] : columns_) {
      values.emplace_back(row.value(column));
    }
    return values;
  }

  ListedPerson personIn(const CsvRow& row) const {
    const auto text = [&](std::string_view name) {
      return row.value(columns_.at(name)).empty() ? "" : row.text(columns_.at(name));
    };
    const auto number = [&](std::string_view name, double least, double most) {
      return row.parsed(columns_.at(name),
                        [&](std::string_view cell) { return typedNumber(cell, least, most); });
    };
    const auto birthDay = [this](std::string_view cell) { return typedPastDay(dates_.read(cell).day()); };
    row.checkShape();
    checkParticipantCode(row.cell(codes_));
    return {
        {{.code = row.text(codes_),
          .demographics = {sex_.read(row), number("education_years", 0, maxEducationYears),
                           handedness_.read(row), text("language"), groupIn(row)}},
         {text("name"), text("record_number"), row.parsed(columns_.at("birth_date"), birthDay).value_or("")}},
        ageIn(row)};
  }

  CsvFile file_;
  const LogOptions& options_;
  CsvColumn codes_;
  Json sidecar_;
  ListedVariables variables_{file_, options_};
  std::map<std::string_view, CsvColumn> columns_ = findColumns();
  double unitsInYear_ = unitsInYear(sidecarEntry(sidecar_, file_, columns_.at("age_years"), "Units"));
  CodedColumn sex_ = codedColumn("sex", sexWords);
  CodedColumn handedness_ = codedColumn("handedness", handednessWords);
  DateReader dates_{file_, columns_.at("birth_date"), options_.dateOrder};
};

}  // namespace

std::optional<std::pair<CsvHeader, CsvColumn>> findParticipantList(const HeaderSearch& search,
                                                                   const LogOptions& options) {
  const ColumnMap& map = options.map;
  std::vector<std::string> names;
  for (const std::string_view ours : participantListColumns) {
    std::ranges::move(usualNamesOf(ours, map), std::back_inserter(names));
  }
  std::ranges::transform(options.variables, std::back_inserter(names), &Variable::name);
  // The map may name the logs' column of codes, and not the list's.
  std::vector<std::string> codes = usualNamesOf("participant", {});
  codes.insert(codes.begin(), map.nameFor("participant"));
  for (const std::string& code : codes) {
    for (const std::string& name : names) {
      if (const CsvHeader* header = search.find({code, name});
          header != nullptr && !header->column(map.nameFor("trial"))) {
        return std::pair(*header, header->column(code));
      }
    }
  }
  return std::nullopt;
}

SplitLog splitParticipantList(CsvFile file, const CsvColumn& codes, const LogOptions& options,
                              const std::string& companion) {
  if (!ListedVariables(file, options).hasRowsOfVisits()) {
    refuseRowsOfTrials(file, codes);
  }
  const auto reader = std::make_shared<const PeopleReader>(
      std::move(file), codes, options,
      companion.empty() ? Json() : within("its sidecar", [&] { return parseJson(companion); }));
  return {1, [reader](std::size_t /*part*/) { return reader->read(); },
          [reader] { return reader->assumptions(); }, true};
}

}  // namespace towerlab
