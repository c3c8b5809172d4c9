#include <fmt/ranges.h>

#include <filesystem>
#include <fstream>

#include "bench/measured_run.h"
#include "protocol/protocol_json.h"
#include "simulation/simulated_person.h"

// Scores, imports and exports simulated sessions of about 180 moves. The arguments are the numbers of
// sessions, `real` or `merge`.

namespace towerlab::test {
namespace {

/// Its rows of a move log, each without the participant's code.
std::vector<std::string> logRowsOf(const std::vector<Event>& events, std::size_t& moves) {
  std::vector<std::string> rows;
  std::string problem;
  Millis pickUp{};
  for (const Event& event : events) {
    if (event.kind == EventKind::Onset) {
      problem = event.problem->start.text() + "," + event.problem->goal.text();
    } else if (event.kind == EventKind::Select) {
      pickUp = event.trialTime.value();
    } else if (event.kind == EventKind::Move || event.kind == EventKind::Violation) {
      moves += event.kind == EventKind::Move ? 1 : 0;
      rows.push_back(fmt::format(",t{},{},{},{},{},{}\n", event.trial.value() + 1,
                                 std::exchange(problem, ","), pegName(event.from.value()),
                                 pegName(event.peg.value()), pickUp.count(),
                                 event.trialTime.value().count()));
    }
  }
  return rows;
}

/// Returns its number of moves. A thousand different sessions come again under other codes.
std::size_t writeLog(int sessions) {
  const auto protocol = std::make_shared<const Protocol>(
      readProtocol(R"({"format": 1, "id": "towers", "blocks": [{"id": "main", "trials": [
      {"id": "t1", "disks": 3}, {"id": "t2", "disks": 4}, {"id": "t3", "disks": 4}, {"id": "t4", "disks": 4}, {"id": "t5", "disks": 3}, {"id": "t6", "disks": 5}]}]})"));
  constexpr int different = 1000;
  std::ofstream log("log.csv");
  log << "participant,trial,start,goal,from,to,pick_ms,place_ms\n";
  std::size_t allMoves = 0;
  for (int seed = 0; seed < different; ++seed) {
    std::size_t moves = 0;
    const std::vector<std::string> rows =
        logRowsOf(simulateSession(protocol, randomTraits(seed), seed), moves);
    for (int person = seed; person < sessions; person += different) {
      const std::string code = fmt::format("sim-{:06}", person);
      log << code << fmt::to_string(fmt::join(rows, code));
      allMoves += moves;
    }
  }
  return allMoves;
}

void measureSize(int sessions, ResultsTable& table) {
  constexpr double mostMegabytes = 150;
  const auto moves = static_cast<double>(writeLog(sessions));
  const int times = sessions > 10'000 ? 1 : 3;
  const std::string cli = "'" CLI_PROGRAM "' ";
  const auto name = [&](const char* work) { return fmt::format("{} sessions: {}", sessions, work); };
  const auto rate = [&](const MeasuredRun& run) {
    return fmt::format("{:.3g} million moves a second", moves / run.seconds / 1e6);
  };

  const MeasuredRun score = measureCommand(cli + "score log.csv >/dev/null", 3);
  const MeasuredRun reading =
      measureCommand("awk -F, '{sum += $8} END {print sum}' log.csv >/dev/null", times);
  table.row(name("`score`"), score.seconds, moves / 2e6, " s",
            fmt::format("{}; awk sums one column in {:.3g} s", rate(score), reading.seconds));

  const MeasuredRun stored =
      measureCommand("rm -rf study.db*; " + cli + "import --db study.db log.csv 2>/dev/null", times);
  const MeasuredRun plain =
      measureCommand("rm -f log.db; '" SQLITE3_PROGRAM "' log.db '.import --csv log.csv log'", times);
  table.row(name("`import`"), stored.seconds, moves / 1e5, " s",
            fmt::format("{}; `sqlite3` imports the bare rows in {:.3g} s", rate(stored), plain.seconds));

  // Numbers stay numbers in the plain table, as they are in towerlab's.
  measureCommand(cli +
                 "export --db study.db --table moves >moves.csv && rm -f log.db plain.db && '" SQLITE3_PROGRAM
                 "' plain.db "
                 "\"CREATE TABLE moves ($(head -1 moves.csv | sed 's/[^,]*/[&] NUMERIC/g'))\" '.import --csv "
                 "--skip 1 moves.csv moves' && rm moves.csv");
  const MeasuredRun exported = measureCommand(cli + "export --db study.db --table moves >/dev/null", times);
  const MeasuredRun dumped =
      measureCommand("'" SQLITE3_PROGRAM "' -csv -header plain.db 'SELECT * FROM moves' >/dev/null", times);
  table.row(name("`export --table moves`"), exported.seconds, 1.5 * dumped.seconds, " s",
            fmt::format("The `sqlite3` shell's dump: {:.3g} s", dumped.seconds));

  const MeasuredRun json = measureCommand(cli + "export --db study.db --format json >/dev/null");
  table.row(name("most memory"),
            std::max({score.megabytes, stored.megabytes, exported.megabytes, json.megabytes}), mostMegabytes,
            " MB",
            fmt::format("`score` {:.0f}, `import` {:.0f}, CSV {:.0f}, JSON {:.0f}", score.megabytes,
                        stored.megabytes, exported.megabytes, json.megabytes));
}

/// A published log, repeated under other codes to a million rows.
void measureRealLog(ResultsTable& table) {
  std::ifstream real(REFERENCE_DIR "/hanoi_adults.csv");
  std::string header;
  if (!std::getline(real, header)) {
    std::cerr << "The real log is skipped: TOWERLAB_REFERENCE_DIR has no hanoi_adults.csv\n";
    return;
  }
  std::vector<std::string> rows;
  for (std::string row; std::getline(real, row);) {
    rows.push_back(row);
  }
  std::size_t count = 0;
  std::ofstream log("log.csv");
  log << header << '\n';
  for (; count < 1'000'000 || count % rows.size() != 0; ++count) {
    log << 'r' << count / rows.size() << rows[count % rows.size()] << '\n';
  }
  log.close();
  const MeasuredRun score = measureCommand("'" CLI_PROGRAM "' score log.csv >/dev/null 2>&1", 9);
  const MeasuredRun reading = measureCommand("awk -F, '{sum += $9} END {print sum}' log.csv >/dev/null", 9);
  table.row("`score` of a million real rows", score.seconds,
            std::max(static_cast<double>(count) / 2e6, 2 * reading.seconds), " s",
            fmt::format("awk sums one column in {:.3g} s", reading.seconds));
}

void measureMerge(ResultsTable& table) {
  const std::string cli = "'" CLI_PROGRAM "' ";
  writeLog(1000);
  measureCommand("rm -f study.db; seq 50 | xargs -P 2 -I @ sh -c \"sed s/^sim/s@/ log.csv | " + cli +
                 "import --db station@.db - 2>/dev/null\"");
  const MeasuredRun merged = measureCommand(cli + "merge --db all.db station*.db 2>/dev/null");
  const MeasuredRun copied = measureCommand("'" SQLITE3_PROGRAM "' all.db \"VACUUM INTO 'copy.db'\"");
  table.row(
      "`merge` of 50 stations of 1000 sessions", merged.seconds, 60, " s",
      fmt::format("In {:.0f} MB; `sqlite3` copies the result in {:.3g} s", merged.megabytes, copied.seconds));
}

}  // namespace
}  // namespace towerlab::test

int main(int argc, char** argv) try {
  namespace fs = std::filesystem;
  std::vector<std::string> sizes(argv + 1, argv + argc);
  if (sizes.empty()) {
    sizes = {"1000", "10000", "100000", "real", "merge"};
  }
  const fs::path folder = fs::temp_directory_path() / "data-benchmark";
  fs::create_directories(folder);
  fs::current_path(folder);
  towerlab::test::ResultsTable table;
  for (const std::string& size : sizes) {
    if (size == "merge") {
      towerlab::test::measureMerge(table);
    } else if (size == "real") {
      towerlab::test::measureRealLog(table);
    } else {
      towerlab::test::measureSize(std::stoi(size), table);
    }
  }
  fs::remove_all(folder);
  return table.metAll() ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
