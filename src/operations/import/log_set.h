#pragma once

#include <deque>

#include "exchange/exports/sheet.h"
#include "operations/import/log_entry.h"
#include "operations/import/short_sessions.h"
#include "platform/ordered_work.h"

namespace towerlab {

/// Logs and lists of participants, read as one. It holds only a few participants in memory at once, and reads
/// on every core.
///
/// The first use checks everything, and throws a list of errors before it gives anything, unless faults are
/// to be skipped.
class LogSet {
 public:
  LogSet(const std::vector<std::string>& paths, LogOptions options,
         const ProgressReport& progress = ignoreProgress);

  /// Each session once, in the order in which they happened. The set must outlive the source.
  SessionSource source(const ProgressReport& progress = ignoreProgress);
  /// Each session once, in the order of the files.
  void visit(const std::function<void(ScoredSession&)>& visitor);
  /// The same in two steps: `prepare` runs on any thread, and what it returns on the caller's, in order.
  void visitPrepared(const std::function<OrderedWork::HandOver(ScoredSession)>& prepare,
                     const ProgressReport& progress);
  AssessmentsByCode assessments();
  /// Those of the options, and those that whole sessions bring along.
  std::vector<Variable> variables();
  /// The scoring options and the files' names, for a workbook.
  std::vector<std::pair<std::string, std::string>> about() const;
  /// `earlier` helps to show how long each test was meant to be.
  void check(const ProgressReport& progress = ignoreProgress, const EarlierImports& earlier = {});

  /// Throws if `path` is one of the files.
  void refuseToOverwrite(const std::string& path) const;

  const LogOptions& options() const { return options_; }

  /// These are complete only after the first use.
  const std::deque<LogEntry>& entries() const { return entries_; }
  const LogReport& report() const { return report_; }
  const std::map<std::string, ListedPerson>& people() const { return people_; }

 private:
  struct Part {
    const LogFile* file = nullptr;
    std::size_t index = 0;
    /// Its entries follow one another.
    std::size_t firstEntry = 0;
    std::size_t entryCount = 0;
  };

  /// What only the whole set shows about one session.
  struct Adjustment {
    const ShortEnding* ending = nullptr;
    std::optional<Instant> orderedAt;
  };

  /// Only for a table. An import stores them by the visit numbers of its database.
  void addListedVariables(ScoredSession& scored) const;
  void listPeople(const LogFile& file);
  LogContents readPart(std::size_t part) const;
  /// `work` gets a part's index, on any thread.
  void forEachPart(const std::vector<std::size_t>& parts,
                   const std::function<OrderedWork::HandOver(std::size_t)>& work,
                   const ProgressReport& progress) const;
  /// Reads everything for the first time. `render` may be null. Returns the parts that it rendered before all
  /// was known of them.
  std::vector<std::size_t> survey(const SessionRenderer* render, Spool& texts, const ProgressReport& progress,
                                  const EarlierImports& earlier = {});
  void refuseIfFaultyOrEmpty() const;
  OrderedWork::HandOver surveyPart(std::size_t part, const SessionRenderer* render, Spool& texts);
  // These five add to `changed_`.
  void markRepeats();
  void findShortSessions(const EarlierImports& earlier);
  void orderVisits();
  void noteFirstDate(ListedPerson& person, const std::vector<LogEntry*>& visits);
  void numberVisits();
  /// Returns the one to keep.
  LogEntry& joinCopies(LogEntry& earlier, LogEntry& later);

  std::vector<std::size_t> allParts() const;
  /// `work` gets each session of the parts, on any thread.
  void reread(const std::vector<std::size_t>& parts,
              const std::function<OrderedWork::HandOver(LogEntry&, ScoredSession)>& work,
              const ProgressReport& progress);

  LogOptions options_;
  Spool spool_;
  LogReport report_;
  std::vector<std::string> paths_;
  std::vector<LogFile> files_;
  std::vector<Part> parts_;
  std::map<std::string, ListedPerson> people_;
  /// By UUID, for sessions that came more than once: the notes and invalidations of all copies.
  std::map<std::string, Session> annotated_;
  std::deque<LogEntry> entries_;
  /// Those that are no repeats.
  std::vector<LogEntry*> byDate_;
  ShortSessions shortSessions_{options_};
  /// By the entry's UUID.
  std::map<std::string, Adjustment> adjustments_;
  /// The parts whose sessions are no longer as they were first read.
  std::set<std::size_t> changed_;
  bool isSurveyed_ = false;
};

}  // namespace towerlab
