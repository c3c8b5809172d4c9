#include "exchange/logged_session.h"

#include <nlohmann/json.hpp>

#include <map>
#include <set>

#include "platform/wall_clock.h"
#include "protocol/protocol_check.h"
#include "protocol/protocol_json.h"
#include "session/event_fields.h"
#include "session/hash.h"
#include "session/uuid.h"

namespace towerlab {
namespace {

/// Lays a log's trials out as a protocol: one block for each role, in the order in which they first come.
class ProtocolMaker {
 public:
  TrialIndex place(const LoggedAttempt& attempt) {
    const auto [block, isNewBlock] = blockOf_.try_emplace(attempt.role(), blockOf_.size());
    if (isNewBlock) {
      blocks_.push_back({{"id", attempt.role() == Role::Test ? "main" : nameOf(attempt.role())},
                         {"role", nameOf(attempt.role())},
                         {"trials", Json::array()}});
    }
    Json& trials = blocks_[block->second]["trials"];
    const auto [trial, isNewTrial] = trialOf_.try_emplace({attempt.role(), attempt.trialId()}, trials.size());
    if (isNewTrial) {
      trials.push_back({{"id", attempt.trialId()},
                        {"puzzle", attempt.problem().puzzle.text()},
                        {"start", attempt.problem().start.text()},
                        {"goal", attempt.problem().goal.text()}});
    }
    if (attempt.role() == Role::Test) {
      testProblems_.insert(problemText(attempt.problem()));
    }
    return {block->second, trial->second};
  }

  Protocol protocol(const LogOptions& options) const {
    return readStoredProtocol(Json{
        {"format", 1},
        {"id", "imported"},
        {"title", "Imported log"},
        {"family", options.family.empty() ? familyOfProblems() : options.family},
        {"settings", {{"penalty_moves", options.penaltyMoves}, {"put_back_counts", options.putBackCounts}}},
        {"blocks", blocks_}});
  }

 private:
  /// Logs of the same problems are the same test, in whatever order and under whatever names.
  std::string familyOfProblems() const {
    return fmt::format("imported-{:.8}", toHex(digestOf(Json(testProblems_).dump())));
  }

  std::set<std::string> testProblems_;
  Json blocks_ = Json::array();
  std::map<Role, int> blockOf_;
  std::map<std::pair<Role, std::string>, int> trialOf_;
};

}  // namespace

LoggedAttempt::LoggedAttempt(std::string trialId, Role role, int number, const Problem& problem)
    : trialId_(std::move(trialId)),
      role_(role),
      number_(number),
      play_(Play::begin(std::make_shared<const Problem>(problem))) {
  checkTrialProblem(problem);
}

void LoggedAttempt::addMove(Peg from, std::optional<Peg> to, std::optional<Millis> pickUp,
                            std::optional<Millis> placement) {
  if (const Peg farthest = std::max(from, to.value_or(0)); farthest >= play_.position.pegCount()) {
    throw Error("there is no peg {} in {}", pegName(farthest), play_.position.text());
  }
  if (play_.solved()) {
    throw Error(
        "a move after the goal of trial {} was reached; if it begins a new attempt or session, say so "
        "in an attempt or a session column",
        inQuotes(trialId_));
  }
  if (play_.held) {
    throw Error("a move while the piece lifted from {} was never put down", pegName(*play_.held));
  }
  if (play_.position.height(from) == 0) {
    throw Error("a move from peg {}, which is empty in {} after {} of trial {}", pegName(from),
                play_.position.text(), plural(play_.moves, "move"), inQuotes(trialId_));
  }
  press(from, pickUp);
  if (to) {
    press(*to, placement);
  }
}

void LoggedAttempt::press(Peg peg, std::optional<Millis> time) {
  if (time) {
    steppedBack_ = steppedBack_ || *time < latest_.value_or(Millis(0));
    latest_ = time;
  }
  Event& event = presses_.emplace_back(play_.press(peg));
  event.trialTime = time;
  play_.apply(event);
}

bool LoggedAttempt::timesRunBackwards() const {
  return steppedBack_ || (end_ && *end_ < latest_.value_or(Millis(0)));
}

std::vector<Event> LoggedAttempt::events(TrialIndex index) const {
  std::optional<Millis> end = end_ ? end_ : latest_;
  if (play_.solved()) {
    end = presses_.back().trialTime ? presses_.back().trialTime : end_;
  }
  std::vector<Event> events{{.kind = EventKind::Onset, .trialTime = Millis(0), .problem = play_.problem}};
  events.insert(events.end(), presses_.begin(), presses_.end());
  events.push_back({.kind = EventKind::TrialEnd,
                    .trialTime = end,
                    .outcome = play_.solved() ? Outcome::Solved : Outcome::Unsolved});
  const bool hasTimes = (latest_ || end_) && !timesRunBackwards();
  for (Event& event : events) {
    event.block = index.block;
    event.trial = index.trial;
    event.attempt = number_;
    event.trialTime = hasTimes ? event.trialTime : std::nullopt;
  }
  return events;
}

Session toSession(const LoggedSession& logged, const LogOptions& options) {
  Session session{.participant = {.code = logged.participant},
                  .source = Source::Imported,
                  .label = logged.label,
                  .date = logged.date ? logged.date->iso : "",
                  .orderedAt = logged.date ? logged.date->instant : wallClockNow(),
                  .version = std::string(programVersion()),
                  .events = {{.kind = EventKind::SessionStart}}};
  if (options.violationsUnrecorded) {
    session.conditions.recordsViolations = false;
  }
  std::string content = Json{session.participant.code, session.label, session.date}.dump();
  ProtocolMaker maker;
  for (const LoggedAttempt& attempt : logged.attempts) {
    content += Json{attempt.trialId(), nameOf(attempt.role())}.dump();
    for (Event& event : attempt.events(maker.place(attempt))) {
      content += canonicalBytes(event);
      session.events.push_back(std::move(event));
    }
  }
  session.events.push_back({.kind = EventKind::SessionEnd, .status = Status::Completed});
  session.uuid = uuidFromContent(content);
  session.protocol = std::make_shared<const Protocol>(maker.protocol(options));
  return session;
}

}  // namespace towerlab
