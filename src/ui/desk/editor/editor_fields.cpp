#include "ui/desk/editor/editor_fields.h"

#include "drawing/lettering.h"

namespace towerlab {
namespace {

using enum EditorField::Kind;

EditorField yesOrNo(const std::string& path, const QString& label, const QString& help) {
  return {path, Choice, label, help, tr("No"), {{tr("Yes"), "true"}, {tr("No"), "false"}}};
}

}  // namespace

std::vector<EditorField> protocolFields() {
  return {
      {"/title", Line, tr("Title"), tr("Shown in the list of protocols, and in reports."),
       tr("The short name")},
      {"/id", Line, tr("Short name"), tr("Stands in the exports. Give each protocol its own.")},
      {"/description", Lines, tr("Description"), tr("Shown to the examiner before a session.")},
      {"/source", Lines, tr("Source"), tr("Where the protocol comes from, and how it departs from that.")},
      {"/family", Line, tr("Family"), tr("Scores are compared only between protocols of one family."),
       tr("The short name")},
      {"/form", Line, tr("Form"), tr("Which of the family's parallel forms this is."), tr("None")},
  };
}

std::vector<EditorField> blockFields() {
  return {
      {"/id", Line, tr("Name"), tr("Stands in the exports.")},
      {"/role",
       Choice,
       tr("Purpose"),
       tr("Only test blocks enter the scores."),
       tr("Test"),
       {{tr("Test"), R"("test")"},
        {tr("Practice"), R"("practice")"},
        {tr("Demonstration"), R"("demo")"},
        {tr("Motor baseline"), R"("motor")"}}},
      {"/instructions", Lines, tr("Instructions"), tr("Shown to the participant before the block."),
       tr("If the first block has none, towerlab explains the rules in the participant’s language.")},
      {"/discontinue_after", Count, tr("Stop after failures"),
       tr("The block ends after this many failed trials in a row."), tr("Never")},
      yesOrNo("/discontinue_on_level", tr("Stop at a failed level"),
              tr("The block ends when every trial of one level is failed.")),
      {"/shuffle",
       Choice,
       tr("Order of trials"),
       tr("Each session gets its own order, and stores the seed that set it."),
       tr("As listed"),
       {{tr("As listed"), "false"},
        {tr("Shuffled"), "true"},
        {tr("Shuffled within each level"), R"("within_level")"}}},
  };
}

std::vector<EditorField> trialFields() {
  return {
      {"/id", Line, tr("Name"), tr("Stands in the exports.")},
      {"/level", Count, tr("Level"), tr("For the level score, and for stopping at a failed level."),
       tr("None")},
      {"/condition", Line, tr("Condition"), tr("Any label. It is copied to the table of trials."),
       tr("None")},
  };
}

std::vector<EditorField> settingFields() {
  const QString none = tr("None");
  return {
      {"/settings/time_limit_ms", Seconds, tr("Time limit (s)"),
       tr("Seconds, or minutes and seconds like 1:30. Type none to lift an inherited limit."), none},
      {"/settings/move_limit", Count, tr("Move limit"),
       tr("The trial ends at this many counted moves. Type none to lift an inherited limit."), none},
      {"/settings/violation_limit", Count, tr("Violation limit"),
       tr("The trial ends when so many rules have been broken."), none},
      {"/settings/pass",
       Choice,
       tr("A pass is"),
       tr("Any solution, or only one in the fewest moves."),
       tr("Solved"),
       {{tr("Solved"), R"("solved")"}, {tr("Optimal"), R"("optimal")"}}},
      {"/settings/attempts", Attempts, tr("Attempts"),
       tr("A failed trial comes again until they are used up. For practice, type: until passed"), "1"},
      {"/settings/passes_needed", Count, tr("Passes needed"), tr("How many attempts must pass."), "1"},
      {"/settings/points/by_attempt", Counts, tr("Points by attempt"),
       tr("For a pass at the first attempt, the second and so on, like 3, 2, 1."), none},
      {"/settings/points/by_excess_moves", Counts, tr("Points by excess"),
       tr("For a pass with no excess move, one and so on, like 2, 1."), none},
      {"/settings/penalty_moves", Count, tr("Penalty moves"), tr("Added to the count for each broken rule."),
       "0"},
      yesOrNo("/settings/put_back_counts", tr("Count put-backs"),
              tr("Lifting a piece and putting it back counts as a move.")),
      yesOrNo("/settings/show_minimum", tr("Show minimum"),
              tr("The participant sees the least number of moves.")),
      yesOrNo("/settings/show_moves", tr("Show moves"), tr("The participant sees their count.")),
      yesOrNo("/settings/show_clock", tr("Show clock"),
              tr("The participant sees the time left, or the time taken.")),
      yesOrNo("/settings/allow_restart", tr("Allow restart"),
              tr("The participant may start the trial again, which uses up an attempt.")),
      {"/settings/feedback",
       Choice,
       tr("Feedback"),
       tr("Rules explains a broken rule. Results also gives the moves taken and the fewest possible."),
       tr("Rules"),
       {{tr("Rules"), R"("neutral")"}, {tr("Results"), R"("result")"}, {tr("None"), R"("none")"}}},
      {"/settings/inputs",
       Choice,
       tr("Input"),
       tr("Other input is logged and ignored."),
       tr("Any"),
       {{tr("Any"), R"(["press","drag","keys"])"},
        {tr("Pressing pegs"), R"(["press"])"},
        {tr("Dragging"), R"(["drag"])"},
        {tr("Keys"), R"(["keys"])"}}},
  };
}

QString withFieldLabels(const std::string& message) {
  QString text = QString::fromStdString(message);
  for (const std::vector<EditorField>& fields : {blockFields(), settingFields()}) {
    for (const EditorField& field : fields) {
      if (const QString key = QString::fromStdString(field.path).section('/', -1); key.contains('_')) {
        text.replace(key, tr("“%1”").arg(field.label));
      }
    }
  }
  return text;
}

}  // namespace towerlab
