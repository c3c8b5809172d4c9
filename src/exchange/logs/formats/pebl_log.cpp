#include <set>

#include "exchange/logs/formats/pebl_position.h"
#include "exchange/logs/formats/pebl_summary.h"
#include "exchange/logs/log_formats.h"
#include "exchange/logs/participant_log.h"

namespace towerlab {
namespace {

struct PeblStep {
  int row = 0;
  std::size_t run = 0;
  int trial = 0;
  int attempt = 1;
  bool opens = false;
  bool resets = false;
  Position position;
  Position goal;
  std::optional<Millis> time;
};

struct PeblFormat {
  PeblFormat(CsvFile csv, const LogOptions& given, const std::string& summary)
      : file(std::move(csv)), options(given) {
    if (!summary.empty()) {
      results = within("its summary", [&] { return readPeblResults(summary); });
    }
  }

  static std::vector<Notice> assumptions() {
    return {
        "PEBL records no pick-ups and no illegal attempts, so planning_ms, execution_ms and violations are "
        "empty. A step "
        "that changes nothing is a put-back unless the summary shows a time-out, and times include PEBL's "
        "drop animation"};
  }

  CsvFile file;
  const LogOptions& options;
  std::map<std::string, std::vector<PeblResults>> results;
  CsvColumn participant = file.column("sub");
  CsvColumn trial = file.column("trial");
  CsvColumn current = file.column("current");
  CsvColumn end = file.column("end");
  CsvColumn step = file.column("step");
  CsvColumn reset = file.column("reset");
  CsvColumn tries = file.column("tries");
  CsvColumn time = file.column("trialtime");
  TimeReader times{file, {time}};
  LogOrigin origin = tries ? LogOrigin{"pebl-london", "PEBL Tower of London", false}
                           : LogOrigin{"pebl-hanoi", "PEBL Tower of Hanoi", false};

  /// Gathers the steps first, since the pegs' sizes follow from all of a run's positions.
  class Reader {
   public:
    Reader(const PeblFormat& format, ParticipantLog& log) : format_(format), log_(log) {}

    void take(const CsvRow& row) {
      const auto count = [](std::string_view cell) { return parseCount(cell, 0, 1'000'000); };
      row.checkShape();
      PeblStep next{
          .row = row.number(),
          .trial = row.required(format_.trial, count),
          .attempt = row.parsed(format_.tries,
                                [](std::string_view cell) { return parseCount(cell, 1, maxAttempts); })
                         .value_or(1),
          .opens = row.required(format_.step, count) == 0};
      // A code that is used again appends a run that counts its trials from 1.
      if (const std::pair attempt(next.trial, next.attempt);
          pegs_.empty() || (next.opens && attempt <= latest_)) {
        log_.addSession(pegs_.empty() ? "" : fmt::format("run {}", pegs_.size() + 1), std::nullopt);
        pegs_.emplace_back(format_.options.puzzle);
      }
      latest_ = {next.trial, next.attempt};
      next.run = pegs_.size() - 1;
      log_.enter(next.run, std::to_string(next.trial));
      next.resets = row.parsed(format_.reset, count) == 1;
      next.position = row.required(format_.current, parsePeblPosition);
      next.goal = row.required(format_.end, parsePeblPosition);
      next.time =
          row.parsed(format_.time, [this](std::string_view cell) { return format_.times.read(cell); });
      isLondon_ = isPeblLondon(row.value(format_.current));
      pegs_.back().see(next.position);
      pegs_.back().see(next.goal);
      steps_.push_back(next);
    }

    void finish() {
      pairWithSummary();
      for (const PeblStep& each : steps_) {
        log_.atRow(each.row, [&] {
          LoggedSession& session = log_.enter(each.run, std::to_string(each.trial));
          if (!log_.isTrialRejected()) {
            replay(each, session);
          }
        });
      }
      if (pegs_.size() > 1) {
        log_.assume("where a code's trials begin again from the start, that is taken for another session");
      }
    }

   private:
    /// A run that was broken off in its first trial has steps, but no row in the summary.
    void pairWithSummary() {
      results_.resize(pegs_.size());
      const auto found = format_.results.find(log_.code());
      if (found == format_.results.end()) {
        return;
      }
      std::vector<std::set<int>> trials(pegs_.size());
      for (const PeblStep& each : steps_) {
        trials[each.run].insert(each.trial);
      }
      std::size_t unsummarised = pegs_.size() - std::min(pegs_.size(), found->second.size());
      auto summary = found->second.begin();
      for (std::size_t run = 0; run < pegs_.size() && summary != found->second.end(); ++run) {
        if (unsummarised > 0 && trials[run].size() == 1) {
          --unsummarised;
          continue;
        }
        results_[run] = *summary++;
        const std::size_t given = trials[run].size();
        for (const auto& [attempt, succeeded] : results_[run]) {
          trials[run].insert(attempt.first);
        }
        if (trials[run].size() > given) {
          log_.plan(run, static_cast<int>(trials[run].size()));
        }
      }
    }

    /// At its time limit PEBL writes a step that changes nothing, or first lets a held ball be put down.
    bool isTimeOut(const PeblStep& next, const Position& before) const {
      constexpr Millis longWait{10'000};
      constexpr Millis longTrial{60'000};
      const auto result = results_[next.run].find({next.trial, next.attempt});
      const bool isLast = &next == &steps_.back() || (&next + 1)->opens;
      if (!isLast || next.resets || result == results_[next.run].end() || result->second.isSuccess) {
        return false;
      }
      const bool isLate =
          next.time >= longTrial || next.time >= (&next - 1)->time.value_or(Millis(0)) + longWait;
      return next.position == next.goal || (next.position == before && isLate);
    }

    void replay(const PeblStep& next, LoggedSession& session) {
      const std::string id = std::to_string(next.trial);
      if (next.opens) {
        const PeblPegs& pegs = pegs_[next.run];
        session.begin(id, Role::Test, next.attempt,
                      {isLondon_ ? pegs.puzzleFor(next.position) : Puzzle(), next.position, next.goal});
        if (const auto result = results_[next.run].find({next.trial, next.attempt});
            result != results_[next.run].end()) {
          session.attempts.back().setPoints(result->second.points);
        }
        if (isLondon_ && !pegs.assumption().text.empty()) {
          log_.assume(pegs.assumption());
        }
        return;
      }
      if (session.attempts.empty() || session.attempts.back().trialId() != id ||
          session.attempts.back().number() != next.attempt) {
        throw Error("trial {} has no step 0 before this", id);
      }
      LoggedAttempt& attempt = session.attempts.back();
      log_.timing(attempt, [&] {
        if (const Position& before = attempt.play().position; isTimeOut(next, before)) {
          attempt.setEnd(next.time, Outcome::TimeLimit);
        } else if (next.position != before) {
          attempt.moveTo(next.position, next.time);
        } else if (!next.resets) {
          attempt.addPutBack(next.time);
        }
        if (next.resets) {
          attempt.setEnd(next.time, Outcome::Restarted);
        }
      });
    }

    const PeblFormat& format_;
    ParticipantLog& log_;
    std::vector<PeblStep> steps_;
    /// One for each run.
    std::vector<PeblPegs> pegs_;
    std::vector<PeblResults> results_;
    std::pair<int, int> latest_;
    bool isLondon_ = false;
  };
};

}  // namespace

CsvLogFormat peblLogFormat(const ColumnMap& /*map*/) {
  const auto split = [](CsvFile file, const LogOptions& options, const LogSource& source) -> SplitLog {
    return splitByParticipant(std::make_shared<const PeblFormat>(std::move(file), options, source.companion),
                              namesIn(source, options.map));
  };
  return {"a file of PEBL's", {"sub", "trial", "current", "end", "step", "trialtime"}, split};
}

}  // namespace towerlab
