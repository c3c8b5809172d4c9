#include "exchange/logs/formats/factory_board.h"
#include "exchange/logs/log_formats.h"
#include "exchange/logs/participant_log.h"

namespace towerlab {
namespace {

constexpr Millis experimentFactoryTimeLimit{20'000};

Peg parseClickedPeg(std::string_view text) {
  constexpr std::string_view prefix = "tol_peg_";
  return parsePeg(text.substr(text.starts_with(prefix) ? prefix.size() : 0));
}

/// The board before its first click, which lifted the one ball that it now lacks.
Position startBefore(Position::Stacks stacks, std::optional<Peg> clicked, int balls) {
  for (Piece ball = 1; clicked && *clicked < std::ssize(stacks) && ball <= balls; ++ball) {
    if (std::ranges::none_of(stacks,
                             [&](const auto& stack) { return std::ranges::count(stack, ball) > 0; })) {
      stacks[*clicked].push_back(ball);
    }
  }
  return Position::of(stacks);
}

struct FactoryFormat {
  FactoryFormat(CsvFile csv, const LogOptions& given) : file(std::move(csv)), options(given) {}

  std::vector<Notice> assumptions() const {
    std::vector<Notice> sentences = dates.assumptions();
    sentences.emplace_back(
        "Experiment Factory records no illegal attempts, so violations are empty. An rt of -1 ends its trial "
        "at 20 s or its last click, whichever is later, and a session's date is when it finished");
    return sentences;
  }

  CsvFile file;
  const LogOptions& options;
  CsvColumn participant = options.map.names.contains("participant") ? options.map.find(file, "participant")
                                                                    : file.column("worker_id");
  CsvColumn experiment = file.column("experiment_exp_id");
  CsvColumn finished = file.column("finishtime");
  CsvColumn stage = file.column("exp_stage");
  CsvColumn kind = file.column("trial_id");
  CsvColumn problem = file.column("problem_id");
  CsvColumn board = file.column("current_position");
  CsvColumn target = file.column("target");
  CsvColumn click = file.column("mouse_click");
  CsvColumn minimum = file.column("min_moves");
  CsvColumn time = file.column("rt");
  CsvColumn elapsed = file.column("time_elapsed");
  TimeReader times{file, {time}};
  DateReader dates{file, finished, options.dateOrder};
  static constexpr LogOrigin origin{"expfactory-london", "Experiment Factory Tower of London", false};

  class Reader {
   public:
    Reader(const FactoryFormat& format, ParticipantLog& log) : format_(format), log_(log) {}

    void take(const CsvRow& row) {
      row.checkShape();
      const std::string_view what = row.value(format_.kind);
      if (const std::string_view name = row.value(format_.experiment);
          !name.empty() && name != "tower_of_london") {
        return;
      }
      if (what != "to_hand" && what != "to_board") {
        isOpen_ = isOpen_ && what != "feedback";
        return;
      }
      std::string id = row.text(format_.problem);
      id.resize(id.size() - (id.ends_with(".0") ? 2 : 0));
      LoggedSession& session = log_.enter(sessionOf(row, id), id);
      if (log_.isTrialRejected()) {
        return;
      }
      const std::optional<Millis> wait =
          row.parsed(format_.time, [this](std::string_view cell) { return format_.times.read(cell); });
      if (!wait && row.value(format_.time).empty()) {
        throw Error("rt is missing");
      }
      const std::optional<Peg> peg =
          wait ? std::optional(row.required(format_.click, parseClickedPeg)) : std::nullopt;
      if (!isOpen_ || session.attempts.empty() || session.attempts.back().trialId() != id) {
        open(row, session, id, peg);
      }
      LoggedAttempt& attempt = session.attempts.back();
      if (!hasTimedOut_) {
        log_.timing(attempt, [&] { press(row, attempt, peg, wait); });
      }
    }

    void finish() {}

   private:
    std::size_t sessionOf(const CsvRow& row, const std::string& id) {
      const std::string finishedAt(row.value(format_.finished));
      // With no dates, a second run shows by a problem that comes again once the experiment's clock has
      // restarted.
      if (elapsed_.hasRestartedAt(row.value(format_.elapsed)) && finishedAt.empty() &&
          indexes_.contains("") &&
          std::ranges::count(log_.session(indexes_.at("")).attempts, id, &LoggedAttempt::trialId) > 0) {
        indexes_[""] = log_.addSession(fmt::format("run {}", ++runs_), std::nullopt);
      }
      if (!indexes_.contains(finishedAt)) {
        const auto date =
            row.parsed(format_.finished, [this](std::string_view cell) { return format_.dates.read(cell); });
        indexes_[finishedAt] = log_.addSession("", date);
      }
      return indexes_.at(finishedAt);
    }

    void open(const CsvRow& row, LoggedSession& session, const std::string& id, std::optional<Peg> clicked) {
      if (id.empty()) {
        throw Error("problem_id is missing");
      }
      const FactoryBoard wanted = row.required(format_.target, FactoryBoard::parse);
      const Position goal = Position::of(wanted.stacks);
      const Problem stated{
          wanted.puzzle,
          startBefore(row.required(format_.board, FactoryBoard::parse).stacks, clicked, goal.pieceCount()),
          goal};
      const auto earlier = std::ranges::count(session.attempts, id, &LoggedAttempt::trialId);
      session.begin(id, row.value(format_.stage) == "practice" ? Role::Practice : Role::Test,
                    static_cast<int>(earlier) + 1, stated);
      const auto said =
          row.parsed(format_.minimum, [](std::string_view cell) { return parseCount(cell, -1, 1'000'000); });
      if (said > 0 && std::cmp_not_equal(*said, leastMoves(stated))) {
        log_.assume(
            fmt::format("problem {} is said to need {} moves, but its true minimum is {}, which is used", id,
                        *said, leastMoves(stated)));
      }
      isOpen_ = true;
      hasTimedOut_ = false;
      clock_ = {};
    }

    void press(const CsvRow& row, LoggedAttempt& attempt, std::optional<Peg> peg,
               std::optional<Millis> wait) {
      if (!peg) {
        attempt.setEnd(std::max(experimentFactoryTimeLimit, clock_), Outcome::TimeLimit);
        hasTimedOut_ = true;
        return;
      }
      clock_ += wait.value();
      if (row.value(format_.kind) == "to_hand") {
        attempt.lift(*peg, clock_);
        return;
      }
      attempt.place(*peg, clock_);
      if (const Position& position = attempt.play().position;
          position.stacks() != row.required(format_.board, FactoryBoard::parse).stacks) {
        throw Error("current_position is not {}, to which the clicks lead", position.text());
      }
    }

    const FactoryFormat& format_;
    ParticipantLog& log_;
    std::map<std::string, std::size_t> indexes_;
    FactoryClock elapsed_;
    int runs_ = 1;
    bool isOpen_ = false;
    bool hasTimedOut_ = false;
    Millis clock_{};
  };
};

}  // namespace

CsvLogFormat experimentFactoryFormat(const ColumnMap& /*map*/) {
  const auto split = [](CsvFile file, const LogOptions& options, const LogSource& source) -> SplitLog {
    return splitByCodesOrName(std::make_shared<const FactoryFormat>(std::move(file), options), source);
  };
  return {"a file of Experiment Factory's",
          {"trial_id", "problem_id", "current_position", "target", "mouse_click", "rt"},
          split};
}

}  // namespace towerlab
