#include "operations/safekeeping/passphrase.h"

#include "cli/commands.h"
#include "cli/console.h"
#include "cli/shared_options.h"
#include "platform/terminal.h"

namespace towerlab {
namespace {

std::string askForNewPassphrase() {
  std::string passphrase = askForSecret("New passphrase");
  if (isTerminal(stdin) && askForSecret("Once more") != passphrase) {
    throw Error("the two passphrases differ");
  }
  return passphrase;
}

std::string askForPresentSecret(const DatabaseAccess& access) {
  if (!hasPassphrase(access)) {
    throw Error("{}: it has no passphrase yet; `passphrase set` gives it one", access.path);
  }
  return askForSecret("Passphrase or recovery key");
}

/// Nothing may be sealed to a key whose recovery key nobody has seen.
NewKey shown(NewKey key) {
  printMessage("Keep this new recovery key on paper, away from the computer. It is not shown again.");
  printOutput(key.recoveryKey + "\n");
  flushOutput();
  return key;
}

Sealed setByAsking(const DatabaseAccess& access) {
  if (hasPassphrase(access)) {
    throw Error("{}: it has a passphrase already, which can be changed", access.path);
  }
  return setPassphrase(access, shown(makeKey(askForNewPassphrase())));
}

Sealed changeByAsking(const DatabaseAccess& access) {
  const DatabaseAccess unlocked = unlock(access, askForPresentSecret(access));
  return changeKey(unlocked, shown(makeKey(askForNewPassphrase())), false);
}

Sealed renewByAsking(const DatabaseAccess& access) {
  const std::string secret = askForPresentSecret(access);
  const DatabaseAccess unlocked = unlock(access, secret);
  return changeKey(unlocked, shown(makeKeyAgain(secret)), true);
}

Sealed adoptByAsking(const DatabaseAccess& access) {
  const DatabaseAccess unlocked = unlock(access, askForPresentSecret(access));
  return adoptSealedText(unlocked, askForSecret("The other station's passphrase"));
}

}  // namespace

void addPassphraseCommand(Command program) {
  const Command passphrase = program.add(
      "passphrase",
      "Encrypt names, birth dates and notes. It asks on the terminal, or reads lines from standard input",
      "passphrase set --db study.db");
  passphrase.requireSubcommand();
  const auto add = [&](const char* name, const char* summary, const char* news,
                       Sealed (*run)(const DatabaseAccess&)) {
    const auto access = std::make_shared<DatabaseAccess>();
    const Command command = passphrase.add(name, summary, fmt::format("passphrase {} --db study.db", name));
    addDatabaseOption(command, *access);
    command.onRun([access, news, run] {
      const Sealed result = run(*access);
      printWarnings(result.warnings);
      printMessage(news);
    });
  };
  add("set", "Encrypt names and notes with a new passphrase, and print its recovery key",
      "Names and notes are now encrypted.", setByAsking);
  add("change",
      "Take the passphrase or the recovery key, and then a new passphrase; print a new recovery key",
      "The passphrase is changed, and the old recovery key no longer works.", changeByAsking);
  add("recovery-key", "Take the passphrase, and print a new recovery key",
      "The old recovery key no longer works.", renewByAsking);
  add("adopt",
      "Take the passphrase and then a merged station's, and encrypt that one's text with this one's key",
      "That station's text now opens with this passphrase.", adoptByAsking);
}

}  // namespace towerlab
