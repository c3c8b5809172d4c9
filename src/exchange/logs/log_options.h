#pragma once

#include <map>

#include "exchange/csv/cell_dates.h"
#include "exchange/csv/cell_numbers.h"
#include "protocol/design/variables.h"
#include "protocol/protocol.h"

namespace towerlab {

/// What a log's times count from.
enum class LogClock { Trial, Session, Previous };
constexpr auto namesOf(LogClock /*tag*/) { return nameList("trial", "session", "previous"); }

enum class PathPart { File, Folder, Sheet };
constexpr auto namesOf(PathPart /*tag*/) { return nameList("@file", "@folder", "@sheet"); }

/// How some other layout names the columns of a move log or a list of participants.
struct ColumnMap {
  /// By towerlab's name.
  std::map<std::string, std::string, std::less<>> names;
  /// Each of these is empty unless the user stated it.
  std::optional<TimeUnit> unit;
  std::optional<DecimalMark> decimalMark;
  std::optional<LogClock> clock;
  /// What a cell of `sex` or `handedness` stands for, by that column and the cell's plain name.
  std::map<std::pair<std::string, std::string>, std::string> codings;
  bool pegsCountFromZero = false;
  /// From the left, with no case. Empty for letters or numbers.
  std::vector<std::string> pegNames;
  /// For `participant` and `session`, where a log has no column of them.
  std::map<std::string, PathPart, std::less<>> fromPath;
  /// Like `sub-{participant}_{session}`, for the same.
  std::string namePattern;
  /// As they were given.
  std::vector<std::string> entries;

  /// Adds entries like `participant=Subject,place_ms=RT,unit=s`. Throws for one that means nothing.
  void add(std::string_view text);
  std::string nameFor(std::string_view ours) const;
  bool takesFromPath(std::string_view ours) const {
    return fromPath.contains(ours) || namePattern.find("{" + std::string(ours) + "}") != std::string::npos;
  }
  Peg pegOf(std::string_view cell) const;
  /// Throws if the column was named here and is not there.
  CsvColumn find(const CsvFile& file, std::string_view ours) const;
};

/// How long the test was meant to be.
struct LengthOptions {
  /// Empty for the commonest length.
  std::optional<int> trials;
  /// Lengths differ by design.
  bool isAny = false;
  /// The test was stopped after so many failed trials in a row.
  std::optional<int> discontinueAfter;

  /// Reads a number, or `any`.
  void setTrials(std::string_view text);
};

/// What a log, or a table of problems, says of a trial besides its problem.
struct TrialLabels {
  std::string block;
  std::optional<int> level;
  std::string condition;

  auto operator<=>(const TrialLabels&) const = default;
};

struct KnownTrial {
  std::string id;
  Problem problem;
  std::optional<Role> role;
  TrialLabels labels;
};

struct Model;

struct LogOptions {
  bool putBackCounts = false;
  std::optional<int> penaltyMoves;
  /// For trials that do not name their own.
  Puzzle puzzle;
  std::optional<DateOrder> dateOrder;
  /// Empty for one that is made from the test problems.
  std::string family;
  bool violationsUnrecorded = false;
  /// Leave out whatever has a fault, instead of refusing all.
  bool skipsBad = false;
  /// Sessions in different files that could be one session, or two people's, are visits of one person.
  bool samePeople = false;
  ColumnMap map;
  /// Empty for UTF-8.
  std::string encoding;
  LengthOptions lengths;
  /// Names in the labels or the paths of sessions with no date, from the first visit to the last.
  std::vector<std::string> order;
  /// Where a session with no date stands among the others.
  Instant readAt;
  /// Null for the default weights.
  std::shared_ptr<const Model> model;

  /// A study's own, which a list may have columns for.
  std::vector<Variable> variables;

  /// For logs that only name their trials.
  std::multimap<std::string, KnownTrial, std::less<>> problems;
  /// Their file, which may lie among the logs.
  std::string problemsPath;
  /// What reading that file had to assume.
  std::vector<Notice> problemNotes;

  bool statesScoring() const {
    return putBackCounts || penaltyMoves || !family.empty() || violationsUnrecorded;
  }
};

inline constexpr auto moveLogColumns =
    nameList("participant", "session", "date", "trial", "attempt", "role", "puzzle", "start", "goal", "disks",
             "from", "to", "pick_ms", "place_ms", "end_ms", "onset_ms", "peg", "position", "time_ms", "block",
             "level", "condition");
inline constexpr auto sexWords = nameList("female", "male", "other");
inline constexpr auto handednessWords = nameList("right", "left", "mixed");
/// Beside `participant`.
inline constexpr auto participantListColumns =
    nameList("sex", "age_years", "age_months", "education_years", "handedness", "language", "group",
             "birth_date", "name", "record_number");

/// A map's entries by their keys, for changing one at a time.
using MapEntries = std::map<std::string, std::string>;
MapEntries entriesOf(const ColumnMap& map);
/// With a comma between, it is as ColumnMap::add() takes them.
std::string textOf(const MapEntries& entries, std::string_view between);

/// An entry on each line, and then a line like `--puzzle london`.
std::string savedMapText(const MapEntries& entries, const Puzzle& puzzle);
/// From a file of that text. Returns its puzzle, if it has one. Throws, naming the file.
std::optional<Puzzle> addSavedMap(ColumnMap& map, const std::string& path);

}  // namespace towerlab
