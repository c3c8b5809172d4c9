#include <map>
#include <tuple>

#include "exchange/logs/formats/attempt_sorter.h"
#include "exchange/logs/formats/move_log_row.h"
#include "exchange/logs/log_formats.h"
#include "exchange/logs/participant_log.h"
#include "exchange/logs/time_checks.h"
#include "platform/unicode.h"
#include "scoring/analysis.h"

namespace towerlab {
namespace {

/// What one session's times count from, on the experiment's clock.
class TimeOrigins {
 public:
  Millis originOf(LoggedAttempt& attempt, std::size_t index, const MoveLogRow& row) {
    if (index >= onsets_.size()) {
      onsets_.resize(index + 1);
      onsets_[index] = row.onset;
    }
    if (onsets_[index]) {
      return *onsets_[index];
    }
    attempt.useSessionClock();
    for (const std::optional<Millis>& time : {row.pickUp, row.placement, row.end}) {
      // A clock that counts from long ago begins with the session's first press.
      if (time && !sessionStart_) {
        sessionStart_ = *time > longestTime / 2 ? *time : Millis(0);
      }
    }
    return sessionStart_.value_or(Millis(0));
  }

 private:
  std::vector<std::optional<Millis>> onsets_;
  std::optional<Millis> sessionStart_;
};

[[gnu::always_inline]] inline std::optional<Millis> timeSince(Millis origin,
                                                              const std::optional<Millis>& time) {
  if (time && *time - origin > longestTime) {
    throw Error("a time of {} ms is past the limit of 24 hours", (*time - origin).count());
  }
  return between(origin, time);
}

/// Adds up times that each count from the one before. After one that is missing, none is known.
class RunningTime {
 public:
  std::optional<Millis> after(std::optional<Millis> wait) {
    return time_ = time_ && wait ? std::optional(*time_ + *wait) : std::nullopt;
  }

 private:
  std::optional<Millis> time_ = Millis(0);
};

/// False for a row that has none.
bool addPresses(LoggedAttempt& attempt, const MoveLogRow& row, std::optional<Millis> pickUp,
                std::optional<Millis> placement) {
  if (row.from) {
    attempt.addMove(*row.from, row.to, pickUp, placement);
  } else if (row.peg) {
    attempt.click(*row.peg, placement);
  } else if (row.position && *row.position != attempt.play().position) {
    attempt.moveTo(*row.position, placement);
  } else {
    return false;
  }
  return true;
}

struct MoveLogFormat : MoveLogLayout {
  using MoveLogLayout::MoveLogLayout;

  LogOrigin origin{"imported", "Imported log", kind != RowKind::Position};
  mutable TimeChecks timeChecks;
  mutable std::atomic<std::size_t> attempts = 0;
  mutable std::atomic<bool> hasSolved = false;

  /// Ask once every row has been read.
  std::vector<Notice> assumptions() const {
    std::vector<Notice> sentences = layoutAssumptions();
    if (attempts >= 3 && !hasSolved) {
      sentences.emplace_back(
          "no trial was solved, so check the goals and the pegs; disks means a tower from the first peg to "
          "the last");
    }
    if (timeChecks.areVerySlow()) {
      sentences.push_back({"most moves are more than 100 seconds apart, so check the unit",
                           {{Option::Map, "names it", "unit=…"}}});
    }
    return sentences;
  }

  class Reader {
   public:
    Reader(const MoveLogFormat& format, ParticipantLog& log) : format_(format), log_(log), cells_(format) {}

    void take(const CsvRow& csv) {
      const MoveLogRow& row = cells_.readKeys(csv);
      const std::size_t index = sessionOf(row);
      LoggedSession& session = log_.enter(index, row.trial);
      cells_.readRest(csv);
      if (log_.isTrialRejected()) {
        return;
      }
      const std::size_t attemptsBefore = session.attempts.size();
      LoggedAttempt& attempt = sorters_[index].attemptOf(row, csv, session, format_);
      format_.others.readVariables(csv, session);
      const AttemptKey key{index, &attempt - session.attempts.data()};
      const bool showsStart =
          session.attempts.size() > attemptsBefore && row.position == attempt.play().position;
      const Millis start = originOf(key, attempt, row, showsStart);
      log_.timing(attempt, [&] {
        if (const std::optional<Millis> ending = timeSince(start, row.end)) {
          if (attempt.end().value_or(*ending) != *ending) {
            throw Error("end_ms differs from the one in an earlier row of trial {}", inQuotes(row.trial));
          }
          attempt.setEnd(ending);
        }
        const auto [picked, placed] = timesOf(key, row, showsStart);
        if (!addPresses(attempt, row, timeSince(start, picked), timeSince(start, placed)) &&
            format_.kind != RowKind::Move && !showsStart && !attempt.play().solved()) {
          attempt.wait(timeSince(start, placed));
        }
      });
    }

    void finish() {
      for (std::size_t index = 0; index < sorters_.size(); ++index) {
        const LoggedSession& session = log_.session(index);
        format_.timeChecks.see(session);
        format_.attempts += session.attempts.size();
        if (!format_.hasSolved && std::ranges::any_of(session.attempts, [](const LoggedAttempt& attempt) {
              return attempt.play().solved();
            })) {
          format_.hasSolved = true;
        }
      }
    }

   private:
    /// The indices of a session, and of an attempt in it.
    using AttemptKey = std::pair<std::size_t, std::ptrdiff_t>;

    /// In a log of positions, the row that shows the start has the time of the onset.
    Millis originOf(AttemptKey key, LoggedAttempt& attempt, const MoveLogRow& row, bool showsStart) {
      if (showsStart && row.placement && !row.onset &&
          format_.options.map.clock.value_or(LogClock::Session) == LogClock::Session) {
        startTimes_[key] = *row.placement;
      }
      if (const auto shown = startTimes_.find(key); shown != startTimes_.end()) {
        return shown->second;
      }
      return format_.clock == LogClock::Session ? origins_[key.first].originOf(attempt, key.second, row)
                                                : Millis(0);
    }

    /// Of the pick-up and the placement.
    std::pair<std::optional<Millis>, std::optional<Millis>> timesOf(AttemptKey key, const MoveLogRow& row,
                                                                    bool showsStart) {
      if (format_.clock != LogClock::Previous) {
        return {row.pickUp, row.placement};
      }
      RunningTime& running = runningTimes_[key];
      const std::optional<Millis> picked =
          format_.pickUp && row.from ? running.after(row.pickUp) : std::nullopt;
      const bool needsTime = row.to || row.peg || (row.position && !showsStart);
      const bool includesPickUp = !format_.placementCountsFromPickUp && row.from && row.pickUp;
      const std::optional<Millis> wait = includesPickUp ? between(row.pickUp, row.placement) : row.placement;
      return {picked, row.placement || needsTime ? running.after(wait) : std::nullopt};
    }

    /// By the session column, in any case, or, without one, by the day.
    std::size_t sessionOf(const MoveLogRow& row) {
      if (sorters_.empty() || !continuesLatest(row)) {
        const std::string day = row.session.empty() && row.date != nullptr ? row.date->day() : "";
        const auto [known, isNew] = indexes_.try_emplace({caseless(row.session), day}, sorters_.size());
        if (isNew) {
          log_.addSession(row.session, row.date != nullptr ? std::optional(*row.date) : std::nullopt);
          sorters_.emplace_back();
        }
        latest_ = known->second;
      }
      return latest_;
    }

    bool continuesLatest(const MoveLogRow& row) const {
      const LoggedSession& latest = log_.session(latest_);
      if (!row.session.empty()) {
        return row.session == latest.label;
      }
      return row.date == nullptr || (latest.date && mayBeOneSession(*row.date, *latest.date));
    }

    const MoveLogFormat& format_;
    ParticipantLog& log_;
    MoveLogCells cells_;
    /// One for each session.
    std::vector<AttemptSorter> sorters_;
    std::map<std::size_t, TimeOrigins> origins_;
    std::map<AttemptKey, RunningTime> runningTimes_;
    std::map<AttemptKey, Millis> startTimes_;
    std::map<std::pair<QString, std::string>, std::size_t> indexes_;
    std::size_t latest_ = 0;
  };
};

template <RowKind Kind>
CsvLogFormat formatOfRows(const ColumnMap& map, std::string_view title,
                          std::initializer_list<const char*> own) {
  const auto split = [](CsvFile file, const LogOptions& options, const LogSource& source) -> SplitLog {
    const auto format = std::make_shared<const MoveLogFormat>(std::move(file), options, Kind, source);
    SplitLog log = splitByParticipant(format, namesIn(source, options.map));
    log.findAmbiguity = [format] { return format->timeChecks.findAmbiguity(format->options.map); };
    return log;
  };
  std::vector<std::string> columns(map.takesFromPath("participant") ? 0 : 1, map.nameFor("participant"));
  columns.push_back(map.nameFor("trial"));
  std::ranges::transform(own, std::back_inserter(columns),
                         [&](const char* ours) { return map.nameFor(ours); });
  const bool isAsked = map.names.contains(*own.begin());
  return {title, columns, split,
          !isAsked && (Kind != RowKind::Move || map.names.contains("peg") || map.names.contains("position"))};
}

}  // namespace

CsvLogFormat moveLogFormat(const ColumnMap& map) {
  return formatOfRows<RowKind::Move>(map, "a move log", {"from", "to"});
}

CsvLogFormat clickLogFormat(const ColumnMap& map) {
  return formatOfRows<RowKind::Click>(map, "a log of clicks", {"peg"});
}

CsvLogFormat positionLogFormat(const ColumnMap& map) {
  return formatOfRows<RowKind::Position>(map, "a log of positions", {"position"});
}

}  // namespace towerlab
