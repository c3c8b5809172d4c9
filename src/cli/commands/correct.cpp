#include <nlohmann/json.hpp>

#include "cli/commands.h"
#include "cli/console.h"
#include "cli/shared_options.h"
#include "operations/corrections/correct_participant.h"
#include "operations/corrections/correct_session.h"
#include "operations/corrections/undo_correction.h"
#include "operations/sessions/history.h"
#include "session/correction_json.h"

namespace towerlab {

namespace {

struct CorrectArguments {
  DatabaseAccess access;
  std::optional<std::string> participant;
  std::string session;
  std::string to;
  std::string reason;
  std::string id;
  SessionCorrection values;

  std::string sessionUuid() const { return findSessionToCorrect(access, participant, session); }
};

Corrected correctValues(const CorrectArguments& given) {
  const SessionCorrection& values = given.values;
  if (!values.date && !values.ageYears && !values.examiner && !values.label) {
    throw Error(Cause::Usage, "say what to correct: --date, --age, --examiner or --label");
  }
  return correctSession(given.access, given.sessionUuid(), values, given.reason);
}

void listCorrections(const CorrectArguments& given) {
  const std::vector<Correction> all = loadHistory(given.access, given.participant.value()).corrections;
  OrderedJson list = OrderedJson::array();
  for (const Correction& correction : all) {
    OrderedJson entry{{"id", correction.uuid},
                      {"subject", correction.subject},
                      {"in_force", isInForce(correction, all)},
                      {"sealed", correction.isSealed}};
    for (const OrderedJson whole = toJson(correction);
         const char* key : {"written_at", "action", "undoes", "reason", "changes"}) {
      entry[key] = whole[key];
    }
    list.push_back(std::move(entry));
  }
  printJson(list);
}

}  // namespace

void addCorrectCommand(Command program) {
  const auto given = std::make_shared<CorrectArguments>();
  const Command correct = program.add(
      "correct", "Correct a mistake. It needs a reason, and can be undone",
      R"(correct move --db study.db --participant 007 --session 2 --to 008 --reason "wrong code")");
  correct.requireSubcommand();
  const auto add = [&](const char* name, const char* summary, const char* example,
                       Corrected (*run)(const CorrectArguments&)) {
    const Command command =
        correct.add(name, summary, fmt::format("correct {} --db study.db {}", name, example));
    addDatabaseOption(command, given->access, "to read birth dates and earlier corrections");
    command.onRun([given, run] {
      const Corrected corrected = run(*given);
      printWarnings(corrected.warnings);
      printOutput(corrected.id + "\n");
    });
    return command;
  };
  const auto needing = [&](Command command, bool needsSession, const char* toHelp) {
    const Command::Option participant =
        command
            .option("--participant", given->participant,
                    needsSession ? "Whose session; not needed with a UUID" : "Who")
            .valueName("CODE");
    if (needsSession) {
      command.option("--session", given->session, "Its visit number or UUID").valueName("ID").required();
    } else {
      participant.required();
    }
    if (toHelp != nullptr) {
      command.option("--to", given->to, toHelp).valueName("CODE").required();
    }
    command.option("--reason", given->reason, "Why; it is encrypted like a note")
        .valueName("TEXT")
        .required();
    return command;
  };

  needing(add("move", "Move a session to the right person",
              R"(--participant 007 --session 2 --to 008 --reason "wrong code")",
              [](const CorrectArguments& each) {
                return moveSession(each.access, each.sessionUuid(), each.to, each.reason);
              }),
          true, "Whose it really is");
  const Command session = needing(
      add("session", "Correct a session's date, age, examiner or label",
          R"(--participant 007 --session 1 --date 2026-03-04 --reason "clock was wrong")", correctValues),
      true, nullptr);
  session.option("--date", given->values.date, "Like 2026-03-04, or 2026-03-04T10:15").valueName("DATE");
  session.option("--age", given->values.ageYears, "In years, unless it follows from a birth date")
      .valueName("YEARS");
  session.option("--examiner", given->values.examiner, "Who gave the test").valueName("NAME");
  session.option("--label", given->values.label, "The session's label, like baseline").valueName("TEXT");
  needing(
      add("merge", "Join two records of one person", R"(--participant 7 --to 007 --reason "entered twice")",
          [](const CorrectArguments& each) {
            return mergeParticipants(each.access, each.participant.value(), each.to, each.reason);
          }),
      false, "The record that stays");
  needing(
      add("rename", "Give a participant another code", R"(--participant 070 --to 007 --reason "typing slip")",
          [](const CorrectArguments& each) {
            return renameParticipant(each.access, each.participant.value(), each.to, each.reason);
          }),
      false, "The new code");
  needing(add("discard", "Discard a false start, so that it takes no visit number",
              R"(--participant 007 --session 1 --reason "false start")",
              [](const CorrectArguments& each) {
                return discardSession(each.access, each.sessionUuid(), each.reason);
              }),
          true, nullptr);
  const Command undo = add("undo", "Undo a correction", "3f2a9c1e", [](const CorrectArguments& each) {
    return undoCorrection(each.access, each.id, each.reason);
  });
  undo.option("ID", given->id, "As the correction printed it, or its first 8 characters").required();
  undo.option("--reason", given->reason, "Why").valueName("TEXT");

  const Command list = correct.add("list", "List a participant's corrections, oldest first",
                                   "correct list --db study.db --participant 007");
  addDatabaseOption(list, given->access, "to show the values and the reasons");
  list.option("--participant", given->participant, "Whose").valueName("CODE").required();
  list.onRun([given] { listCorrections(*given); });
}

}  // namespace towerlab
