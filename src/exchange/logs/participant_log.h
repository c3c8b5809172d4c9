#pragma once

#include <deque>

#include "exchange/logs/log_part.h"
#include "exchange/logs/logged_session.h"
#include "exchange/logs/path_names.h"

namespace towerlab {

/// One participant's sessions in a CSV log, as they are built up row by row. A faulty row rejects its whole
/// session, since the scores of the rest would mislead.
class ParticipantLog {
 public:
  /// `label` is that of sessions which have none of their own.
  ParticipantLog(std::string code, std::string label) : code_(std::move(code)), label_(std::move(label)) {}

  /// Runs `work` for one row, and keeps any Error from it as a fault. Until `work` calls enter(), the row may
  /// belong to any of the sessions, and would reject them all.
  template <class Work>
  void atRow(int row, const Work& work) {
    row_ = row;
    entered_ = nullptr;
    try {
      work();
    } catch (const Error& error) {
      addFault(error.notice());
    }
  }

  /// Returns its index.
  std::size_t addSession(std::string label, std::optional<LogDate> date);

  const LoggedSession& session(std::size_t index) const { return drafts_[index].logged; }
  /// The session was to have so many trials.
  void plan(std::size_t index, int trials) { drafts_[index].plannedTrials = trials; }
  const std::string& code() const { return code_; }
  /// Says which session and trial the present row belongs to.
  LoggedSession& enter(std::size_t index, std::string_view trial);
  /// That trial has a fault already, so its later moves could only seem wrong too; or so many of the
  /// session's have that finding more would only delay the refusal.
  bool isTrialRejected() const {
    constexpr std::size_t mostRejected = 100;
    const std::set<std::string>& rejected = entered_->rejectedTrials;
    return !rejected.empty() && (rejected.size() >= mostRejected || rejected.contains(trial_));
  }

  /// Runs `work`, and warns if it is what costs the attempt its times.
  template <class Work>
  void timing(const LoggedAttempt& attempt, const Work& work) {
    const bool ranBackwards = attempt.timesRunBackwards();
    work();
    if (!ranBackwards && attempt.timesRunBackwards()) {
      warn(fmt::format("time runs backwards, so trial {} of {} keeps its moves and loses its times",
                       inQuotes(attempt.trialId()), inQuotes(code_)));
    }
  }
  /// About the present row.
  void warn(std::string_view text) { contents_.warnings.push_back(fmt::format("row {}: {}", row_, text)); }
  void assume(Notice assumption) { contents_.assumptions.insert(std::move(assumption)); }

  LogContents finish(const LogOrigin& origin, const LogOptions& options);

 private:
  struct Draft {
    LoggedSession logged;
    std::string firstFault;
    std::set<std::string> rejectedTrials;
    std::optional<int> plannedTrials;
  };
  void addFault(const Notice& notice);

  std::string code_;
  std::string label_;
  std::deque<Draft> drafts_;
  /// The first that could not be placed in any one session.
  std::string strayFault_;
  LogContents contents_;
  int row_ = 0;
  Draft* entered_ = nullptr;
  std::string trial_;
};

/// On one day, or within a few hours, since a session may run past midnight.
bool mayBeOneSession(const LogDate& one, const LogDate& other);

/// The likeliest first.
inline constexpr auto usualCodeColumns = nameList("participant", "participant_id", "subject_id", "subject",
                                                  "subject_nr", "subj", "prolific_pid", "worker_id");

/// The first of those that the file has.
CsvColumn usualColumnOfCodes(const CsvFile& file);

/// For a file that is to be one person's.
void refuseSeveralCodes(const CsvFile& file);

/// Splits a CSV log by the codes in one column. `Format` has `file`, `participant` (that column), `options`,
/// an `origin`, `assumptions()`, and a `Reader` that is made from it and a ParticipantLog, takes each row,
/// and is then finished. With a participant among `names`, the whole file is theirs.
template <class Format>
SplitLog splitByParticipant(const std::shared_ptr<const Format>& format, const PathNames& names) {
  if (!names.participant.empty()) {
    refuseSeveralCodes(format->file);
  }
  const auto groups = std::make_shared<const std::vector<CsvFile::Group>>(
      format->file.groupBy(names.participant.empty() ? format->participant : CsvColumn()));
  const auto read = [format, groups, names](std::size_t part) {
    ParticipantLog log(names.participant.empty() ? (*groups)[part].code : names.participant, names.session);
    typename Format::Reader reader(*format, log);
    format->file.forEachRow((*groups)[part].rows, [&](const CsvRow& row) {
      log.atRow(row.number(), [&] {
        if constexpr (requires { format->isOfNobody(row); }) {
          if (format->isOfNobody(row)) {
            return;
          }
        }
        if (row.looksCutOff()) {
          log.warn("the file ends part-way through this row, so it may have been cut short");
        }
        checkParticipantCode(names.participant.empty() ? row.cell(format->participant) : names.participant);
        reader.take(row);
      });
    });
    reader.finish();
    return log.finish(format->origin, format->options);
  };
  return {groups->size(), read, [format] { return format->assumptions(); }};
}

/// The same, for a format whose files may each be one person's, and named after them.
template <class Format>
SplitLog splitByCodesOrName(const std::shared_ptr<const Format>& format, const LogSource& source,
                            const std::string& label = {}) {
  PathNames names = namesIn(source, format->options.map);
  names.session = names.session.empty() ? label : names.session;
  const bool usesName = names.participant.empty() && !format->participant;
  if (usesName && source.hasOtherSheets) {
    throw Error(
        Cause::Ambiguous,
        "it has no column of codes, and the workbook's sheets may be one person's or several people's")
        .offering(Option::Map, "takes the code from the sheet's name", "participant=@sheet")
        .offering(Option::Map, "takes it from the file's", "participant=@file");
  }
  names.participant = usesName ? stemOf(source.path) : names.participant;
  SplitLog log = splitByParticipant(format, names);
  if (usesName) {
    log.assumptions = [format] {
      std::vector<Notice> sentences = format->assumptions();
      sentences.push_back({"with no column of codes, the file's name is taken for the participant's",
                           {{Option::Map, "names such a column", "participant=COLUMN"}}});
      return sentences;
    };
  }
  return log;
}

}  // namespace towerlab
