#include "report/session_tables.h"

#include "drawing/lettering.h"
#include "report/score_text.h"
#include "report/session_text.h"

namespace towerlab {
namespace {

using Explained = std::pair<std::string_view, const char*>;

/// Neither the tiers nor the ratios that reward giving up belong in a clinical report.
constexpr std::array clinicalScores{
    Explained{"trials_solved", "Puzzles brought to the goal at the first attempt."},
    Explained{"trials_optimal", "Puzzles solved without one move more than was needed."},
    Explained{
        "net_efficiency",
        "Progress per move, averaged over the puzzles: 1 is the shortest way every time, 0 is no progress."},
    Explained{"points", "The points that this protocol awards, from any attempt."},
    Explained{
        "level_score",
        "The highest level passed, with a half more if all of several puzzles at that level were passed."},
    Explained{"moves", "Moves made within the rules, in solved and unsolved puzzles alike."},
    Explained{"min_moves", "The fewest moves in which all those puzzles can be solved."},
    Explained{"toward_rate", "The share of moves that left the goal one move nearer."},
    Explained{"violations", "Attempts to make a move that the rules forbid."},
    Explained{"overtime", "Puzzles that took longer than the protocol’s mark."},
    Explained{"planning_ms_mean",
              "The wait between seeing a puzzle and first lifting a piece. Longer is not in itself worse."},
    Explained{"first_move_ms_mean", "The time from seeing a puzzle to finishing its first move."},
    Explained{"time_per_move_ms",
              "All the time spent, divided by the moves made. It includes the speed of the hand."},
    Explained{"total_ms", "The time spent on the puzzles, without the examiner’s pauses."},
    Explained{"planning_net_ms_mean",
              "The wait before the first lift, less the same wait when the moves were dictated."},
    Explained{"execution_net_ms_mean",
              "The time after the first lift, less the same time when the moves were dictated."},
    Explained{"pauses",
              "Long waits between moves. Planning can cause them, and so can distraction or motor freezing."},
    Explained{"longest_wait_ms", "The longest time without a press, once a puzzle had been begun."},
    Explained{"pause_threshold_ms",
              "How long a move had to take to count as a pause. It follows this session’s own pace."}};

TextTable::Heading headingOf(Table table, std::string_view column, const char* text, bool isNumeric = true) {
  return {tr(text), scoreTooltip(table, column), isNumeric};
}

QString remarksOn(const MoveRecord& move) {
  QStringList remarks;
  for (const auto& [applies, text] :
       {std::pair(move.pause.value_or(false), "pause"), std::pair(move.reversal, "reversal"),
        std::pair(move.corrected, "corrected")}) {
    if (applies) {
      remarks << tr(text);
    }
  }
  return remarks.join(", ");
}

}  // namespace

TextTable scoresTable(const ScoredSession& scored) {
  std::vector<QStringList> cells;
  for (const auto& [column, sentence] : clinicalScores) {
    if (findColumn(Table::Sessions, column).get({&scored}) != Value()) {
      cells.push_back({scoreCaption(column), SessionText::score(scored, column), tr(sentence)});
    }
  }
  return TextTable::of({{tr("Measure")}, {tr("Score"), {}, true}, {tr("What it means")}}, cells);
}

TextTable trialsTable(const ScoredSession& scored) {
  const std::vector<TableRow> rows = rowsOf(Table::Trials, scored);
  std::vector<Explained> columns{{"moves", "Moves"},
                                 {"min_moves", "Least"},
                                 {"violations", "Violations"},
                                 {"put_backs", "Put-backs"},
                                 {"pauses", "Pauses"},
                                 {"planning_ms", "Planning"},
                                 {"first_move_ms", "First move"},
                                 {"total_ms", "Time"},
                                 {"net_efficiency", "Net eff."},
                                 {"points", "Points"}};
  const auto isBlank = [&](std::string_view column) {
    return std::ranges::all_of(
        rows, [&](const TableRow& row) { return findColumn(Table::Trials, column).get(row) == Value(); });
  };
  // The first move's time stands in for the planning time, where the source has none.
  std::erase_if(columns, [&](const Explained& column) {
    return (!rows.empty() && isBlank(column.first)) ||
           (column.first == "first_move_ms" && !isBlank("planning_ms"));
  });

  std::vector<TextTable::Heading> headings{{tr("Trial")},
                                           headingOf(Table::Trials, "outcome", "Outcome", false)};
  for (const auto& [column, text] : columns) {
    headings.push_back(headingOf(Table::Trials, column, text));
  }
  std::vector<QStringList> cells;
  std::vector<bool> greyRows;
  for (const TableRow& row : rows) {
    cells.push_back({SessionText::attemptName(*row.attempt), SessionText::outcome(row.attempt->outcome)});
    for (const Explained& column : columns) {
      cells.back() << scoreText(Table::Trials, column.first, row);
    }
    greyRows.push_back(!row.attempt->counted);
  }
  return TextTable::of(std::move(headings), cells, greyRows);
}

TextTable movesTable(std::shared_ptr<const Attempt> attempt) {
  std::vector<Explained> columns{
      {"move", "Move"}, {"piece", "Piece"}, {"to", "Pegs"}, {"direction", "Direction"}};
  const auto hasAny = [&](std::optional<Millis> MoveRecord::* time) {
    return attempt->knowsPauses && std::ranges::any_of(attempt->moves, [&](const MoveRecord& move) {
             return (move.*time).has_value();
           });
  };
  if (hasAny(&MoveRecord::think)) {
    columns.insert(columns.end(), {{"think_ms", "Think"}, {"carry_ms", "Carry"}});
  } else if (hasAny(&MoveRecord::latency)) {
    columns.emplace_back("latency_ms", "Time");
  }
  TextTable table{.rows = static_cast<int>(attempt->moves.size())};
  for (const auto& [column, text] : columns) {
    table.headings.push_back(
        headingOf(Table::Moves, column, text, findColumn(Table::Moves, column).type != ValueType::Text));
  }
  table.headings.push_back(
      {tr("Remarks"),
       tr("A reversal undoes the move before. A corrected move came just after a violation or a put-back.")});
  table.cell = [attempt = std::move(attempt), columns](int row, int column) {
    const MoveRecord& move = attempt->moves.at(row);
    if (column == std::ssize(columns)) {
      return remarksOn(move);
    }
    return columns[column].first == "to"
               ? QString::fromStdString(pegName(move.move.from) + " to " + pegName(move.move.to))
               : scoreText(Table::Moves, columns[column].first, {.move = &move});
  };
  return table;
}

}  // namespace towerlab
