#include "ui/desk/shell/launch_options.h"

#include <QCommandLineParser>

#include "platform/paths.h"

namespace towerlab {
namespace {

constexpr const char* help = R"(Gives Tower of Hanoi and Tower of London tests.
Usage: towerlab [--db FILE] [--participant CODE --protocol PROTOCOL] [OPTION...]

  --db FILE            The database (default: towerlab/towerlab.db in your data folder)
  --participant CODE   With --protocol, go straight to the session, and exit after it
  --protocol PROTOCOL  A shipped id, or a file
  --try-out            Keep the session out of exports unless it is asked for
  --version, --help

For the participant:
  --language CODE      en, es, de, fr, pt, zh, or one that the protocol has (default: the computer's).
                       On the start screen, it is for people who have not been tested before
  --hand HAND          Record the responding hand: left, right or both
  --tremor-guard MS    Ignore a second press on the same peg within this time (at most 2000)
  --reduced-motion     Show demonstrations in steps

Screens:
  --windowed           Test in a window, not on the full screen
  --screen N           Test on this screen, counted from 1
  --panel on|off       The examiner's live panel (default: on if there is a second screen)

EEG and eye tracking:
  --markers WHERE      stdout for JSON lines, or a serial port for one byte each
  --baud N             The port's speed (default: 115200)
  --marker-pulse MS    Follow each byte with a 0 after this time

Example:
  towerlab --db study.db --participant 007 --protocol classic
)";

std::optional<int> number(const QCommandLineParser& parser, const char* name, int least, int most) {
  if (!parser.isSet(name)) {
    return std::nullopt;
  }
  bool isNumber = false;
  const int value = parser.value(name).toInt(&isNumber);
  if (!isNumber || value < least || value > most) {
    throw Error("--{} must be a whole number from {} to {}", name, least, most);
  }
  return value;
}

std::optional<std::string> choice(const QCommandLineParser& parser, const char* name,
                                  const QStringList& choices) {
  if (!parser.isSet(name)) {
    return std::nullopt;
  }
  if (!choices.contains(parser.value(name))) {
    throw Error("--{} must be one of {}", name, choices.join(", ").toStdString());
  }
  return parser.value(name).toStdString();
}

StartRequest requestFrom(const QCommandLineParser& parser) {
  constexpr int mostScreens = 99;
  if (parser.isSet("participant") != parser.isSet("protocol")) {
    throw Error("--participant and --protocol go together");
  }
  const auto screen = number(parser, "screen", 1, mostScreens);
  const auto panel = choice(parser, "panel", {"on", "off"});
  return {
      .participant = parser.value("participant").toStdString(),
      .protocol = parser.value("protocol").toStdString(),
      .tryOut = parser.isSet("try-out"),
      .accommodations = {.language = parser.value("language").toStdString(),
                         .hand = choice(parser, "hand", {"left", "right", "both"}),
                         .tremorGuardMs = number(parser, "tremor-guard", 0, longestTremorGuardMs).value_or(0),
                         .reducedMotion = parser.isSet("reduced-motion")},
      .screenSetup = {.screen = screen ? std::optional(*screen - 1) : std::nullopt,
                      .hasPanel = panel ? std::optional(panel == "on") : std::nullopt,
                      .isWindowed = parser.isSet("windowed")}};
}

MarkerOptions markersFrom(const QCommandLineParser& parser) {
  MarkerOptions markers{parser.value("markers").toStdString()};
  if ((parser.isSet("baud") || parser.isSet("marker-pulse")) && !markers.usesSerialPort()) {
    throw Error("--baud and --marker-pulse need --markers with a serial port");
  }
  markers.baudRate = number(parser, "baud", 50, 4'000'000).value_or(markers.baudRate);
  markers.pulse = Millis(number(parser, "marker-pulse", 0, 100).value_or(0));
  return markers;
}

}  // namespace

LaunchOptions parseLaunchOptions(const QStringList& arguments) {
  QCommandLineParser parser;
  parser.addOptions(
      {{"db", "", "FILE", QString::fromStdString(defaultDatabasePath())}, {QStringList{"h", "help"}, ""}});
  for (const char* name : {"participant", "protocol", "language", "hand", "tremor-guard", "screen", "panel",
                           "markers", "baud", "marker-pulse"}) {
    parser.addOption({name, "", "VALUE"});
  }
  for (const char* name : {"try-out", "reduced-motion", "windowed", "version"}) {
    parser.addOption(QCommandLineOption(name));
  }
  if (!parser.parse(arguments)) {
    throw Error("{}", parser.errorText().chopped(1).toStdString());
  }
  if (!parser.positionalArguments().isEmpty()) {
    throw Error("{} is not an option", inQuotes(parser.positionalArguments().front().toStdString()));
  }
  if (parser.isSet("help") || parser.isSet("version")) {
    return {.answer = parser.isSet("help") ? help : fmt::format("towerlab {}\n", programVersion())};
  }
  return {.equipment = {.databasePath = parser.value("db").toStdString(), .markers = markersFrom(parser)},
          .request = requestFrom(parser)};
}

}  // namespace towerlab
