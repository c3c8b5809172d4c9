#include "tables/descriptive_columns.h"

#include "protocol/motor_block.h"
#include "session/hash.h"
#include "session/manager/marker.h"

namespace towerlab {
namespace {

template <class Member>
auto ofSession(Member Session::* member) {
  return [member](const ScoredSession& row) -> auto& { return row.session.*member; };
}

template <class Get>
auto ofProtocol(Get get) {
  return [get](const ScoredSession& row) { return std::invoke(get, *row.session.protocol); };
}

template <class Member>
auto ofConditions(Member Conditions::* member) {
  return [member](const ScoredSession& row) { return row.session.conditions.*member; };
}

template <class Member>
auto ofParticipant(Member Demographics::* member) {
  return [member](const ScoredSession& row) { return row.session.participant.demographics.*member; };
}

template <class Member>
auto ofRaw(Member RawInput::* member) {
  return [member](const Event& row) { return row.raw.*member; };
}

auto pegIn(std::optional<Peg> Event::* member) {
  return [member](const Event& row) {
    const std::optional<Peg> peg = row.*member;
    return peg ? pegName(*peg) : "";
  };
}

std::string_view blockId(const TableRow& row) {
  const std::optional<int> block = row.attempt != nullptr ? row.attempt->index.block : row.event->block;
  return block ? row.scored->session.protocol->blocks.at(*block).id : std::string_view();
}

std::string_view trialId(const TableRow& row) {
  const auto index = row.attempt != nullptr ? row.attempt->index : row.event->trialIndex();
  return index ? row.scored->session.protocol->trial(*index).id : std::string_view();
}

std::string behavioursIn(const ScoredSession& row) {
  std::string names;
  for (const auto& [kind, count] : row.analysis.recorded) {
    if (isBehaviour(kind)) {
      names.append(names.empty() ? "" : "+").append(nameOf(kind));
    }
  }
  return names;
}

std::optional<int> promptsIn(const ScoredSession& row) {
  int prompts = 0;
  for (const auto& [kind, count] : row.analysis.recorded) {
    prompts += isPrompt(kind) ? count : 0;
  }
  return row.session.source == Source::Live ? std::optional(prompts) : std::nullopt;
}

bool hasCount(const Event& event) {
  return isTally(event.kind) || event.kind == EventKind::SessionEnd || event.kind == EventKind::MarkerLost ||
         event.kind == EventKind::Answer || event.kind == EventKind::Area ||
         event.kind == EventKind::TrialEnd || event.kind == EventKind::CriterionMet;
}

std::string_view eventDetail(const Event& event) {
  std::string_view detail;
  const auto take = [&](const auto& value) { detail = value ? nameOf(*value) : detail; };
  take(event.screen);
  take(event.violation);
  take(event.reason);
  take(event.outcome);
  take(event.status);
  return detail;
}

}  // namespace

std::vector<Column<ScoredSession>> sessionKeyColumns() {
  using Row = ScoredSession;
  return {
      identifying(column<Row>("participant", "The participant's code. It is text: 007 is not 7.",
                              [](const Row& row) -> auto& { return row.session.participant.code; })),
      column<Row>("session", "The session's UUID.", ofSession(&Session::uuid)),
  };
}

std::vector<Column<TableRow>> attemptKeyColumns() {
  using Row = TableRow;
  return {
      column<Row>("block", "The block's id.", blockId),
      column<Row>("trial", "The trial's id.", trialId),
      column<Row>(
          "attempt", "Which presentation of that trial, from 1.",
          [](const Row& row) { return row.attempt != nullptr ? row.attempt->number : row.event->attempt; }),
  };
}

std::vector<Column<ScoredSession>> sessionColumns() {
  using Row = ScoredSession;
  return {
      column<Row>("visit",
                  "Its number among the participant's sessions, from 1; empty for a rehearsal or a discarded "
                  "session.",
                  &Row::visit),
      identifying(
          column<Row>("label", "What an imported log called the session.", ofSession(&Session::label))),
      identifying(
          column<Row>("date", "When it began, in ISO 8601; for a log, no more exactly than the log says.",
                      ofSession(&Session::date)),
          DateKind::Moment),
      column<Row>("days_since_first",
                  "Only in a de-identified export, in place of the date: days since the participant's first "
                  "dated session.",
                  &Row::daysSinceFirst),
      column<Row>("status",
                  "completed, discontinued, aborted, interrupted, running if it is still going on, or "
                  "incomplete for a log that was cut short.",
                  [](const Row& row) { return row.analysis.status; }),
      column<Row>("source", "live, scripted, simulated, entered or imported.", ofSession(&Session::source)),
      column<Row>("try_out", "It was only a rehearsal.", ofSession(&Session::tryOut)),
      column<Row>("invalid", "The examiner marked it invalid, so its scores are empty.",
                  [](const Row& row) { return row.analysis.isInvalid; }),
      column<Row>("protocol_id", "The protocol's id.", ofProtocol(&Protocol::id)),
      column<Row>("protocol_hash", "The BLAKE2b hash of the protocol as it ran.", ofProtocol(protocolHash)),
      column<Row>("protocol_family", "The family of protocols that it is a form of.",
                  ofProtocol(&Protocol::family)),
      column<Row>("protocol_form", "Which form of that family.", ofProtocol(&Protocol::form)),
      column<Row>("version", "The version of towerlab that recorded the session, and after a + its commit.",
                  ofSession(&Session::version)),
      identifying(column<Row>("examiner", "Who gave the test.", ofSession(&Session::examiner))),
      column<Row>("age_years", "The participant's age at testing.", ofSession(&Session::ageYears)),
      column<Row>("sex", "The participant's sex.", ofParticipant(&Demographics::sex)),
      column<Row>("education_years", "Their years of education.",
                  ofParticipant(&Demographics::educationYears)),
      column<Row>("handedness", "Their handedness.", ofParticipant(&Demographics::handedness)),
      column<Row>("participant_language", "Their own language.", ofParticipant(&Demographics::language)),
      column<Row>("group", "Their group.", ofParticipant(&Demographics::group)),
      column<Row>("window_system", "Where the input stamps came from, as Qt names it (xcb is X11).",
                  ofConditions(&Conditions::windowSystem)),
      column<Row>("screen_width", "The screen's width in logical pixels.",
                  ofConditions(&Conditions::screenWidth)),
      column<Row>("screen_height", "The screen's height in logical pixels.",
                  ofConditions(&Conditions::screenHeight)),
      column<Row>("screen_scale", "Device pixels per logical pixel.", ofConditions(&Conditions::screenScale)),
      column<Row>("hand", "The responding hand, as the examiner gave it: left, right or both.",
                  ofConditions(&Conditions::hand)),
      column<Row>("tremor_guard_ms", "A second press on the same peg within this time was ignored.",
                  [](const Row& row) { return std::optional<Millis>(row.session.conditions.tremorGuardMs); }),
      column<Row>("language", "The language of the participant's screens.",
                  ofConditions(&Conditions::language)),
      column<Row>("reduced_motion", "Demonstrations went in steps, without gliding.",
                  ofConditions(&Conditions::reducedMotion)),
  };
}

std::vector<Column<ScoredSession>> visitColumns() {
  using Row = ScoredSession;
  return {
      column<Row>("protocol_revision", "The protocol's revision, which is 1 unless it says otherwise.",
                  ofProtocol(&Protocol::revision)),
      column<Row>("baseline",
                  "Which test trials the motor baseline replays, and its limits. Pool net times only where "
                  "it is equal.",
                  ofProtocol(baselineOf)),
      column<Row>("context",
                  "The circumstances of the visit, if the examiner chose them from the list. Typed ones are "
                  "in the notes table.",
                  ofConditions(&Conditions::context)),
      column<Row>("simulated_ability",
                  "For a simulated session with a model, the true ability that its moves were drawn with.",
                  ofConditions(&Conditions::simulatedAbility)),
      column<Row>("simulated_pace", "The same for its pace.", ofConditions(&Conditions::simulatedPace)),
      column<Row>("observations",
                  "What the examiner observed, joined by +: impulsive_start, talks_aloud, tremor, fatigue or "
                  "distracted.",
                  behavioursIn),
      column<Row>("prompts",
                  "How often a standard prompt was used, or the instructions were shown again or read aloud; "
                  "empty unless the test was given on the screen.",
                  promptsIn),
      column<Row>("discarded",
                  "The examiner discarded it as a false start. Like a rehearsal, it is not a visit, and is "
                  "exported only on request.",
                  ofSession(&Session::isDiscarded)),
      column<Row>("arm", "The order of blocks and forms that the participant was given.",
                  ofConditions(&Conditions::arm)),
  };
}

std::vector<Column<ScoredSession>> originColumns() {
  return {column<ScoredSession>("seed",
                                "The number that set the order of shuffled trials and the fixation times; "
                                "empty for an entered or imported session.",
                                [](const ScoredSession& row) {
                                  const Source source = row.session.source;
                                  return source == Source::Entered || source == Source::Imported
                                             ? std::nullopt
                                             : std::optional(row.session.seed);
                                }),
          column<ScoredSession>("station",
                                "The UUID of the database that first stored it, which tells sites apart "
                                "after a merge; empty for an imported or simulated session.",
                                [](const ScoredSession& row) {
                                  const Source source = row.session.source;
                                  return source == Source::Imported || source == Source::Simulated
                                             ? std::string()
                                             : row.session.station;
                                })};
}

std::vector<Column<Attempt>> designOfTrialColumns() {
  using Row = Attempt;
  return {
      column<Row>("role", "test, practice or motor.", &Row::role),
      column<Row>("level", "The trial's level in the protocol.",
                  [](const Row& row) { return row.trial().level; }),
      column<Row>("condition", "The trial's condition in the protocol, or else its block's.",
                  [](const Row& row) { return row.trial().condition; }),
  };
}

std::vector<Column<Attempt>> trialColumns() {
  using Row = Attempt;
  return {
      column<Row>("puzzle", "The rules: hanoi, or london with its pegs' sizes.",
                  [](const Row& row) { return row.play.problem->puzzle.text(); }),
      column<Row>("start", "The starting position.",
                  [](const Row& row) { return row.play.problem->start.text(); }),
      column<Row>("goal", "The position to reach.",
                  [](const Row& row) { return row.play.problem->goal.text(); }),
  };
}

Column<Attempt> orderColumn() {
  return column<Attempt>(
      "order",
      "The trial's position in the session as presented, from 1, with practice. Its attempts share it.",
      &Attempt::order);
}

std::vector<Column<Attempt>> taskColumns() {
  using Row = Attempt;
  return {column<Row>("response", "move, count for a one-touch trial, or count_pieces for its control.",
                      [](const Row& row) { return row.trial().settings.response; }),
          column<Row>("run", "Which run of the scanner it was in, from 1.", &Row::run),
          column<Row>("run_onset_ms", "When it appeared, since that run's first trigger.", &Row::runOnset)};
}

std::vector<Column<InputQuality>> inputColumns() {
  using Row = InputQuality;
  return {
      column<Row>("input_device",
                  "What the participant used: mouse, touch, pen or keyboard, joined by + if several.",
                  &Row::devices),
      column<Row>("clock_source",
                  "What timed the presses: input_stamps, handler where there were none, or mixed.",
                  &Row::clock),
      column<Row>("lag_ms_median", "The median time from a press's stamp to its handling.", &Row::medianLag),
      column<Row>("lag_ms_max", "The longest such time.", &Row::longestLag),
      column<Row>("lost_focus", "Another program took the keyboard focus.", &Row::lostFocus),
      column<Row>("slept", "The computer slept.", &Row::slept),
  };
}

std::vector<Column<Event>> eventColumns() {
  using Row = Event;
  return {
      column<Row>("kind", "What happened.", &Row::kind),
      column<Row>("detail", "Which violation, screen, outcome or status it was, or why a press was ignored.",
                  eventDetail),
      column<Row>("peg", "The peg pressed.", pegIn(&Row::peg)),
      column<Row>("from", "The peg that the piece in hand came from.", pegIn(&Row::from)),
      column<Row>("piece", "The piece concerned.", &Row::piece),
      column<Row>("trial_ms", "When, since the onset and without paused time.", &Row::trialTime),
      column<Row>("session_ms", "When, since the session began and with paused time.", &Row::sessionTime),
      column<Row>("device", "mouse, touch, pen or keyboard.", ofRaw(&RawInput::device)),
      column<Row>("stamp_ms",
                  "The window system's own stamp on the input; empty if there was none, and the time is then "
                  "handled_ms. A de-identified export has session_ms in its place.",
                  [](const Row& row) { return std::optional<Millis>(row.raw.stamp); }),
      column<Row>("handled_ms", "When the program got to the input, since the session began.",
                  [](const Row& row) { return std::optional<FractionalMillis>(row.raw.handled); }),
      column<Row>("x", "Logical pixels from the window's left edge.", ofRaw(&RawInput::x)),
      column<Row>("y", "Logical pixels from the window's top edge.", ofRaw(&RawInput::y)),
      column<Row>("method", "press, drag or keys.", ofRaw(&RawInput::method)),
      column<Row>("width", "For an area, its width: that of a peg's column, or with no peg, of the goal.",
                  &Row::width),
      column<Row>("height", "For an area, its height.", &Row::height),
  };
}

Column<TableRow> markerColumn() {
  return column<TableRow>(
      "marker", "The number that stands for it among the markers, whether or not any were sent.",
      [](const TableRow& row) { return markerOf(*row.event, *row.scored->session.protocol); });
}

std::vector<Column<Event>> eventAmountColumns() {
  using Row = Event;
  return {
      column<Row>(
          "duration_ms", "How long a timed screen was to last, a preview lasted, or the computer slept.",
          [](const Row& row) { return hasCount(row) ? std::nullopt : std::optional<Millis>(row.amount); }),
      column<Row>("count",
                  "The moves or violations that an examiner tallied; at a logged trial's end, its points; at "
                  "a log's end, the planned trials "
                  "whose problems are not known; for marker_lost, the marker; for an answer, the number "
                  "chosen, and for a button's area its own; for criterion_met, the trials that it took.",
                  [](const Row& row) { return hasCount(row) ? row.amount : std::nullopt; }),
  };
}

}  // namespace towerlab
