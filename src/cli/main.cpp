#include <QCoreApplication>

#include "cli/commands.h"
#include "platform/process.h"

int main(int argc, char** argv) {
  using namespace towerlab;
  // Qt is given the program's name alone, so that it takes none of the arguments for itself.
  int qtArgumentCount = 1;
  const QCoreApplication application(qtArgumentCount, argv);
  prepareProcess();
  return runCommandLine(argc, argv, [](Command program) {
    for (const auto add : {addRunCommand, addScoreCommand, addImportCommand, addExportCommand,
                           addHistoryCommand, addSolveCommand, addProtocolCommand}) {
      add(program);
    }
  });
}
