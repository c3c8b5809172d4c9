#include "exchange/logs/formats/pebl_summary.h"

#include <QDir>
#include <QRegularExpression>

#include "exchange/logs/formats/pebl_position.h"
#include "exchange/logs/log_formats.h"

// A summary holds no moves. It adds to the steps which trials failed, and PEBL's own minimum, which is
// checked here.

namespace towerlab {
namespace {

struct StatedMinimum {
  int row = 0;
  std::string trial;
  Position start;
  Position goal;
  int moves = 0;
};

void checkMinimums(const std::vector<StatedMinimum>& run, bool isLondon, const Puzzle& given,
                   LogContents& contents) {
  PeblPegs pegs(given);
  for (const StatedMinimum& stated : run) {
    pegs.see(stated.start);
    pegs.see(stated.goal);
  }
  for (const StatedMinimum& stated : run) {
    const std::uint64_t least =
        leastMoves({isLondon ? pegs.puzzleFor(stated.start) : Puzzle(), stated.start, stated.goal});
    if (stated.moves > 0 && std::cmp_not_equal(stated.moves, least)) {
      contents.warnings.push_back(
          fmt::format("row {}: trial {} is said to need {} moves, but its true minimum is {}, which is used",
                      stated.row, stated.trial, stated.moves, least));
    }
  }
}

/// Made while the file is split, so that a fault in its header is reported with the file's name.
struct SummaryFormat {
  CsvFile file;
  CsvColumn trial = file.column("trial");
  CsvColumn start = file.column("startconf");
  CsvColumn goal = file.column("endconf");
  CsvColumn shortest = file.column("shortest");
};

LogContents readSummary(const SummaryFormat& format, const Puzzle& given) {
  LogContents contents{.isSummary = true};
  std::vector<StatedMinimum> run;

  bool isLondon = false;
  try {
    format.file.forEachRow(format.file.allRows(), [&](const CsvRow& row) {
      if (row.value(format.trial) == "1") {
        checkMinimums(std::exchange(run, {}), isLondon, given, contents);
      }
      within(fmt::format("row {}", row.number()), [&] {
        isLondon = isPeblLondon(row.value(format.start));
        run.push_back({row.number(), row.text(format.trial), row.required(format.start, parsePeblPosition),
                       row.required(format.goal, parsePeblPosition),
                       row.parsed(format.shortest,
                                  [](std::string_view cell) { return parseCount(cell, -1, 1'000'000); })
                           .value_or(-1)});
      });
    });
    checkMinimums(run, isLondon, given, contents);
  } catch (const Error& error) {
    contents.warnings.push_back(fmt::format("its minimums were not all checked: {}", error.what()));
  }
  return contents;
}

}  // namespace

std::map<std::string, std::vector<PeblResults>> readPeblResults(const std::string& summary) {
  Spool spool;
  const CsvFile file(spool, spool.append(summary), HeaderSearch(summary).require({"sub", "trial"}));
  const CsvColumn participant = file.column("sub");
  const CsvColumn trial = file.column("trial");
  const CsvColumn tries = file.column("tries");
  const CsvColumn success = file.column("success");
  const CsvColumn score = file.column("score");
  // Each participant's running score.
  std::map<std::string, int> totals;
  const auto count = [](std::string_view cell) { return parseCount(cell, 0, 1'000'000); };
  std::map<std::string, std::vector<PeblResults>> results;
  file.forEachRow(file.allRows(), [&](const CsvRow& row) {
    within(fmt::format("row {}", row.number()), [&] {
      const std::pair attempt(row.required(trial, count), row.parsed(tries, count).value_or(1));
      std::vector<PeblResults>& runs = results[row.text(participant)];
      if (runs.empty() || attempt <= runs.back().rbegin()->first) {
        runs.emplace_back();
        totals[row.text(participant)] = 0;
      }
      PeblResult& result = runs.back()[attempt];
      result.isSuccess = row.parsed(success, count) != 0;
      if (const std::optional<int> total = row.parsed(score, count)) {
        const int rise = *total - std::exchange(totals[row.text(participant)], *total);
        result.points = result.isSuccess ? std::max(rise, 0) : 0;
      }
    });
  });
  return results;
}

CsvLogFormat peblSummaryFormat(const ColumnMap& /*map*/) {
  const auto split = [](CsvFile file, const LogOptions& options, const LogSource& /*source*/) -> SplitLog {
    return {1, [format = SummaryFormat{std::move(file)}, &options](std::size_t /*part*/) {
              return readSummary(format, options.puzzle);
            }};
  };
  return {"PEBL's summary", {"sub", "trial", "shortest", "startconf", "endconf"}, split};
}

std::string peblCompanionOf(const std::string& path) {
  static const QRegularExpression name(R"((?<=^|[/\\])(to[hl])-(summary-)?([^/\\]+\.csv(\.gz)?)$)");
  const QString whole = QString::fromStdString(path);
  const QRegularExpressionMatch match = name.match(whole);
  const QString other =
      whole.left(match.capturedEnd(1)) + (match.hasCaptured(2) ? "-" : "-summary-") + match.captured(3);
  return match.hasMatch() && QFileInfo(other).isFile() ? other.toStdString() : "";
}

}  // namespace towerlab
