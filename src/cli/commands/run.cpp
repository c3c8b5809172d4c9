#include "cli/commands.h"
#include "cli/console.h"
#include "cli/shared_options.h"
#include "operations/participants/participant_records.h"
#include "operations/protocols/load_protocol.h"
#include "operations/sessions/new_session.h"
#include "operations/sessions/run_script.h"
#include "operations/sessions/study_design.h"

namespace towerlab {

void addRunCommand(Command program) {
  struct Arguments {
    DatabaseAccess database;
    std::string participant;
    DesignChoice design;
    std::string script;
    std::string encoding;
    bool tryOut = false;
    std::optional<std::uint32_t> seed;
  };
  const auto given = std::make_shared<Arguments>();
  const Command command =
      program.add("run", "Play a press script through a protocol, store the session, and print its UUID",
                  "run --db study.db --participant 007 --protocol classic --script presses.csv");
  addDatabaseOption(command, given->database);
  command.option("--participant", given->participant, "A new code makes a new participant")
      .valueName("CODE")
      .required();
  command.option("--protocol", given->design.protocolName, "A built-in id, or a file")
      .valueName("PROTOCOL")
      .required();
  command.option("--script", given->script, "A CSV with the columns trial, at_ms and input")
      .valueName("FILE")
      .required();
  addEncodingOption(command, given->encoding);
  command.seedOption(given->seed, "Fixes the order of shuffled trials (default: a new one)");
  command
      .option("--arm", given->design.arm,
              "The arm of a new participant (default: the next in a balanced sequence)")
      .valueName("NAME");
  command.option("--form", given->design.form, "Give this form, whatever the arm says").valueName("FORM");
  addSetOption(command, given->design.variables);
  command.flag("--try-out", given->tryOut, "Make it a rehearsal, which is exported only on request");

  command.onRun([given] {
    Session session = newSession(given->participant,
                                 loadProtocol(given->design.protocolName, given->encoding), Source::Scripted);
    session.tryOut = given->tryOut;
    session.seed = given->seed.value_or(session.seed);
    const StoredSession run =
        runScript(given->database, withArmAndVariables(given->database, std::move(session), given->design),
                  given->script, given->encoding);
    printWarnings(run.warnings);
    printMessage(fmt::format("Stored a session of {}: {}.",
                             inQuotes(loadParticipant(given->database, given->participant).value().code),
                             nameOf(run.scored.analysis.status)));
    if (const Session& stored = run.scored.session; stored.conditions.arm) {
      printMessage(fmt::format("They are in arm {}, and took {}.", inQuotes(*stored.conditions.arm),
                               inQuotes(stored.protocol->id)));
    }
    printOutput(run.scored.session.uuid + "\n");
  });
}

}  // namespace towerlab
