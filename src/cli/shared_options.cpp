#include "cli/shared_options.h"

#include <QDir>
#include <QStringList>

#include "cli/console.h"
#include "cli/notice_text.h"
#include "exchange/csv/typed_values.h"
#include "exchange/io/text_file.h"
#include "operations/database_change.h"
#include "operations/import/load_problems.h"
#include "operations/protocols/load_protocol.h"
#include "operations/safekeeping/passphrase.h"
#include "operations/study/norm_sets.h"
#include "platform/paths.h"
#include "platform/risky_location.h"
#include "platform/terminal.h"
#include "platform/unicode.h"
#include "scoring/model/model.h"

namespace towerlab {

void addDatabaseOption(Command command, DatabaseAccess& access, const std::string& unlockHelp) {
  access.path = defaultDatabasePath();
  command
      .option("--db", access.path,
              "The database (default: " +
                  QDir::toNativeSeparators(QString::fromStdString(access.path)).toStdString() + ")")
      .valueName("FILE");
  const auto unlocks = std::make_shared<bool>();
  if (!unlockHelp.empty()) {
    command.flag("--unlock", *unlocks, "Ask for the passphrase, " + unlockHelp);
  }
  command.beforeRun([&access, unlocks] {
    if (const std::string risk = riskOfLocation(access.path); !risk.empty()) {
      printWarning(risk);
    }
    if (*unlocks && hasPassphrase(access)) {
      access = unlock(access, askForSecret("Passphrase or recovery key"));
    }
    printWarnings(finishDuePurge(access));
  });
}

std::string askForSecret(std::string_view what) {
  if (std::optional<std::string> line = readSecretLine(what)) {
    return *line;
  }
  throw Error("standard input has no line for this: {}", what);
}

void addEncodingOption(Command command, std::string& encoding) {
  command
      .option("--encoding", encoding,
              "How files with no byte-order mark were saved, like windows-1252 or GBK (default: UTF-8)")
      .valueName("NAME");
}

void addSetOption(Command command, std::vector<std::string>& entries) {
  command.option("--set", entries, "A value for one of the study's own variables, like dose=20")
      .valueName("NAME=VALUE")
      .oneAtATime();
}

void addModelOption(Command command, std::shared_ptr<const Model>& model) {
  command
      .option(
          "--model",
          [&model](const std::string& path) {
            model = within(path, [&] { return parseModel(readTextFile(path, 1)); });
          },
          "Weights from `model fit`, for ability, pace and ease (default: towerlab's own)")
      .valueName("FILE");
}

void addNormsOption(Command command, std::optional<std::string>& name) {
  command
      .option("--norms", name,
              "A norm set's file, or its title in the database (default: the newest that fits)")
      .valueName("SET");
}

void addStudyOptions(Command command, StudyRequest& request) {
  addDatabaseOption(command, request.access);
  addModelOption(command, request.access.model);
  command.option("--protocol", request.protocol, "A family of protocols, or one of its forms")
      .valueName("ID")
      .required();
  command.option("--group", request.group, "Only the participants of this group").valueName("NAME");
  command.option("--input", request.input, "Only sessions with this input device, like touch")
      .valueName("DEVICE");
}

void LogArguments::addTo(Command command) {
  command
      .option(
          "LOG", paths,
          "Move logs, files of PEBL, Experiment Factory or jsPsych, JSON exports, lists of participants, or "
          "folders of them; - is standard input")
      .valueName("FILE")
      .required();
  command.flag("--put-back-counts", options.putBackCounts, "Count each put-back as a move");
  command
      .option("--penalty-moves", options.penaltyMoves, "Count each violation as this many moves (default: 0)")
      .range(0, maxPenaltyMoves);
  command.option("--puzzle", puzzle, "For trials that name none: hanoi (default), london, \"london 4/3/2\"")
      .valueName("PUZZLE");
  command.flag("--violations-unrecorded", options.violationsUnrecorded,
               "The source kept no record of violations: leave them empty, not 0");
  command
      .option("--family", options.family, "Name the test that the logs are of (default: from its problems)")
      .valueName("NAME");
  command.choice<DateOrder>("--date-order", options.dateOrder, "How to read a date like 03/04/2026");
  command
      .option("--map", map,
              "Name another layout's columns and unit, like participant=Subject,place_ms=RT,unit=s. Also "
              "participant=@file, pegs=left/middle/right, clock=previous, decimal=comma and sex:1=male. Or a "
              "file of such entries")
      .valueName("ENTRIES")
      .oneAtATime();
  command
      .option("--names", names,
              "Take the code and the session from each log's name, like 'sub-{participant}_{session}'")
      .valueName("PATTERN");
  command
      .option("--problems", options.problemsPath,
              "For logs that only name their trials: a table of trial, start and goal, or a protocol")
      .valueName("FILE");
  addEncodingOption(command, options.encoding);
  command
      .option("--trials", trials,
              "How many test trials were planned, or any if lengths differ by design (default: the commonest "
              "number)")
      .valueName("N|any");
  command
      .option("--discontinue-after", options.lengths.discontinueAfter,
              "The test was stopped after so many failed trials in a row")
      .range(1, maxTrials);
  command
      .option("--order", order,
              "The labels, files or folders of sessions with no date, in order, like pre,post")
      .valueName("LIST");
  command
      .option("--variables", variablesFrom,
              "The protocol that declares the study's own variables, which lists may then have columns for")
      .valueName("PROTOCOL");
  command.flag("--same-people", options.samePeople,
               "Equal codes are the same person, and each other session of theirs is another visit");
  command.flag("--skip-bad", options.skipsBad, "Leave out, and list, the sessions that have errors");
}

LogOptions LogArguments::finishedOptions() const {
  LogOptions finished = options;
  finished.family = composed(options.family);
  finished.order = typedList(order);
  if (!variablesFrom.empty()) {
    finished.variables = loadProtocol(variablesFrom)->variables;
  }
  if (trials) {
    within("--trials", [&] { finished.lengths.setTrials(*trials); });
  }
  if (!options.encoding.empty() && !isKnownEncoding(options.encoding)) {
    throw Error("--encoding: {} is not a known encoding", inQuotes(options.encoding));
  }
  for (const std::string& entries : map) {
    within("--map", [&] {
      if (entries.find('=') == std::string::npos && entries.find('.') != std::string::npos) {
        finished.puzzle = addSavedMap(finished.map, entries).value_or(finished.puzzle);
      } else {
        finished.map.add(entries);
      }
    });
  }
  if (puzzle) {
    finished.puzzle = within("--puzzle", [&] { return Puzzle::parse(*puzzle); });
  }
  if (!names.empty()) {
    within("--names", [&] { finished.map.add("names=" + names); });
  }
  return withProblems(finished);
}

void printLogReport(const LogReport& report) {
  for (const Notice& assumption : report.assumptions()) {
    printMessage("note: " + withFlags(assumption));
  }
  printWarnings(report.warnings());
  printWarnings(report.leftOut());
}

void OutputArguments::addTo(Command command, const std::string& tableHelp) {
  command.choice<SheetKind>("--table", choice.sheet, tableHelp);
  command.choice<ExportFormat>("--format", choice.format, "How to write it (default: csv)");
  command.option("--output", path, "A file, or for bids and redcap a folder (default: standard output)")
      .valueName("PATH");
  addNormsOption(command, norms);
}

void OutputArguments::loadNorms(const DatabaseAccess& access) {
  if (norms && choice.sheet.value_or(SheetKind::Normed) != SheetKind::Normed) {
    throw Error(Cause::Usage, "--norms goes with --table normed");
  }
  if (norms) {
    choice.sheet = SheetKind::Normed;
    choice.extras.norms = {findNormSet(*norms, storedNormSets(access))};
  }
}

void OutputArguments::check() const {
  const FormatTraits traits = traitsOf(choice.format);
  if (traits.extension.empty() && isStandardOutput()) {
    throw Error(Cause::Usage, "{} is a folder; name it with --output", nameOf(choice.format));
  }
  if (traits.isBinary && isOnTerminal()) {
    throw Error(Cause::Usage, "{} is not text; name a file with --output", nameOf(choice.format));
  }
  if (traits.extension.empty() && choice.sheet) {
    printWarning(fmt::format("{} has its own tables, so --table does not apply", nameOf(choice.format)));
  }
  if (path && choice.format == ExportFormat::Csv &&
      (path->ends_with(".xlsx") || path->ends_with(".sav") || path->ends_with(".json"))) {
    printWarning(fmt::format("{} gets CSV, whatever its name; --format chooses another", *path));
  }
}

bool OutputArguments::isOnTerminal() const { return isStandardOutput() && isTerminal(stdout); }

}  // namespace towerlab
