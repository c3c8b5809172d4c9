#include "session/entry/entered_attempt.h"

#include <fmt/ranges.h>

#include <span>

namespace towerlab {
namespace {

Play playOf(const Problem& problem, const std::vector<Event>& events) {
  Play play = Play::begin(std::make_shared<const Problem>(problem));
  for (const Event& event : events) {
    play.apply(event);
  }
  return play;
}

}  // namespace

void EnteredAttempt::press(Peg peg) {
  if (isOver() || peg >= trial().problem.start.pegCount()) {
    return;
  }
  // An empty peg is the examiner's slip, not the participant's.
  if (const Event event = play().press(peg); event.kind != EventKind::EmptyPress) {
    presses_.push_back(event);
  }
}

void EnteredAttempt::breakRule() {
  if (!isOver()) {
    presses_.push_back({.kind = EventKind::Violation, .from = play().held, .violation = Violation::Other});
  }
}

void EnteredAttempt::undo() {
  if (!presses_.empty()) {
    presses_.pop_back();
  }
  if (play().held) {
    presses_.pop_back();
  }
}

void EnteredAttempt::restore(const Event& event) {
  if ((event.kind == EventKind::Move || event.kind == EventKind::TalliedMoves) && event.trialTime) {
    firstMove = event.trialTime;
  }
  if (isResponse(event.kind)) {
    presses_.emplace_back(event).trialTime.reset();
  } else if (event.kind == EventKind::TalliedMoves) {
    isTally = true;
    totals.moves = static_cast<int>(event.amount.value());
  } else if (event.kind == EventKind::TalliedViolations) {
    totals.violations = static_cast<int>(event.amount.value());
  } else if (event.kind == EventKind::TrialEnd) {
    total = event.trialTime;
    totals.solved = isTally ? std::optional(event.outcome == Outcome::Solved) : std::nullopt;
  }
}

std::string EnteredAttempt::text() const {
  std::vector<std::string> parts;
  if (isTally && hasTotals()) {
    parts = {totals.solved == true ? "solved" : "not solved", plural(totals.moves.value_or(0), "move")};
    if (totals.violations) {
      parts.push_back(plural(*totals.violations, "violation"));
    }
  }
  for (const Event& press : isTally ? std::span<const Event>() : presses_) {
    if (press.kind != EventKind::Select) {
      parts.push_back(press.from && press.peg
                          ? fmt::format("{}-{}{}", pegName(*press.from), pegName(*press.peg),
                                        press.violation ? " refused" : "")
                          : "rule broken");
    }
  }
  for (const auto& [name, time] : {std::pair("first move", firstMove), std::pair("total", total)}) {
    if (time) {
      parts.push_back(fmt::format("{} {} s", name, std::chrono::duration<double>(*time).count()));
    }
  }
  return fmt::to_string(fmt::join(parts, ", "));
}

Play EnteredAttempt::play() const { return playOf(trial().problem, presses_); }

bool EnteredAttempt::isOver() const {
  return play().ending(trial().settings) || (ranOutOfTime && total == trial().settings.timeLimit);
}

bool EnteredAttempt::isBlank() const {
  return !firstMove && !total && (isTally ? !hasTotals() : presses_.empty());
}

std::vector<Event> EnteredAttempt::events() const {
  std::vector<Event> events = isTally ? talliedEvents() : presses_;
  Play played = playOf(trial().problem, events);
  if (isTally && totals.solved.value()) {
    played.position = trial().problem.goal;
  }
  if (firstMove && (played.moves == 0 || *firstMove > total.value_or(*firstMove))) {
    throw Error("{}", played.moves == 0 ? "there is a first-move time, but no move"
                                        : "the first-move time is longer than the total time");
  }
  if (const auto first =
          std::ranges::find(events, isTally ? EventKind::TalliedMoves : EventKind::Move, &Event::kind);
      first != events.end()) {
    first->trialTime = firstMove;
  }
  events.insert(events.begin(),
                {.kind = EventKind::Onset, .trialTime = Millis(0), .problem = played.problem});
  events.push_back({.kind = EventKind::TrialEnd, .trialTime = total, .outcome = checkedOutcome(played)});
  for (Event& event : events) {
    event.block = index_.block;
    event.trial = index_.trial;
    event.attempt = number_;
  }
  return events;
}

std::vector<Event> EnteredAttempt::talliedEvents() const {
  if (!totals.solved || !totals.moves) {
    throw Error("{} is missing", totals.solved ? "the number of moves" : "the outcome");
  }
  if (const std::uint64_t least = leastMoves(trial().problem);
      *totals.solved && std::cmp_less(*totals.moves, least)) {
    throw Error("it cannot be solved in {}; it takes at least {}", plural(*totals.moves, "move"), least);
  }
  std::vector<Event> events{{.kind = EventKind::TalliedMoves, .amount = totals.moves}};
  if (totals.violations) {
    events.push_back({.kind = EventKind::TalliedViolations, .amount = totals.violations});
  } else if (trial().settings.penaltyMoves > 0) {
    throw Error("the number of violations is missing, and this protocol counts them as moves");
  }
  return events;
}

Outcome EnteredAttempt::checkedOutcome(const Play& play) const {
  const Settings& settings = trial().settings;
  const auto refuseIfPast = [](bool isPast, std::string_view limit) {
    if (isPast) {
      throw Error("it went on past the protocol's {}; enter it as it stood at the limit", limit);
    }
  };
  refuseIfPast(settings.timeLimit && total > settings.timeLimit, "time limit");
  refuseIfPast(settings.violationLimit && play.violations + (play.solved() ? 1 : 0) > settings.violationLimit,
               "violation limit");
  // The penalty of a last violation may carry an unsolved trial past the limit.
  const std::int64_t lastStep =
      play.solved() || play.violations == 0 ? 1 : std::max(1, settings.penaltyMoves);
  refuseIfPast(settings.moveLimit && play.countedMoves(settings) - lastStep >= settings.moveLimit,
               "move limit");
  return play.ending(settings).value_or(total && total == settings.timeLimit ? Outcome::TimeLimit
                                                                             : Outcome::Unsolved);
}

std::optional<Outcome> EnteredAttempt::ending() const {
  const Play played = play();
  return total && total == trial().settings.timeLimit && !played.solved() ? Outcome::TimeLimit
                                                                          : played.ending(trial().settings);
}

}  // namespace towerlab
