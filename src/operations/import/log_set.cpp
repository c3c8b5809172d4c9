#include "operations/import/log_set.h"

#include <QFileInfo>

#include <numeric>
#include <unordered_map>

#include "crypto/uuid.h"
#include "exchange/logs/logged_session.h"
#include "operations/import/log_warnings.h"
#include "operations/import/visit_order.h"
#include "platform/age.h"
#include "platform/wall_clock.h"
#include "scoring/model/model.h"
#include "session/hash.h"
#include "tables/variable_columns.h"

namespace towerlab {
namespace {

using HandOver = OrderedWork::HandOver;

LogOptions readNow(LogOptions options) {
  options.readAt = wallClockNow();
  return options;
}

void addMissingValues(std::vector<VariableValue>& values, const std::vector<VariableValue>& more) {
  std::ranges::copy_if(more, std::back_inserter(values), [&](const VariableValue& value) {
    return findValue(values, value.variable()) == nullptr;
  });
}

void addDetails(Session& session, const ListedPerson& person) {
  ParticipantRecord record{session.participant};
  fillIn(record, person, false);
  session.participant.demographics = record.demographics;
  if (const std::optional<double> age = ageOn(session.date, person.identity.birthDate)) {
    session.ageYears = age;
  } else if (!session.ageYears && person.ageYears) {
    session.ageYears = listedAgeOn(session.date, *person.ageYears, person.firstDate);
  }
}

/// Numbers the visits of each participant among the entries, and returns them in order.
template <class Entries>
std::vector<LogEntry*> numberedByDate(Entries& entries) {
  std::vector<LogEntry*> ordered;
  std::multimap<Instant, LogEntry*> byDate;
  for (LogEntry& entry : entries) {
    if (!entry.isRepeat) {
      byDate.emplace_hint(byDate.end(), entry.orderedAt, &entry);
    }
  }
  std::unordered_map<std::string_view, int> visits;
  for (const auto& [when, entry] : byDate) {
    entry->visit = entry->isTryOut ? std::nullopt : std::optional(++visits[entry->code]);
    ordered.push_back(entry);
  }
  return ordered;
}

/// Of two copies of a session, the later has more corrections, or else a newer value of a variable.
std::pair<std::size_t, std::int64_t> changesOf(const Session& session) {
  std::int64_t latest = 0;
  for (const VariableValue& value : session.variables) {
    latest = std::max(latest, value.writtenAtMs);
  }
  return {session.corrections.size(), latest};
}

}  // namespace

LogSet::LogSet(const std::vector<std::string>& paths, LogOptions options, const ProgressReport& progress)
    : options_(readNow(std::move(options))),
      paths_(paths),
      files_(openLogFiles(paths, options_, spool_, report_, progress)) {
  for (const LogFile& file : files_) {
    if (file.log.listsPeople) {
      listPeople(file);
    }
    for (std::size_t index = 0; !file.log.listsPeople && index < file.log.parts; ++index) {
      parts_.push_back({&file, index});
    }
  }
}

SessionSource LogSet::source(const ProgressReport& progress) {
  return [this, progress](const SessionRenderer& render, const TextSink& sink) {
    Spool texts;
    // Rendering as they are first read saves a second reading, but a visit's number may change with a later
    // file.
    reread(
        isSurveyed_ ? allParts() : survey(&render, texts, progress),
        [&](LogEntry& entry, ScoredSession scored) -> HandOver {
          addListedVariables(scored);
          return [&entry, &texts, text = render(scored)] { entry.rendered = texts.append(text); };
        },
        progress);
    if (entries_.empty() && !people_.empty()) {
      throw Error("there is no log among these files, only a list of participants");
    }
    for (const LogEntry* entry : byDate_) {
      sink(texts.read(entry->rendered));
    }
  };
}

void LogSet::visit(const std::function<void(ScoredSession&)>& visitor) {
  visitPrepared(
      [&](ScoredSession scored) -> HandOver {
        return [&visitor, held = std::make_shared<ScoredSession>(std::move(scored))] { visitor(*held); };
      },
      ignoreProgress);
}

void LogSet::visitPrepared(const std::function<HandOver(ScoredSession)>& prepare,
                           const ProgressReport& progress) {
  check();
  reread(
      allParts(), [&](LogEntry& /*entry*/, ScoredSession scored) { return prepare(std::move(scored)); },
      progress);
}

AssessmentsByCode LogSet::assessments() {
  AssessmentsByCode all;
  visit([&](const ScoredSession& scored) {
    all[scored.session.participant.code].push_back(
        assessmentOf(scored.session, scored.visit, summaryOf(scored.analysis)));
  });
  return all;
}

std::vector<Variable> LogSet::variables() {
  std::vector<Variable> all = options_.variables;
  if (std::ranges::any_of(files_, [](const LogFile& file) { return file.log.hasWholeSessions; })) {
    visit([&](const ScoredSession& scored) { includeVariablesOf(all, scored.session); });
  }
  return all;
}

std::vector<std::pair<std::string, std::string>> LogSet::about() const {
  const auto countIn = [](std::optional<int> count) { return count ? std::to_string(*count) : ""; };
  const auto nameIn = [](const std::string& path) {
    return QFileInfo(QString::fromStdString(path)).fileName().toStdString();
  };
  std::vector<std::pair<std::string, std::string>> facts{
      {"--penalty-moves", std::to_string(options_.penaltyMoves.value_or(0))},
      {"--put-back-counts", options_.putBackCounts ? "yes" : "no"},
      {"--violations-unrecorded", options_.violationsUnrecorded ? "yes" : "no"},
      {"--puzzle", options_.puzzle.text()},
      {"--family", options_.family},
      {"--map", fmt::to_string(fmt::join(options_.map.entries, ", "))},
      {"--problems", nameIn(options_.problemsPath)},
      {"--trials", options_.lengths.isAny ? "any" : countIn(options_.lengths.trials)},
      {"--discontinue-after", countIn(options_.lengths.discontinueAfter)},
      {"model", (options_.model ? options_.model : defaultModel())->name}};
  std::erase_if(facts, [](const auto& fact) { return fact.second.empty(); });
  for (const LogFile& file : files_) {
    facts.emplace_back("source", nameIn(file.name));
  }
  return facts;
}

void LogSet::check(const ProgressReport& progress, const EarlierImports& earlier) {
  if (Spool none; !isSurveyed_) {
    survey(nullptr, none, progress, earlier);
  }
}

void LogSet::refuseToOverwrite(const std::string& path) const {
  const QFileInfo output(QString::fromStdString(path));
  std::vector<std::string> inputs = paths_;
  inputs.push_back(options_.problemsPath);
  std::ranges::transform(files_, std::back_inserter(inputs), &LogFile::path);
  for (const std::string& input : inputs) {
    if (output.isFile() && output == QFileInfo(QString::fromStdString(input))) {
      throw Error("{}: that is the {} itself; choose another file", input,
                  input == options_.problemsPath ? "table of problems" : "log");
    }
  }
}

void LogSet::addListedVariables(ScoredSession& scored) const {
  if (const auto listed = people_.find(scored.session.participant.code); listed != people_.end()) {
    for (const auto& [visit, values] : listed->second.variables) {
      if (visit == 0 || visit == scored.visit) {
        addMissingValues(scored.session.variables, values);
      }
    }
  }
}

void LogSet::listPeople(const LogFile& file) {
  LogContents contents = file.log.read(0);
  const bool dropsPrefix =
      options_.map.namePattern.find("sub-{participant}") != std::string::npos ||
      std::ranges::any_of(files_, [](const LogFile& each) { return each.log.lacksBidsPrefix; });
  for (ListedPerson& person : contents.people) {
    person.code.erase(0, dropsPrefix && person.code.starts_with("sub-") ? 4 : 0);
    if (const auto [known, isNew] = people_.try_emplace(person.code, person); !isNew) {
      for (const std::string& field : fillIn(known->second, person, false)) {
        contents.warnings.push_back(
            fmt::format("{} has another {} in an earlier list, which is kept", inQuotes(person.code), field));
      }
      for (const auto& [visit, values] : person.variables) {
        addMissingValues(known->second.variables[visit], values);
      }
      known->second.ageYears = known->second.ageYears ? known->second.ageYears : person.ageYears;
    }
  }
  report_.add(file.order, file.name, contents);
}

LogContents LogSet::readPart(std::size_t part) const {
  LogContents contents = parts_[part].file->log.read(parts_[part].index);
  for (Session& session : contents.sessions) {
    if (const auto all = annotated_.find(session.uuid); all != annotated_.end()) {
      addAnnotations(session, all->second);
    }
    if (const auto listed = people_.find(session.participant.code); listed != people_.end()) {
      addDetails(session, listed->second);
    }
    if (const auto found = adjustments_.find(session.uuid); found != adjustments_.end()) {
      session.orderedAt = found->second.orderedAt.value_or(session.orderedAt);
      if (found->second.ending != nullptr) {
        found->second.ending->applyTo(session);
      }
    }
  }
  return contents;
}

void LogSet::forEachPart(const std::vector<std::size_t>& parts,
                         const std::function<HandOver(std::size_t)>& work,
                         const ProgressReport& progress) const {
  // Enough to be worth a thread's waking.
  constexpr std::int64_t bytesInBatch = 128 << 10;
  OrderedWork pool;
  for (auto end = parts.begin(); end != parts.end();) {
    progress(end - parts.begin(), parts.size());
    const auto begin = end;
    for (std::int64_t bytes = 0; end != parts.end() && bytes < bytesInBatch; ++end) {
      const LogFile& file = *parts_[*end].file;
      bytes += file.bytes / static_cast<std::int64_t>(file.log.parts);
    }
    pool.add([&work, begin, end] {
      std::vector<HandOver> steps;
      std::transform(begin, end, std::back_inserter(steps), work);
      return OrderedWork::allOf(std::move(steps));
    });
  }
  pool.finish();
}

std::vector<std::size_t> LogSet::survey(const SessionRenderer* render, Spool& texts,
                                        const ProgressReport& progress, const EarlierImports& earlier) {
  forEachPart(allParts(), [&](std::size_t part) { return surveyPart(part, render, texts); }, progress);
  std::vector<Notice> ambiguities;
  for (const LogFile& file : files_) {
    for (const Notice& assumption : file.log.assumptions()) {
      report_.assume(file.name, assumption);
    }
    if (const std::optional<Notice> ambiguity = file.log.findAmbiguity()) {
      ambiguities.push_back(ambiguity->at(file.name));
    }
  }
  markRepeats();
  refuseIfFaultyOrEmpty();
  refuseIfAny(ambiguities);
  findShortSessions(earlier);
  orderVisits();
  isSurveyed_ = true;
  numberVisits();
  reportWarnings(byDate_, people_, options_, report_);
  return {changed_.begin(), changed_.end()};
}

void LogSet::refuseIfFaultyOrEmpty() const {
  if (!options_.skipsBad || (entries_.empty() && people_.empty())) {
    report_.refuseIfFaulty();
  }
  if (entries_.empty() && !people_.empty() && !report_.passedOver().empty()) {
    throw Error(
        "no log could be read: there is a list of participants, but {} is no log; name a file to see why",
        firstFew(report_.passedOver()));
  }
  // An export may well have no session.
  if (entries_.empty() && people_.empty() &&
      std::ranges::all_of(files_, [](const LogFile& file) { return file.log.parts > 0; })) {
    throw Error(
        "{}",
        files_.empty()
            ? "no log was found"
            : files_.front().path +
                  ": it holds no moves; of PEBL's two files, the one without \"summary\" in its name does");
  }
}

void LogSet::findShortSessions(const EarlierImports& earlier) {
  for (const auto& [entry, ending] : shortSessions_.find(entries_, earlier, report_)) {
    adjustments_[entry->uuid].ending = ending;
    changed_.insert(entry->part);
  }
}

void LogSet::noteFirstDate(ListedPerson& person, const std::vector<LogEntry*>& visits) {
  for (const LogEntry* entry : visits) {
    if (!entry->date.empty()) {
      person.firstDate = person.firstDate.empty() ? entry->date : std::min(person.firstDate, entry->date);
      changed_.insert(entry->part);
    }
  }
}

void LogSet::orderVisits() {
  std::map<std::string_view, std::vector<LogEntry*>> byCode;
  for (LogEntry& entry : entries_) {
    if (!entry.isRepeat) {
      byCode[entry.code].push_back(&entry);
    }
  }
  std::vector<Notice> ambiguities;
  for (const auto& [code, visits] : byCode) {
    std::optional<Notice> ambiguity =
        options_.samePeople || !options_.order.empty() ? std::nullopt : findSharedCode(visits);
    if (!ambiguity) {
      ambiguity = orderUndatedVisits(visits, options_, shortSessions_.lengths());
    }
    if (ambiguity && !std::ranges::all_of(visits, &LogEntry::isStored)) {
      ambiguities.push_back(*ambiguity);
    }
    for (const LogEntry* entry : visits) {
      if (entry->test && entry->date.empty() && entry->orderedAt != options_.readAt) {
        adjustments_[entry->uuid].orderedAt = entry->orderedAt;
      }
    }
    if (const auto listed = people_.find(std::string(code)); listed != people_.end() && visits.size() > 1) {
      noteFirstDate(listed->second, visits);
    }
  }
  refuseIfAny(ambiguities);
}

HandOver LogSet::surveyPart(std::size_t part, const SessionRenderer* render, Spool& texts) {
  const auto contents = std::make_shared<LogContents>(readPart(part));
  std::vector<LogEntry> found;
  for (const Session& session : contents->sessions) {
    const auto planned = contents->plannedTrials.find(session.uuid);
    found.push_back({.uuid = session.uuid,
                     .code = session.participant.code,
                     .participantUuid = session.participant.uuid,
                     .label = session.label,
                     .date = session.date,
                     .orderedAt = session.orderedAt,
                     .isTryOut = !session.isVisit(),
                     .file = parts_[part].file,
                     .part = part,
                     .index = found.size(),
                     .plannedTrials = planned == contents->plannedTrials.end()
                                          ? std::nullopt
                                          : std::optional(planned->second)});
  }
  numberedByDate(found);
  // The protocol is null unless it was made up from a log.
  std::vector<std::tuple<LogEntry, std::string, std::shared_ptr<const Protocol>>> valid;
  for (LogEntry& entry : found) {
    std::optional<ScoredSession> scored;
    try {
      scored = score(std::move(contents->sessions[entry.index]), entry.visit, options_.model);
    } catch (const Error& error) {
      contents->faults.push_back({static_cast<int>(parts_[part].index), error.notice()});
      contents->rejected.emplace_back(error.what());
      continue;
    }
    addListedVariables(*scored);
    const std::optional<int> failures = options_.lengths.discontinueAfter;
    entry.endsByRule = failures && endsInFailures(scored->analysis, *failures);
    valid.emplace_back(std::move(entry), render != nullptr ? (*render)(*scored) : "",
                       isFromLog(scored->session) ? scored->session.protocol : nullptr);
  }
  contents->sessions.clear();
  return [this, part, contents, &texts, valid = std::move(valid)] {
    Part& read = parts_[part];
    report_.add(read.file->order, read.file->name, *contents);
    if (contents->isSummary && peblCompanionOf(read.file->path).empty()) {
      report_.warn(
          read.file->name,
          "nobody is scored from it, since a summary holds no moves and its file of steps is not beside it");
    }
    read.firstEntry = entries_.size();
    read.entryCount = valid.size();
    for (const auto& [entry, text, protocol] : valid) {
      entries_.emplace_back(entry).rendered = texts.append(text);
      entries_.back().test = protocol ? std::optional(shortSessions_.lengths().add(*protocol)) : std::nullopt;
    }
  };
}

void LogSet::markRepeats() {
  std::unordered_map<std::string_view, LogEntry*> kept;
  std::map<std::string, std::size_t> repeatsByPath;
  for (LogEntry& entry : entries_) {
    const auto [known, isNew] = kept.try_emplace(entry.uuid, &entry);
    if (isNew) {
      continue;
    }
    // A foreign log's UUID comes from its content, but two exports may hold more or less of one session.
    if (!entry.participantUuid.empty()) {
      LogEntry& fuller = joinCopies(*known->second, entry);
      changed_.insert(fuller.part);
      if (&fuller == &entry) {
        std::exchange(known->second, &entry)->isRepeat = true;
        continue;
      }
    }
    entry.isRepeat = true;
    ++repeatsByPath[parts_[entry.part].file->name];
  }
  for (const auto& [path, repeats] : repeatsByPath) {
    report_.warn(path, fmt::format("left out {} already read", plural(repeats, "session")));
  }
}

LogEntry& LogSet::joinCopies(LogEntry& earlier, LogEntry& later) {
  const Session first = readPart(earlier.part).sessions.at(earlier.index);
  const Session second = readPart(later.part).sessions.at(later.index);
  try {
    const bool isFuller = continuesLog(second.recordedEvents(), first.recordedEvents()) ||
                          (second.recordedEvents().size() == first.recordedEvents().size() &&
                           changesOf(second) > changesOf(first));
    addAnnotations(annotated_[later.uuid], first);
    addAnnotations(annotated_[later.uuid], second);
    return isFuller ? later : earlier;
  } catch (const Error& error) {
    const LogFile& file = *parts_[later.part].file;
    const std::string fault = fmt::format("session {}: {}", later.uuid, error.what());
    report_.add(file.order, file.name, {.faults = {{0, fault}}, .rejected = {fault}});
    return earlier;
  }
}

void LogSet::numberVisits() {
  std::vector<std::optional<int>> before(entries_.size());
  std::ranges::transform(entries_, before.begin(), &LogEntry::visit);
  byDate_ = numberedByDate(entries_);
  for (auto visit = before.begin(); const LogEntry& entry : entries_) {
    if (*visit++ != entry.visit) {
      changed_.insert(entry.part);
    }
  }
}

std::vector<std::size_t> LogSet::allParts() const {
  std::vector<std::size_t> all(parts_.size());
  std::iota(all.begin(), all.end(), 0);
  return all;
}

void LogSet::reread(const std::vector<std::size_t>& parts,
                    const std::function<HandOver(LogEntry&, ScoredSession)>& work,
                    const ProgressReport& progress) {
  forEachPart(
      parts,
      [&](std::size_t part) {
        LogContents contents = readPart(part);
        std::vector<HandOver> steps;
        for (std::size_t offset = 0; offset < parts_[part].entryCount; ++offset) {
          if (LogEntry& entry = entries_[parts_[part].firstEntry + offset]; !entry.isRepeat) {
            steps.push_back(work(
                entry, score(std::move(contents.sessions.at(entry.index)), entry.visit, options_.model)));
          }
        }
        return OrderedWork::allOf(std::move(steps));
      },
      progress);
}

}  // namespace towerlab
