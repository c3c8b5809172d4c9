#include "ui/desk/editor/editor_fields.h"

#include <QRegularExpression>

#include "drawing/lettering.h"

namespace towerlab {
namespace {

using enum FieldKind;

std::vector<EditorField::Option> yesOrNoOptions() { return {{tr("Yes"), "true"}, {tr("No"), "false"}}; }

EditorField fieldOf(const Setting& setting, const SettingField& declared) {
  const std::string byDefault = setting.defaultJson();
  EditorField field{
      .path = fmt::format("/settings/{}{}{}", setting.key, declared.part.empty() ? "" : "/", declared.part),
      .kind = setting.format.fieldKind.value(),
      .label = tr(declared.label),
      .help = tr(declared.help),
      .fallback = byDefault == "null" ? tr("None") : QString::fromStdString(byDefault),
      .setting = &setting};
  if (field.kind == Line) {
    field.fallback.remove('"');
  }
  if (field.kind == Seconds && !setting.isOptional) {
    field.fallback = QString::number(field.fallback.toDouble() / 1000);
  }
  for (const auto& [label, json] : setting.format.choices) {
    field.options.push_back({tr(label), json});
    field.fallback = json == byDefault ? tr(label) : field.fallback;
  }
  return field;
}

}  // namespace

std::vector<EditorField> protocolFields() {
  return {
      {"/title", Line, tr("Title"), tr("Shown in the list of protocols, and in reports."),
       tr("The short name")},
      {"/id", Line, tr("Short name"), tr("Appears in the exports. Give each protocol its own.")},
      {"/description", Lines, tr("Description"), tr("Shown to the examiner before a session.")},
      {"/source", Lines, tr("Source"), tr("Where the protocol comes from, and how it departs from that.")},
      {"/family", Line, tr("Family"), tr("Scores are compared only between protocols of one family."),
       tr("The short name")},
      {"/form", Line, tr("Form"), tr("Which of the family's parallel forms this is."), tr("None")},
  };
}

std::vector<EditorField> blockFields() {
  return {
      {"/id", Line, tr("Name"), tr("Appears in the exports.")},
      {"/role",
       Choice,
       tr("Purpose"),
       tr("Only test blocks enter the scores."),
       tr("Test"),
       {{tr("Test"), R"("test")"},
        {tr("Practice"), R"("practice")"},
        {tr("Demonstration"), R"("demo")"},
        {tr("Motor baseline"), R"("motor")"}}},
      {"/condition", Line, tr("Condition"),
       tr("Any label, for those of its trials that have none of their own."), tr("None")},
      {"/instructions", Lines, tr("Instructions"), tr("Shown to the participant before the block."),
       tr("If the first block has none, towerlab explains the rules in the participant’s language.")},
      {"/discontinue_after", Count, tr("Stop after failures"),
       tr("The block ends after this many failed trials in a row."), tr("Never")},
      {"/discontinue_on_level", Choice, tr("Stop at a failed level"),
       tr("The block ends when every trial of one level is failed."), tr("No"), yesOrNoOptions()},
      {"/max_trials", Count, tr("Most trials"), tr("A motor baseline replays no more trials than this."),
       tr("No limit")},
      {"/max_moves", Count, tr("Most moves"), tr("A motor baseline replays no more moves than this, in all."),
       tr("No limit")},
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
      {"/id", Line, tr("Name"), tr("Appears in the exports.")},
      {"/level", Count, tr("Level"), tr("For the level score, and for stopping at a failed level."),
       tr("None")},
      {"/condition", Line, tr("Condition"), tr("Any label. It is copied to the table of trials."),
       tr("None")},
  };
}

std::vector<EditorField> timingFields() {
  return {
      {"/block_time_limit_ms", Seconds, tr("Block’s time limit (s)"),
       tr("The whole block ends after this time. In a run of the scanner, it always lasts so long."),
       tr("None")},
      {"/stop_after_passes", Count, tr("Stop after passes"),
       tr("The block ends once this many trials are passed."), tr("Never")},
      {"/passes_within", Count, tr("…among the last"),
       tr("Only passes among this many of the latest trials count."), tr("All")},
      {"/run", Count, tr("Run of the scanner"),
       tr("Blocks with the same number wait for one trigger, and keep to a schedule from it."), tr("None")},
      {"/rest_ms", Seconds, tr("Rest afterwards (s)"), tr("A rest of this length follows the block."),
       tr("None")},
      {"/rest_until_ready", Choice, tr("Rest until they go on"),
       tr("A rest follows the block, and the participant ends it."), tr("No"), yesOrNoOptions()},
      {"/rest_every", Count, tr("Also rest every"), tr("The same rest comes after every so many trials."),
       tr("Never")},
  };
}

std::vector<EditorField> armFields() {
  return {
      {"/name", Line, tr("Name"), tr("Appears in the exports.")},
      {"/blocks", Words, tr("Order of blocks"),
       tr("The names of the blocks that change places, like easy, hard."), tr("As listed")},
      {"/forms", Words, tr("Order of forms"), tr("The form for each visit, like B, A."),
       tr("The next that they have not seen")},
      {"/latin_square", Choice, tr("Latin square"),
       tr("Makes numbered arms, in which each block or form has each place once."), tr("No"),
       yesOrNoOptions()},
  };
}

std::vector<EditorField> variableFields() {
  return {
      {"/name", Line, tr("Name"), tr("Its column in the exports: small letters, digits and underscores.")},
      {"/label", Line, tr("Label"), tr("What the start screen calls it."), tr("The name")},
      {"/type",
       Choice,
       tr("Type"),
       tr("Text and dates are encrypted as notes are, and left out of a de-identified export."),
       {},
       {{tr("Number"), R"("number")"},
        {tr("Whole number"), R"("integer")"},
        {tr("Yes or no"), R"("yes_no")"},
        {tr("Choice from a list"), R"("choice")"},
        {tr("Text"), R"("text")"},
        {tr("Date"), R"("date")"}}},
      {"/of",
       Choice,
       tr("Belongs to"),
       tr("A participant’s is asked once, and a session’s at every visit."),
       tr("The session"),
       {{tr("The session"), R"("session")"}, {tr("The participant"), R"("participant")"}}},
      {"/choices", Words, tr("Choices"), tr("For a choice from a list, like drug, placebo."), tr("None")},
      {"/min", Number, tr("Smallest value"), tr("Only for a number."), tr("No limit")},
      {"/max", Number, tr("Largest value"), tr("Only for a number."), tr("No limit")},
      {"/required", Choice, tr("Required"), tr("A session cannot begin without it."), tr("No"),
       yesOrNoOptions()},
  };
}

std::vector<EditorField> markerFields() {
  return {{"/condition", Line, tr("Condition"), tr("That of a block or a trial.")},
          {"/code", Count, tr("Code"), tr("From 50 to 255. It is sent at the onset, in place of 1.")}};
}

std::vector<EditorField> settingFields(std::initializer_list<SettingTopic> topics) {
  std::vector<EditorField> fields;
  for (const Setting& setting : allSettings()) {
    for (const SettingField& declared : setting.fields) {
      if (std::ranges::count(topics, setting.topic) > 0) {
        fields.push_back(fieldOf(setting, declared));
      }
    }
  }
  return fields;
}

QString withFieldLabels(const std::string& message) {
  QString text = QString::fromStdString(message);
  using enum SettingTopic;
  for (const std::vector<EditorField>& fields :
       {blockFields(), timingFields(), settingFields({Rules, Input, Display, Task, Look, Scanner})}) {
    for (const EditorField& field : fields) {
      if (const QString key = QString::fromStdString(field.path).section('/', -1); key.contains('_')) {
        text.replace(QRegularExpression("\\b" + key + "\\b"), tr("“%1”").arg(field.label));
      }
    }
  }
  return text;
}

}  // namespace towerlab
