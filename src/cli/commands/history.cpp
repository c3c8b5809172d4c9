#include "operations/sessions/history.h"

#include "cli/commands.h"
#include "cli/console.h"
#include "cli/shared_options.h"
#include "report/history_text.h"

namespace towerlab {
namespace {

std::vector<std::string> describe(const HistoryEntry& entry) {
  const SessionScores& scores = entry.summary.scores;
  const auto outOfTrials = [&](const char* measure) {
    return entry.summary.isInvalid || entry.summary.isDamaged
               ? "-"
               : fmt::format("{}/{}", std::get<std::int64_t>(scores.at(measure)),
                             std::get<std::int64_t>(scores.at("trials_planned")));
  };
  const double* netEfficiency = std::get_if<double>(&scores.at("net_efficiency"));
  return {entry.visit ? std::to_string(*entry.visit) : "try-out",
          entry.session.date.empty() ? "-" : entry.session.date,
          entry.session.protocol->id,
          std::string(nameOf(entry.session.source)),
          statusOf(entry).toLower().toStdString(),
          outOfTrials("trials_solved"),
          outOfTrials("trials_optimal"),
          netEfficiency == nullptr ? "-" : fmt::format("{:.3f}", *netEfficiency),
          entry.session.uuid,
          entry.session.protocol->family,
          entry.summary.devices.empty() ? "-" : entry.summary.devices};
}

}  // namespace

void addHistoryCommand(Command program) {
  struct Arguments {
    DatabaseAccess database;
    std::string participant;
  };
  const auto given = std::make_shared<Arguments>();
  const Command command = program.add("history", "List a participant's sessions with their headline scores",
                                      "history --db study.db --participant 007");
  addDatabaseOption(command, given->database);
  command.option("--participant", given->participant, "Whose sessions").valueName("CODE").required();

  command.onRun([given] {
    std::vector<std::vector<std::string>> rows{{"visit", "date", "protocol", "source", "status", "solved",
                                                "optimal", "net_efficiency", "session", "family",
                                                "input_device"}};
    const History history = loadHistory(given->database, given->participant);
    for (const HistoryEntry& entry : history.entries) {
      rows.push_back(describe(entry));
    }
    printAligned(rows);
    if (const QStringList obstacles = obstaclesToComparing(history.entries); !obstacles.isEmpty()) {
      printOutput("\n" + obstacles.join('\n').toStdString() + "\n");
    }
  });
}

}  // namespace towerlab
