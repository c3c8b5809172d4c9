#include <nlohmann/json.hpp>

#include <set>

#include "exchange/csv/cell_numbers.h"
#include "exchange/logs/formats/move_log_row.h"
#include "exchange/logs/formats/other_columns.h"
#include "exchange/logs/log_formats.h"
#include "exchange/logs/participant_log.h"
#include "protocol/json_reading.h"
#include "puzzle/goal_distance.h"

namespace towerlab {

// jsPsych's tower-of-london plugin: a row for each trial, with its boards and its moves as JSON.

namespace {

using ColourStacks = std::vector<std::vector<std::string>>;

ColourStacks parseColours(std::string_view text) {
  ColourStacks stacks;
  for (const Json pegs = parseJson(text); const Json& peg : asList(pegs)) {
    std::ranges::transform(asList(peg), std::back_inserter(stacks.emplace_back()), asLabel);
  }
  return stacks;
}

/// The balls are numbered by the alphabet, so that one colour has one number in every trial.
Position positionOf(const ColourStacks& stacks) {
  std::set<std::string> colours;
  for (const auto& stack : stacks) {
    colours.insert(stack.begin(), stack.end());
  }
  Position::Stacks numbered;
  for (const auto& stack : stacks) {
    std::ranges::transform(
        stack, std::back_inserter(numbered.emplace_back()), [&](const std::string& colour) {
          return static_cast<Piece>(std::distance(colours.begin(), colours.find(colour)) + 1);
        });
  }
  return Position::of(numbered);
}

Position parseColourBoard(std::string_view text) { return positionOf(parseColours(text)); }

struct JsPsychFormat {
  JsPsychFormat(CsvFile csv, const LogOptions& given) : file(std::move(csv)), options(given) {
    if (options.puzzle.isHanoi()) {
      throw Error(
          "it is of jsPsych's tower-of-london plugin, which does not save how many balls each peg holds")
          .offering(Option::Puzzle, "is right for its default pegs, of 3, 2 and 1", "london");
    }
  }

  std::vector<Notice> assumptions() const {
    std::vector<Notice> sentences = dates.assumptions();
    sentences.emplace_back(
        "jsPsych records no pick-ups and no illegal attempts, so planning_ms, execution_ms and violations "
        "are empty. Its balls are numbered by their colours, in alphabetical order");
    std::vector<CsvColumn> used = others.columns();
    used.insert(used.end(),
                {participant, session, date, trial, role, step, start, goal, last, moves, optimal, time});
    for (const char* usual : {"solved", "num_moves", "trial_type", "plugin_version", "time_elapsed"}) {
      used.push_back(file.column(usual));
    }
    std::ranges::move(file.noteOfIgnored(used), std::back_inserter(sentences));
    return sentences;
  }

  /// A study may save the code with its tower trials alone.
  bool isOfNobody(const CsvRow& row) const {
    return participant && row.cell(participant).empty() && row.value(start).empty();
  }

  CsvFile file;
  const LogOptions& options;
  CsvColumn participant = options.map.names.contains("participant") ? options.map.find(file, "participant")
                                                                    : usualColumnOfCodes(file);
  CsvColumn session = options.map.takesFromPath("session") ? CsvColumn() : options.map.find(file, "session");
  CsvColumn date = options.map.find(file, "date");
  CsvColumn trial = options.map.find(file, "trial");
  CsvColumn role = options.map.find(file, "role");
  CsvColumn step = file.column("trial_index");
  CsvColumn start = file.column("start_state");
  CsvColumn goal = file.column("goal_state");
  CsvColumn last = file.column("final_state");
  CsvColumn moves = file.column("moves");
  CsvColumn optimal = file.column("optimal");
  CsvColumn time = file.column("rt");
  TimeReader times{file, {time}};
  DateReader dates{file, date, options.dateOrder};
  OtherColumns others{file, options};

  static constexpr LogOrigin origin{"jspsych-london", "jsPsych Tower of London", false};

  class Reader {
   public:
    Reader(const JsPsychFormat& format, ParticipantLog& log) : format_(format), log_(log) {}

    void take(const CsvRow& row) {
      row.checkShape();
      Run& run = runOf(row);
      // The rows of other plugins have no board.
      if (row.value(format_.start).empty()) {
        return;
      }
      if (!run.session) {
        run.session = log_.addSession(run.label, run.date);
      }
      const int number = ++run.trials;
      const std::string id =
          row.value(format_.trial).empty() ? std::to_string(number) : row.text(format_.trial);
      LoggedSession& logged = log_.enter(*run.session, id);
      const Problem problem{format_.options.puzzle, row.required(format_.start, parseColourBoard),
                            row.required(format_.goal, parseColourBoard)};
      const Role part = row.parsed(format_.role, parseRole).value_or(Role::Test);
      const TrialLabels labels = format_.others.labelsIn(row);
      const auto earlier = std::ranges::count_if(logged.attempts, [&](const LoggedAttempt& each) {
        return each.trialId() == id && each.role() == part && each.labels().block == labels.block;
      });
      LoggedAttempt& attempt = logged.begin(id, part, static_cast<int>(earlier) + 1, problem);
      attempt.setLabels(labels);
      format_.others.readVariables(row, logged);
      log_.timing(attempt, [&] { replay(row, attempt); });
      check(row, attempt);
    }

    void finish() {}

   private:
    /// One go through the experiment.
    struct Run {
      int number = 0;
      std::string label;
      std::optional<LogDate> date;
      std::set<std::string> steps;
      std::optional<std::size_t> session;
      int trials = 0;
    };

    /// Under one label, a new run begins on another day, or with a `trial_index` that comes again.
    Run& runOf(const CsvRow& row) {
      const std::string label = row.text(format_.session);
      const std::optional<LogDate> when =
          row.parsed(format_.date, [this](std::string_view cell) { return format_.dates.read(cell); });
      const std::string index(row.value(format_.step));
      Run& run = runs_[label];
      const bool isOtherDay = when && run.date && !mayBeOneSession(*when, *run.date);
      if (run.number == 0 || isOtherDay || (!index.empty() && run.steps.contains(index))) {
        const int number = run.number + (run.number == 0 || run.session ? 1 : 0);
        run = {number, number == 1 || isOtherDay
                           ? label
                           : std::string(trimmed(fmt::format("{} run {}", label, number)))};
      }
      run.date = run.date ? run.date : when;
      run.steps.insert(index);
      return run;
    }

    void replay(const CsvRow& row, LoggedAttempt& attempt) const {
      const Json list = within("moves", [&] { return parseJson(row.value(format_.moves)); });
      for (const Json& move : asList(list)) {
        ObjectReader reader(move);
        const Peg from = reader.required("from", wholeNumber(0, maxPegs - 1));
        const Peg to = reader.required("to", wholeNumber(0, maxPegs - 1));
        const auto at = reader.optional("time", [](const Json& value) {
          return Millis(std::llround(asNumber(value, 0, longestTime.count())));
        });
        attempt.addMove(from, to, std::nullopt, at);
        if (attempt.play().violations > 0) {
          throw Error("a move of trial {} is not legal in {}", inQuotes(attempt.trialId()),
                      attempt.problem().puzzle.text())
              .offering(Option::Puzzle, "gives other sizes of pegs", "\"london 3/3/3\"");
        }
      }
      if (!attempt.play().solved()) {
        // Both are rounded, each by itself.
        const std::optional<Millis> end =
            row.parsed(format_.time, [this](std::string_view cell) { return format_.times.read(cell); });
        attempt.setEnd(end && attempt.endTime() == *end + Millis(1) ? attempt.endTime() : end);
      }
    }

    void check(const CsvRow& row, const LoggedAttempt& attempt) {
      const Play& play = attempt.play();
      if (row.parsed(format_.last, parseColourBoard).value_or(play.position) != play.position) {
        throw Error("final_state is not {}, to which the moves lead", play.position.text());
      }
      const std::string said = plainName(row.value(format_.optimal));
      const std::uint64_t least = leastMoves(attempt.problem());
      const bool isOptimal = play.solved() && std::cmp_equal(play.moves, least);
      if (said == (isOptimal ? "false" : "true")) {
        log_.warn(fmt::format(
            "trial {} is said {}to be optimal, but it took {} and its true minimum is {}, which is used",
            inQuotes(attempt.trialId()), isOptimal ? "not " : "", plural(play.moves, "move"), least));
      }
    }

    const JsPsychFormat& format_;
    ParticipantLog& log_;
    /// The latest of each label.
    std::map<std::string, Run> runs_;
  };
};

}  // namespace

CsvLogFormat jsPsychFormat(const ColumnMap& /*map*/) {
  const auto split = [](CsvFile file, const LogOptions& options, const LogSource& source) -> SplitLog {
    return splitByCodesOrName(std::make_shared<const JsPsychFormat>(std::move(file), options), source);
  };
  return {"a file of jsPsych's tower-of-london plugin",
          {"start_state", "goal_state", "final_state", "moves", "num_moves"},
          split};
}

}  // namespace towerlab
