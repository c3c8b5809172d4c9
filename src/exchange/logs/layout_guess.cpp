#include "exchange/logs/layout_guess.h"

#include <fmt/ranges.h>

#include <QStringList>

#include <set>

#include "exchange/csv/csv_file.h"

namespace towerlab {
namespace {

struct UsualNames {
  const char* ours;
  /// The likeliest first.
  const char* theirs;
};

constexpr std::array usualNames{
    UsualNames{"participant",
               "participant participant_id subject subject_id subject_nr subj sub pid worker_id code id"},
    UsualNames{"session", "session visit wave timepoint"},
    UsualNames{"trial", "trial trial_id trial_number trial_nr item problem problem_id trial_index"},
    UsualNames{"start", "start start_state start_position initial initial_state"},
    UsualNames{"goal", "goal goal_state goal_position target_state target"},
    UsualNames{"disks", "disks discs n_disks n_discs num_disks n"},
    UsualNames{"from", "from from_peg src source origin"},
    UsualNames{"to", "to to_peg dst dest destination target"},
    UsualNames{"peg", "peg side click clicked response"},
    UsualNames{"position", "position board state current_state"},
    UsualNames{"pick_ms", "pick_ms pick_time pickup pickup_time pick picked lift lift_time lifted"},
    UsualNames{"time_ms",
               "place_ms place_time placed drop drop_time dropped time_ms time t rt rt_ms ms elapsed "
               "timestamp latency response_time time_s seconds"}};

std::vector<CsvColumn> columnsNamed(const std::vector<std::string>& columns, const char* names) {
  std::vector<CsvColumn> found;
  for (const QString& name : QString(names).split(' ')) {
    if (const auto column = std::ranges::find(columns, matchingKey(name.toStdString()), matchingKey);
        column != columns.end()) {
      found.emplace_back(column - columns.begin());
    }
  }
  return found;
}

QStringList valuesIn(const TableSample& sample, CsvColumn column) {
  QStringList values;
  for (const std::vector<std::string>& row : sample.rows) {
    if (column && !isMissing(row[*column])) {
      values << QString::fromStdString(row[*column]).toLower();
    }
  }
  return values;
}

using GuessedColumns = std::map<std::string, CsvColumn>;

GuessedColumns guessColumns(const TableSample& sample) {
  GuessedColumns guessed;
  for (const auto& [ours, theirs] : usualNames) {
    const bool isPosition =
        std::ranges::count(nameList("start", "goal", "position"), std::string_view(ours)) > 0;
    for (const CsvColumn column : columnsNamed(sample.columns, theirs)) {
      // A target may be a goal or a peg.
      if (!guessed[ours] && isPosition == valuesIn(sample, column).value(0).startsWith('[')) {
        guessed[ours] = column;
      }
    }
  }
  // A row is of one kind.
  const bool hasMoves = guessed["from"] && guessed["to"];
  for (const char* other : {"from", "to", "pick_ms"}) {
    guessed[other] = hasMoves ? guessed[other] : std::nullopt;
  }
  guessed["peg"] = hasMoves ? std::nullopt : guessed["peg"];
  guessed["position"] = hasMoves || guessed["peg"] ? std::nullopt : guessed["position"];
  return guessed;
}

/// Empty for letters, or numbers from 1.
std::string guessPegs(const QStringList& values) {
  const std::set<QString> seen(values.begin(), values.end());
  for (const char* names : {"left/middle/right", "left/center/right", "left/centre/right", "l/m/r"}) {
    const QStringList pegs = QString(names).split('/');
    if (!seen.empty() && std::ranges::all_of(seen, [&](const QString& peg) { return pegs.contains(peg); })) {
      return names;
    }
  }
  if (!seen.contains("0")) {
    return {};
  }
  std::string numbers = "0/1/2";
  for (int peg = 3; peg <= std::min(seen.rbegin()->toInt(), maxPegs - 1); ++peg) {
    numbers += fmt::format("/{}", peg);
  }
  return numbers;
}

void guessTimes(const TableSample& sample, std::array<CsvColumn, 3> ofTrial, std::size_t time,
                MapEntries& entries) {
  // Nobody moves this fast in milliseconds.
  constexpr double mostSeconds = 200;
  std::vector<double> times;
  int steps = 0;
  int stepsBack = 0;
  const std::vector<std::string>* before = nullptr;
  for (const std::vector<std::string>& row : sample.rows) {
    bool isNumber = false;
    const double value = QString::fromStdString(row[time]).replace(',', '.').toDouble(&isNumber);
    if (!isNumber || value < 0) {
      continue;
    }
    if (before != nullptr && ofTrial.back() &&
        std::ranges::all_of(ofTrial, [&](CsvColumn key) { return !key || (*before)[*key] == row[*key]; })) {
      ++steps;
      stepsBack += value < times.back() ? 1 : 0;
    }
    times.push_back(value);
    before = &row;
  }
  if (!times.empty() && std::ranges::count_if(times, [](double value) { return value < mostSeconds; }) * 10 >
                            std::ssize(times) * 9) {
    entries["unit"] = "s";
  }
  if (3 * stepsBack > steps) {
    entries["clock"] = "previous";
  }
}

}  // namespace

TableSample TableSample::of(std::string_view head) {
  constexpr std::size_t mostRows = 200;
  const HeaderSearch search(head);
  const auto header = std::ranges::max_element(search.candidates(), {}, [](const CsvHeader& row) {
    return std::pair(std::ranges::count_if(usualNames,
                                           [&](const UsualNames& names) {
                                             return !columnsNamed(row.cells, names.theirs).empty();
                                           }),
                     row.cells.size());
  });
  if (header == search.candidates().end()) {
    throw Error(Cause::ForeignFile, "it has no table");
  }
  TableSample sample{header->cells};
  for (CsvScanner scanner(head.substr(header->bytes), header->separator, header->row);
       sample.rows.size() < mostRows && scanner.next();) {
    if (!std::ranges::all_of(scanner.cells(), &std::string_view::empty)) {
      sample.rows.emplace_back(scanner.cells().begin(), scanner.cells().end()).resize(sample.columns.size());
    }
  }
  return sample;
}

MapEntries guessLayout(const TableSample& sample) {
  GuessedColumns guessed = guessColumns(sample);
  MapEntries entries{{"participant", "@file"}};
  for (const auto& [ours, column] : guessed) {
    if (column) {
      entries[ours] = sample.columns[*column];
    }
  }
  if (const std::string pegs = guessPegs(valuesIn(sample, guessed["from"]) + valuesIn(sample, guessed["to"]) +
                                         valuesIn(sample, guessed["peg"]));
      !pegs.empty()) {
    entries["pegs"] = pegs;
  }
  if (const CsvColumn time = guessed["time_ms"]) {
    guessTimes(sample, {guessed["participant"], guessed["session"], guessed["trial"]}, *time, entries);
  }
  return entries;
}

Puzzle guessPuzzle(const TableSample& sample) {
  GuessedColumns guessed = guessColumns(sample);
  const QStringList boards = valuesIn(sample, guessed["start"]) + valuesIn(sample, guessed["goal"]);
  const auto fits = [&](const Puzzle& puzzle) {
    try {
      for (const QString& board : boards) {
        checkPosition(puzzle, Position::parse(board.toStdString()));
      }
    } catch (const Error&) {
      return false;
    }
    return true;
  };
  const Puzzle london = Puzzle::parse("london");
  return !fits(Puzzle()) && fits(london) ? london : Puzzle();
}

}  // namespace towerlab
