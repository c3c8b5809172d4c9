#include "operations/sessions/history.h"

#include "cli/commands.h"
#include "cli/console.h"
#include "cli/shared_options.h"
#include "report/history_text.h"
#include "report/score_text.h"

namespace towerlab {
namespace {

std::string historyCell(const SessionSummary& summary, const SessionMeasure& measure) {
  const std::optional<double> score = numberIn(summary.score(measure.name));
  if (score && measure.range == ScoreRange::UpToTrials) {
    return fmt::format("{}/{}", *score, trialsDue(measure, summary.scores));
  }
  return score ? fmt::format("{:.{}f}", *score, measure.type == ValueType::Decimal ? 3 : 0) : "-";
}

std::vector<std::string> historyHeadings(const std::vector<const SessionMeasure*>& shown) {
  std::vector<std::string> row{"visit", "date", "protocol", "source", "status"};
  for (const SessionMeasure* measure : shown) {
    row.emplace_back(measure->history->commandLineHeading);
  }
  row.insert(row.end(), {"session", "family", "input_device"});
  return row;
}

std::vector<std::string> describe(const HistoryEntry& entry,
                                  const std::vector<const SessionMeasure*>& shown) {
  const char* whyNoVisit = entry.session.isDiscarded ? "discarded" : "rehearsal";
  std::vector<std::string> row{entry.visit ? std::to_string(*entry.visit) : whyNoVisit,
                               entry.session.date.empty() ? "-" : entry.session.date,
                               entry.session.protocol->id, std::string(nameOf(entry.session.source)),
                               statusOf(entry).toLower().toStdString()};
  for (const SessionMeasure* measure : shown) {
    row.push_back(historyCell(entry.summary, *measure));
  }
  row.insert(row.end(), {entry.session.uuid, entry.session.protocol->family,
                         entry.summary.devices.empty() ? "-" : entry.summary.devices});
  return row;
}

}  // namespace

void addHistoryCommand(Command program) {
  struct Arguments {
    DatabaseAccess database;
    std::string participant;
  };
  const auto given = std::make_shared<Arguments>();
  const Command command = program.add("history", "List a participant's sessions with their main scores",
                                      "history --db study.db --participant 007");
  addDatabaseOption(command, given->database);
  command.option("--participant", given->participant, "Whose sessions").valueName("CODE").required();

  command.onRun([given] {
    const History history = loadHistory(given->database, given->participant);
    const std::vector<const SessionMeasure*> shown = historyMeasures(history.entries);
    std::vector<std::vector<std::string>> rows{historyHeadings(shown)};
    for (const HistoryEntry& entry : history.entries) {
      rows.push_back(describe(entry, shown));
    }
    printAligned(rows);
    if (const QStringList warnings = comparisonWarnings(history.entries); !warnings.isEmpty()) {
      printOutput("\n" + warnings.join('\n').toStdString() + "\n");
    }
  });
}

}  // namespace towerlab
