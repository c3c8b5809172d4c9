#include <QRegularExpression>

#include "exchange/csv/cell_numbers.h"
#include "exchange/logs/formats/factory_board.h"
#include "exchange/logs/formats/other_columns.h"
#include "exchange/logs/log_formats.h"
#include "exchange/logs/participant_log.h"

namespace towerlab {

// Experiment Factory's ward_and_allport task, as it saves itself and as BIDS events files have it.

namespace {

/// The one peg that differs. The keys differ between scanners, so the board is the safer guide.
std::optional<Peg> changedPeg(const Position::Stacks& before, const Position::Stacks& after) {
  std::optional<Peg> changed;
  for (Peg peg = 0; peg < std::ssize(before); ++peg) {
    if (before.size() != after.size() || (before[peg] != after[peg] && std::exchange(changed, peg))) {
      throw Error("current_position differs from the one before on more than one peg");
    }
  }
  return changed;
}

struct WardFormat {
  WardFormat(CsvFile csv, const LogOptions& given) : file(std::move(csv)), options(given) {
    if (!time) {
      throw Error(
          "it seems to be of Ward and Allport's task, but the header has no column named response_time or "
          "rt");
    }
  }

  static std::vector<Notice> assumptions() {
    return {
        "Ward and Allport's task records no illegal attempts, so violations are empty. Its sessions differ "
        "in length by design, and a trial that the run's end cut short is not scored"};
  }

  CsvFile file;
  const LogOptions& options;
  CsvColumn participant = options.map.names.contains("participant") ? options.map.find(file, "participant")
                                                                    : file.column("worker_id");
  CsvColumn experiment = file.column("experiment_exp_id");
  CsvColumn stage = file.column("exp_stage");
  CsvColumn kind = file.column("trial_id");
  CsvColumn problem = file.column("problem_id");
  CsvColumn board = file.column("current_position");
  CsvColumn start = file.column("start_state");
  CsvColumn goal = file.column("goal_state");
  CsvColumn elapsed = file.column(file.column("time_elapsed") ? "time_elapsed" : "onset");
  CsvColumn seconds = file.column("response_time");
  CsvColumn time = seconds ? seconds : file.column("rt");
  TimeReader times{file, {time}, {seconds ? TimeUnit::Seconds : TimeUnit::Milliseconds}};
  OtherColumns others{file, options};

  static constexpr LogOrigin origin{"expfactory-ward-allport", "Ward and Allport's tower task", false,
                                    "ward-allport"};

  class Reader {
   public:
    Reader(const WardFormat& format, ParticipantLog& log) : format_(format), log_(log) {}

    void take(const CsvRow& row) {
      row.checkShape();
      const std::string_view what = row.value(format_.kind);
      if (const std::string_view name = row.value(format_.experiment);
          !name.empty() && name != "ward_and_allport") {
        return;
      }
      if (what != "to_hand" && what != "to_board") {
        isOpen_ = isOpen_ && what != "feedback";
        return;
      }

      const std::string id(withoutZeroFraction(row.value(format_.problem)));
      const Role role = row.value(format_.stage) == "practice" ? Role::Practice : Role::Test;
      const bool hasRestarted = elapsed_.hasRestartedAt(row.value(format_.elapsed));
      if (session_ == nullptr || (hasRestarted && !continues(id, role) && attemptsAt(id, role) > 0)) {
        finish();
        run_ = log_.addSession(session_ == nullptr ? "" : fmt::format("run {}", run_ + 2), std::nullopt);
      }
      session_ = &log_.enter(run_, id);
      if (log_.isTrialRejected()) {
        return;
      }
      if (!continues(id, role)) {
        open(row, id, role);
      }
      log_.timing(session_->attempts.back(), [&] { press(row, session_->attempts.back()); });
    }

    void finish() {
      if (session_ != nullptr && std::exchange(isOpen_, false)) {
        session_->attempts.back().setEnd(std::nullopt, Outcome::BlockTime);
      }
    }

   private:
    bool continues(const std::string& id, Role role) const {
      return isOpen_ && session_->attempts.back().trialId() == id && session_->attempts.back().role() == role;
    }

    int attemptsAt(const std::string& id, Role role) const {
      return static_cast<int>(std::ranges::count_if(session_->attempts, [&](const LoggedAttempt& each) {
        return each.trialId() == id && each.role() == role;
      }));
    }

    void open(const CsvRow& row, const std::string& id, Role role) {
      if (id.empty()) {
        throw Error("problem_id is missing");
      }
      const FactoryBoard first = row.required(format_.start, FactoryBoard::parse);
      const Problem stated{first.puzzle, Position::of(first.stacks),
                           Position::of(row.required(format_.goal, FactoryBoard::parse).stacks)};
      session_->begin(id, role, attemptsAt(id, role) + 1, stated).setLabels(format_.others.labelsIn(row));
      format_.others.readVariables(row, *session_);
      shown_ = first.stacks;
      clock_ = Millis(0);
      isOpen_ = true;
    }

    void press(const CsvRow& row, LoggedAttempt& attempt) {
      const std::optional<Millis> wait =
          row.parsed(format_.time, [this](std::string_view cell) { return format_.times.read(cell); });
      const std::optional<FactoryBoard> after = row.parsed(format_.board, FactoryBoard::parse);
      // A wait that is missing or negative is a screen that timed out.
      clock_ = clock_ && wait >= Millis(0) ? std::optional(*clock_ + *wait) : std::nullopt;
      const std::optional<Peg> peg = after ? changedPeg(shown_, after->stacks) : std::nullopt;
      if (!peg) {
        attempt.setEnd(std::nullopt, clock_ ? Outcome::Unsolved : Outcome::TimeLimit);
        return;
      }
      const bool lifts = after->stacks[*peg].size() < shown_[*peg].size();
      shown_ = after->stacks;
      lifts ? attempt.lift(*peg, clock_) : attempt.place(*peg, clock_);
      if (!lifts && attempt.play().position.stacks() != shown_) {
        throw Error("current_position is not {}, to which the presses lead", attempt.play().position.text());
      }
    }

    const WardFormat& format_;
    ParticipantLog& log_;
    LoggedSession* session_ = nullptr;
    std::size_t run_ = 0;
    FactoryClock elapsed_;
    bool isOpen_ = false;
    /// Without the ball that is held.
    Position::Stacks shown_;
    std::optional<Millis> clock_;
  };
};

/// Like `ses-1 run-2`, from a BIDS file's name.
std::string bidsLabelOf(const std::string& path) {
  static const QRegularExpression entity(R"(_((ses|run)-[A-Za-z0-9]+)(?=_[^/\\]*$))");
  QStringList parts;
  for (const QRegularExpressionMatch& found : entity.globalMatch(QString::fromStdString(path))) {
    parts << found.captured(1);
  }
  return parts.join(' ').toStdString();
}

}  // namespace

CsvLogFormat wardAllportFormat(const ColumnMap& /*map*/) {
  const auto split = [](CsvFile file, const LogOptions& options, const LogSource& source) -> SplitLog {
    SplitLog log = splitByCodesOrName(std::make_shared<const WardFormat>(std::move(file), options), source,
                                      bidsLabelOf(source.path));
    log.hasAnyLength = true;
    log.lacksBidsPrefix = true;
    return log;
  };
  return {"a file of Ward and Allport's task",
          {"trial_id", "problem_id", "current_position", "start_state", "goal_state"},
          split};
}

}  // namespace towerlab
