#include "exchange/logs/log_options.h"

#include <fmt/ranges.h>

#include <QRegularExpression>

namespace towerlab {

namespace {

/// `key` is like `sex:1`.
void addCoding(ColumnMap& map, const std::string& key, const std::string& meaning) {
  const std::string column = plainName(key.substr(0, key.find(':')));
  if (column != "sex" && column != "handedness") {
    throw Error("{}: only sex and handedness have a coding", inQuotes(key));
  }
  const auto& words = column == "sex" ? sexWords : handednessWords;
  const std::string word = plainName(meaning);
  if (word != "unknown" && std::ranges::count(words, word) == 0) {
    throw Error("{}: {} is not one of {}, unknown", inQuotes(key), inQuotes(meaning), fmt::join(words, ", "));
  }
  map.codings[{column, plainName(key.substr(key.find(':') + 1))}] = word == "unknown" ? "" : word;
}

}  // namespace

void LengthOptions::setTrials(std::string_view text) {
  isAny = plainName(text) == "any";
  try {
    trials = isAny ? std::nullopt : std::optional(parseCount(text, 1, maxTrials));
  } catch (const Error& error) {
    throw Error("{}, nor \"any\"", error.what());
  }
}

void ColumnMap::add(std::string_view entries) {
  // A column's name may have a comma in it.
  static const QRegularExpression betweenEntries(R"(,(?=\s*\w+(:[^,=]+)?\s*=))");
  for (const QString& entry : QString::fromUtf8(entries.data(), std::ssize(entries)).split(betweenEntries)) {
    const std::string ours = plainName(entry.section('=', 0, 0).toStdString());
    const std::string theirs = entry.section('=', 1).trimmed().toStdString();
    if (theirs.empty()) {
      throw Error("{} is not like participant=Subject or unit=s", inQuotes(entry.toStdString()));
    }
    if (ours.find(':') != std::string::npos) {
      addCoding(*this, entry.section('=', 0, 0).toStdString(), theirs);
    } else if (ours == "unit") {
      unit = within("unit", [&] { return parseNamed<TimeUnit>(theirs); });
    } else if (ours == "decimal") {
      decimalMark = within("decimal", [&] { return parseNamed<DecimalMark>(theirs); });
    } else if (ours == "clock") {
      clock = within("clock", [&] { return parseNamed<LogClock>(theirs); });
    } else if (ours == "first_peg") {
      pegsCountFromZero = within("first_peg", [&] { return parseCount(theirs, 0, 1); }) == 0;
    } else if (std::ranges::count(moveLogColumns, ours) + std::ranges::count(participantListColumns, ours) >
               0) {
      names[ours] = theirs;
    } else {
      throw Error("{} is not one of unit, decimal, clock, first_peg, {}, {}", inQuotes(ours),
                  fmt::join(moveLogColumns, ", "), fmt::join(participantListColumns, ", "));
    }
  }
}

std::string ColumnMap::nameFor(std::string_view ours) const {
  const auto found = names.find(ours);
  return found == names.end() ? std::string(ours) : found->second;
}

CsvColumn ColumnMap::find(const CsvFile& file, std::string_view ours) const {
  const CsvColumn column = file.column(nameFor(ours));
  if (names.contains(ours) && !column) {
    throw Error("the header has no column named {}, which was given for {}", inQuotes(nameFor(ours)), ours)
        .offering(Option::Map, "must name one that it has");
  }
  // A column that stands for another of ours does not stand for this one too.
  const bool isTaken = !names.contains(ours) && std::ranges::any_of(names, [&](const auto& entry) {
    return file.column(entry.second) == column;
  });
  return isTaken ? CsvColumn() : column;
}

}  // namespace towerlab
