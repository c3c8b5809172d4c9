#include "protocol/settings/settings.h"

namespace towerlab {
namespace {

/// `Member` is a `Value`, or an optional one. Its default is the one that its struct gives it.
template <class Owner, class Member, class Value>
Setting setting(std::string_view key, Member Owner::* member, const SettingType<Value>& type,
                SettingTopic topic, std::string_view meaning, std::vector<SettingField> fields = {}) {
  constexpr bool isOptional = !std::is_same_v<Member, Value>;
  const auto read = [=](ObjectReader& reader, Settings& ofTrial, SessionSettings& ofSession) {
    Member& value = std::get<Owner&>(std::tie(ofTrial, ofSession)).*member;
    if (const std::optional<Value> given = reader.optional(key, type.read)) {
      value = given.value();  // NOLINT(bugprone-optional-value-conversion): only some members are optional
    } else if (isOptional && reader.find(key) != nullptr) {
      value = Member();
    }
  };
  const auto write = [=](const Settings& ofTrial, const SessionSettings& ofSession) {
    const std::optional<Value> value = std::get<const Owner&>(std::tie(ofTrial, ofSession)).*member;
    return value ? type.write(*value) : "null";
  };
  return {key,        topic, meaning, std::move(fields), type.format, std::is_same_v<Owner, SessionSettings>,
          isOptional, read,  write};
}

}  // namespace

const std::vector<Setting>& allSettings() {
  using namespace setting_types;
  using enum SettingTopic;
  constexpr int maxCount = 10'000'000;
  static const std::vector<Setting> all{
      setting("time_limit_ms", &Settings::timeLimit, duration(1), Rules,
              "Ends the trial. A press stamped at the limit still counts",
              {{"Time limit (s)",
                "Seconds, or minutes and seconds like 1:30. Type none to remove an inherited limit."}}),
      setting("move_limit", &Settings::moveLimit, count(1, maxCount), Rules,
              "Ends the trial when the counted moves reach it. Reaching the goal at the same press wins",
              {{"Move limit",
                "The trial ends at this many counted moves. Type none to remove an inherited limit."}}),
      setting("violation_limit", &Settings::violationLimit, count(1, maxCount), Rules,
              "Ends the trial when the violations reach it. Reaching `move_limit` at the same press wins",
              {{"Violation limit", "The trial ends when so many rules have been broken."}}),
      setting("overtime_ms", &Settings::overtime, duration(1), Rules,
              "A trial that takes longer is marked as overtime. It does not end"),
      setting("pass", &Settings::pass,
              oneOf<PassRule>({{PassRule::Solved, "Solved"}, {PassRule::Optimal, "Optimal"}}), Rules,
              "What makes an attempt a pass: `solved` or `optimal`",
              {{"A pass is", "Any solution, or only one in the fewest moves."}}),
      setting("attempts", &Settings::attempts, attempts(), Rules,
              "The most times that a trial is presented. It comes again until it has its passes, can no "
              "longer get them, or is skipped. `until_passed` is for practice",
              {{"Attempts",
                "A failed trial comes again until they are used up. For practice, type: until passed"}}),
      setting("passes_needed", &Settings::passesNeeded, count(1, maxAttempts), Rules,
              "A trial with fewer passes is failed", {{"Passes needed", "How many attempts must pass."}}),
      setting("passes_consecutive", &Settings::passesConsecutive, yesOrNo(), Rules,
              "The passes must follow one another: a failed attempt sets their count back to 0",
              {{"Passes in a row", "A failed attempt sets the count of passes back to 0."}}),
      setting(
          "time_limit_per", &Settings::timeLimitPer,
          oneOf<TimeLimitPer>(
              {{TimeLimitPer::Attempt, "Each attempt"}, {TimeLimitPer::Problem, "All attempts"}}),
          Rules,
          "With `problem`, one clock runs across all attempts at a trial, and no attempt follows once its "
          "time is up",
          {{"The time limit is for", "Each attempt can have the whole time, or all attempts can share it."}}),
      setting("points", &Settings::points, pointsRule(), Rules,
              "The [points](#points) for the attempt that passes the trial",
              {{"Points by attempt", "For a pass at the first attempt, the second and so on, like 3, 2, 1.",
                "by_attempt"},
               {"Points by extra moves", "For a pass with no extra move, one and so on, like 2, 1.",
                "by_excess_moves"}}),
      setting("penalty_moves", &Settings::penaltyMoves, count(0, maxPenaltyMoves), Rules,
              "Counted moves added for each violation",
              {{"Penalty moves", "Added to the count for each broken rule."}}),
      setting("put_back_counts", &Settings::putBackCounts, yesOrNo(), Rules, "A put-back is a counted move",
              {{"Count put-backs", "Lifting a piece and putting it back counts as a move."}}),
      setting("show_minimum", &Settings::showMinimum, yesOrNo(), Display, "Shows the fewest moves",
              {{"Show minimum", "The participant sees the fewest moves."}}),
      setting("show_moves", &Settings::showMoves, yesOrNo(), Display, "Shows the counted moves so far",
              {{"Show moves", "The participant sees their count."}}),
      setting("show_clock", &Settings::showClock, yesOrNo(), Display,
              "Shows the time left or, with no limit, the time taken",
              {{"Show clock", "The participant sees the time left, or the time taken."}}),
      setting("allow_restart", &Settings::allowRestart, yesOrNo(), Input,
              "Shows **Start again**, which works once a move has been made and while an attempt is left. "
              "The attempt ends as `restarted`, and counts as failed",
              {{"Allow restart", "The participant may start the trial again, which uses up an attempt."}}),
      setting(
          "feedback", &Settings::feedback,
          oneOf<Feedback>(
              {{Feedback::Neutral, "Rules"}, {Feedback::Result, "Results"}, {Feedback::None, "None"}}),
          Display,
          "`neutral` explains a violation and says that the puzzle is over, with no score. `result` also "
          "says “Solved”, with the moves taken and the fewest possible, or “Not solved” where the time was "
          "not the cause. `none` does neither: a refused piece just goes back",
          {{"Feedback",
            "Rules explains a broken rule. Results also gives the moves taken and the fewest possible."}}),
      setting("inputs", &Settings::inputs, methods(), Input,
              "The [methods](../clinicians/giving-a-test.md#show-how-to-move-a-piece) allowed. Others are "
              "logged and "
              "ignored. With `drag` but not `press`, letting go anywhere but over another peg is a put-back",
              {{"Input", "Other input is logged and ignored."}}),
      setting("count_extra_touches", &Settings::countExtraTouches, yesOrNo(), Input,
              "While one finger holds a piece, a second on another peg with pieces is a `two_pieces` "
              "violation. It may be only a resting hand"),
      setting("fixation_ms", &Settings::fixation, duration(1), Display,
              "Shows a cross before the trial, for at least this long",
              {{"Cross before (s)", "A cross is shown for this long before the trial."}}),
      setting("fixation_jitter_ms", &Settings::fixationJitter, duration(0), Display,
              "Adds a random time, up to this, to `fixation_ms`. The session's seed sets these times",
              {{"Random extra (s)", "Up to so much is added to the time of the cross, at random."}}),
      setting("auto_advance_ms", &Settings::autoAdvance, duration(0), Display,
              "The screen after the trial passes by itself after this time. Instructions always wait",
              {{"Go on after (s)", "The screen after the trial passes by itself after this time."}}),
      setting("photodiode", &Settings::photodiode, yesOrNo(), Display,
              "Shows a [patch](../researchers/eeg.md#measure-the-display-lag) in the corner: white while the "
              "board is shown, "
              "and otherwise black"),
      setting("response", &Settings::response,
              oneOf<Response>({{Response::Move, "Moves the pieces"},
                               {Response::Count, "Counts the moves"},
                               {Response::CountPieces, "Counts the pieces"}}),
              Task,
              "`move` the pieces; [`count`](../researchers/studies.md#use-a-one-touch-task) the moves, while "
              "nothing moves; or "
              "`count_pieces`, as a control",
              {{"The participant",
                "In a one-touch task nothing moves, and they answer with a number. Counting the pieces is "
                "its control."}}),
      setting("choices", &Settings::choices, choices(), Task,
              "The numbers on the buttons of a one-touch trial, which must include the right answer. With "
              "none, they are 1 to one more than the longest problem",
              {{"Choices",
                "The numbers on the buttons, like 2, 3, 4, 5. With none, they are 1 to one more than the "
                "longest problem."}}),
      setting(
          "preview_ms", &Settings::preview, duration(1), Task,
          "The board is [locked for planning](../researchers/studies.md#let-participants-plan-first) for "
          "this long. The trial's times and "
          "limits start afterwards",
          {{"Preview (s)", "The board is locked for this long. The times and the limit start afterwards."}}),
      setting("preview_until_ready", &Settings::previewUntilReady, yesOrNo(), Task,
              "The board is locked until the participant presses **Ready**, or until `preview_ms` is over",
              {{"Preview until Ready",
                "The board is locked until the participant presses Ready, or until the preview is over."}}),
      setting("hide_goal", &Settings::hideGoal, yesOrNo(), Task,
              "The goal is hidden once the preview is over",
              {{"Then hide the goal", "The goal is shown only during the preview."}}),
      setting("keys", &Settings::keys, keys(), Task,
              "For a [button box](../researchers/scanners.md#connect-a-button-box): the key of each peg or "
              "choice, from the left, "
              "like `[\"b\", \"y\", \"g\"]`. With none, the digits do it",
              {{"Keys", "For a button box: the key of each peg or choice, from the left, like b, y, g, r."}}),
      setting("board", &Settings::board,
              oneOf<BoardStyle>({{BoardStyle::Pegs, "Pegs"}, {BoardStyle::Stockings, "Stockings"}}), Look,
              "`pegs`, or for balls `stockings` that hang from a beam",
              {{"Board", "Balls can stand on pegs, or hang in stockings."}}),
      setting(
          "colours", &Settings::colours, colours(), Look,
          "The colour of each piece, from piece 1, like `[\"#ff0000\", \"#00a000\", \"#0000ff\"]`. The usual "
          "ones suit colour-blind people",
          {{"Colours",
            "One for each piece, like #ff0000, #00a000, #0000ff. The usual ones suit colour-blind people."}}),
      setting("symbols", &Settings::symbols, yesOrNo(), Look, "Each ball has a symbol",
              {{"Symbols on balls", "Without them, only colour tells the balls apart."}}),
      setting("goal_position", &Settings::goalPosition,
              oneOf<GoalPosition>(
                  {{GoalPosition::Above, "Above the board"}, {GoalPosition::Beside, "Beside the board"}}),
              Look, "`above` the board, or `beside` it",
              {{"The goal is", "Where the participant sees the goal."}}),
      setting("trigger_key", &SessionSettings::triggerKey, key(), Scanner,
              "The key that the [scanner](../researchers/scanners.md#define-a-run) sends with each volume",
              {{"Scanner’s trigger key", "The key that the scanner sends with each volume."}}),
      setting("trigger_delay_ms", &SessionSettings::triggerDelay, duration(0), Scanner,
              "A cross is shown for this long between a run's first trigger and its first block",
              {{"Wait after the trigger (s)",
                "A cross is shown for this long between a run’s first trigger and its first block."}}),
      setting("pause_min_ms", &SessionSettings::pauseMinimum, duration(0), Rules,
              "The lowest [pause threshold](measures.md#pauses)"),
      setting("pause_factor", &SessionSettings::pauseFactor, number(0, 1000), Rules,
              "A pause is at least this many times the median latency"),
      setting("tier_cuts", &SessionSettings::tierCuts, tierCuts(), Rules,
              "The efficiencies at which `fluent` and `developing` begin"),
  };
  return all;
}

Settings readSettings(ObjectReader& owner, const Settings& inherited, SessionSettings* sessionSettings) {
  const auto asSettings = [&](const Json& object) {
    ObjectReader reader(object);
    Settings settings = inherited;
    SessionSettings unused;
    for (const Setting& each : allSettings()) {
      if (each.isOfSession && sessionSettings == nullptr && reader.find(each.key) != nullptr) {
        throw Error("{} may stand only in the settings of the whole protocol", inQuotes(each.key));
      }
      each.read(reader, settings, sessionSettings != nullptr ? *sessionSettings : unused);
    }
    reader.refuseOtherKeys();
    return settings;
  };
  return owner.optional("settings", asSettings).value_or(inherited);
}

}  // namespace towerlab
