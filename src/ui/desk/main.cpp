#include <QApplication>
#include <QCommandLineParser>
#include <QMessageBox>

#include <iostream>

#include "platform/process.h"
#include "ui/desk/desk_window.h"
#include "ui/testing/look.h"

namespace towerlab {
namespace {

constexpr int failed = 1;
constexpr int wrongUsage = 2;

constexpr const char* help = R"(Gives Tower of Hanoi and Tower of London tests.
Usage: towerlab [--db FILE] [--participant CODE --protocol PROTOCOL] [--windowed] [--try-out]

  --db FILE            The database (default: towerlab/towerlab.db in your data folder)
  --participant CODE   With --protocol, go straight to the session, and exit after it
  --protocol PROTOCOL  A shipped id, or a file
  --windowed           Test in a window, not on the full screen
  --try-out            Keep the session out of exports unless it is asked for
  --version, --help

Example:
  towerlab --db study.db --participant 007 --protocol classic
)";

int refuse(const std::string& cause, int status) {
  std::cerr << "error: " << cause << '\n';
  return status;
}

int runApplication(LaunchOptions options, char** argv, bool wasStartedFromDesktop) {
  int argumentCount = 1;
  const QApplication application(argumentCount, argv);
  prepareProcess();
  applyLook();
  try {
    DeskWindow desk(std::move(options));
    desk.launch();
    return QApplication::exec();
  } catch (const std::exception& error) {
    if (wasStartedFromDesktop) {
      QMessageBox box(QMessageBox::Critical, "towerlab", QString::fromStdString(error.what()));
      box.setTextFormat(Qt::PlainText);
      box.exec();
    }
    return refuse(error.what(), failed);
  }
}

int run(int argc, char** argv) {
  // Read before the application is made, so that --help needs no display.
  QStringList arguments;
  for (const char* argument : std::span(argv, argc)) {
    arguments << QString::fromLocal8Bit(argument);
  }
  QCommandLineParser parser;
  parser.addOptions({{"db", "", "FILE", QString::fromStdString(defaultDatabasePath())},
                     {"participant", "", "CODE"},
                     {"protocol", "", "PROTOCOL"},
                     {"windowed", ""},
                     {"try-out", ""},
                     {"version", ""},
                     {QStringList{"h", "help"}, ""}});
  if (!parser.parse(arguments)) {
    return refuse(parser.errorText().toStdString() + " See --help", wrongUsage);
  }
  if (!parser.positionalArguments().isEmpty()) {
    return refuse(
        inQuotes(parser.positionalArguments().front().toStdString()) + " is not an option; see --help",
        wrongUsage);
  }
  if (parser.isSet("help") || parser.isSet("version")) {
    std::cout << (parser.isSet("help") ? help : fmt::format("towerlab {}\n", programVersion()));
    return 0;
  }
  if (parser.isSet("participant") != parser.isSet("protocol")) {
    return refuse("--participant and --protocol go together; see --help", wrongUsage);
  }
  if (!hasDisplay()) {
    return refuse("there is no display to open a window on; towerlab-cli works without one", failed);
  }
  return runApplication({.databasePath = parser.value("db").toStdString(),
                         .request = {.participant = parser.value("participant").toStdString(),
                                     .protocol = parser.value("protocol").toStdString(),
                                     .tryOut = parser.isSet("try-out")},
                         .isWindowed = parser.isSet("windowed")},
                        argv, argc == 1);
}

}  // namespace
}  // namespace towerlab

int main(int argc, char** argv) { return towerlab::run(argc, argv); }
