#include "exchange/logs/log_options.h"

#include <fmt/ranges.h>

#include <QRegularExpression>

#include "exchange/io/text_file.h"
#include "exchange/logs/path_names.h"
#include "platform/unicode.h"
#include "protocol/repeats.h"

namespace towerlab {

namespace {

std::vector<std::string> parsePegNames(const std::string& text) {
  std::vector<std::string> names;
  for (const QString& name : QString::fromStdString(text).split('/')) {
    names.push_back(caseless(name.trimmed().toStdString()).toStdString());
  }
  if (names.size() < 2 || names.size() > maxPegs || hasRepeats(names) || std::ranges::count(names, "") > 0) {
    throw Error("{} is not 2 to {} different names, like left/middle/right", inQuotes(text), maxPegs);
  }
  return names;
}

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

void ColumnMap::add(std::string_view text) {
  // A column's name may have a comma in it.
  static const QRegularExpression betweenEntries(R"(,(?=\s*\w+(:[^,=]+)?\s*=))");
  for (const QString& entry : QString::fromUtf8(text).split(betweenEntries)) {
    entries.push_back(entry.trimmed().toStdString());
    const std::string ours = plainName(entry.section('=', 0, 0).toStdString());
    const std::string theirs = entry.section('=', 1).trimmed().toStdString();
    if (theirs.empty()) {
      throw Error("{} is not like participant=Subject or unit=s", inQuotes(entry.toStdString()));
    }
    if (ours.find(':') != std::string::npos) {
      addCoding(*this, entry.section('=', 0, 0).toStdString(), theirs);
    } else if (std::ranges::count(namesOf(PathPart()), theirs) > 0) {
      if (ours != "participant" && ours != "session") {
        throw Error("only participant and session can come from {}", theirs);
      }
      fromPath[ours] = parseNamed<PathPart>(theirs);
    } else if (ours == "pegs") {
      pegNames = within("pegs", [&] { return parsePegNames(theirs); });
    } else if (ours == "names") {
      checkNamePattern(theirs);
      namePattern = theirs;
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
      fromPath.erase(ours);
    } else {
      throw Error("{} is not one of unit, decimal, clock, first_peg, pegs, names, {}, {}", inQuotes(ours),
                  fmt::join(moveLogColumns, ", "), fmt::join(participantListColumns, ", "));
    }
  }
}

Peg ColumnMap::pegOf(std::string_view cell) const {
  if (pegNames.empty()) {
    return pegsCountFromZero ? parseCount(cell, 0, maxPegs - 1) : parsePeg(cell);
  }
  const std::string name = caseless(std::string(withoutZeroFraction(cell))).toStdString();
  const auto found = std::ranges::find(pegNames, name);
  if (found == pegNames.end()) {
    throw Error("{} is not one of the pegs {}", inQuotes(cell), fmt::join(pegNames, ", "));
  }
  return static_cast<Peg>(found - pegNames.begin());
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

MapEntries entriesOf(const ColumnMap& map) {
  MapEntries entries;
  for (const std::string_view entry : map.entries) {
    const std::size_t sign = entry.find('=');
    entries[plainName(entry.substr(0, sign))] = trimmed(entry.substr(sign + 1));
  }
  return entries;
}

std::string textOf(const MapEntries& entries, std::string_view between) {
  std::string text;
  for (const auto& [key, value] : entries) {
    text += fmt::format("{}{}={}", text.empty() ? "" : between, key, value);
  }
  return text;
}

std::string savedMapText(const MapEntries& entries, const Puzzle& puzzle) {
  return fmt::format("{}\n--puzzle {}\n", textOf(entries, "\n"), puzzle.text());
}

std::optional<Puzzle> addSavedMap(ColumnMap& map, const std::string& path) {
  std::optional<Puzzle> puzzle;
  within(path, [&] {
    for (const QString& line :
         QString::fromStdString(readTextFile(path, 1)).split(QRegularExpression(R"([\r\n]+)"))) {
      if (const QString entry = line.trimmed(); entry.startsWith("--puzzle ")) {
        puzzle = Puzzle::parse(entry.section(' ', 1).remove('"').toStdString());
      } else if (!entry.isEmpty()) {
        map.add(entry.toStdString());
      }
    }
  });
  return puzzle;
}

}  // namespace towerlab
