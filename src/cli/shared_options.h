#pragma once

#include "cli/command.h"
#include "exchange/exports/export_format.h"
#include "operations/import/log_set.h"
#include "operations/study/study.h"
#include "store/access.h"

namespace towerlab {

/// `unlockHelp`, if there is one, adds `--unlock`, which asks for the passphrase before the command runs.
void addDatabaseOption(Command command, DatabaseAccess& access, const std::string& unlockHelp = {});

/// From the terminal, or a line of standard input; never from an argument, which others can see.
std::string askForSecret(std::string_view what);

void addEncodingOption(Command command, std::string& encoding);
void addSetOption(Command command, std::vector<std::string>& entries);
void addModelOption(Command command, std::shared_ptr<const Model>& model);
void addNormsOption(Command command, std::optional<std::string>& name);
void addStudyOptions(Command command, StudyRequest& request);

/// What `score` and `import` both take.
struct LogArguments {
  /// The protocol that declares the variables of a list.
  std::string variablesFrom;
  void addTo(Command command);

  LogOptions finishedOptions() const;

  std::vector<std::string> paths;
  std::optional<std::string> puzzle;
  std::vector<std::string> map;
  std::optional<std::string> trials;
  std::string order;
  std::string names;
  LogOptions options;
};

/// What was assumed, warned of and left out.
void printLogReport(const LogReport& report);

/// What `score` and `export` both take.
struct OutputArguments {
  void addTo(Command command, const std::string& tableHelp);
  /// Throws if the format cannot go there.
  void check() const;
  bool isStandardOutput() const { return path.value_or("-") == "-"; }
  bool isOnTerminal() const;

  /// Call it once, before the export.
  void loadNorms(const DatabaseAccess& access);

  ExportChoice choice;
  std::optional<std::string> norms;
  std::optional<std::string> path;
};

}  // namespace towerlab
