#include "operations/import/import_sessions.h"

#include "operations/database_change.h"
#include "store/sessions/event_columns.h"
#include "store/sessions/imports.h"

namespace towerlab {
namespace {

ImportResult importWith(const DatabaseAccess& access, ImportPolicy policy,
                        const std::unordered_set<std::string_view>& ownLogs,
                        const std::function<void(Importer&)>& work) {
  ImportResult result;
  const std::vector<std::string> warnings = changeDatabase(access, [&](Connection& connection) {
    Importer importer(connection, policy, ownLogs);
    BulkInsertion bulk(connection);
    work(importer);
    bulk.finish();
    result = importer.finish();
  });
  result.warnings.insert(result.warnings.end(), warnings.begin(), warnings.end());
  return result;
}

}  // namespace

ImportResult importFeed(const DatabaseAccess& access, const std::function<void(const SessionVisitor&)>& feed,
                        bool samePeople) {
  return importWith(access, {samePeople}, {}, [&](Importer& importer) {
    feed([&](ScoredSession& scored) {
      PreparedSession prepared = prepareSession(std::move(scored.session), scored.analysis);
      importer.addSession(prepared);
    });
  });
}

ImportResult importSessions(const DatabaseAccess& access, std::vector<ScoredSession> sessions,
                            bool samePeople, const ProgressReport& progress) {
  return importFeed(
      access,
      [&](const SessionVisitor& visit) {
        for (std::size_t done = 0; ScoredSession & scored : sessions) {
          progress(done++, sessions.size());
          visit(scored);
        }
      },
      samePeople);
}

ImportResult importLogs(const DatabaseAccess& access, LogSet& logs, ImportPolicy policy,
                        const ProgressReport& progress) {
  constexpr std::size_t percentChecking = 8;
  logs.check(stageOf(progress, 0, percentChecking), [&](const auto& visit) {
    within(access.path, [&] { checkDatabaseFile(access.path); });
    // The writer will say what is wrong with a damaged one.
    if (hasDatabase(access.path) && within(access.path, [&] { return damageOf(access.path); }).empty()) {
      readDatabase(access, [&](Connection& connection) { forEachImportedProtocol(connection, visit); });
    }
  });
  policy.samePeople = logs.options().samePeople;
  policy.skipsBad = logs.options().skipsBad;
  policy.statesScoring = logs.options().statesScoring();
  return importWith(access, policy, logPrefixesOf(logs.entries()), [&](Importer& importer) {
    logs.visitPrepared(
        [&](ScoredSession scored) {
          return [&importer, prepared = std::make_shared<PreparedSession>(
                                 prepareSession(std::move(scored.session), scored.analysis))] {
            importer.addSession(*prepared);
          };
        },
        stageOf(progress, percentChecking, 100));
    if (!logs.options().order.empty()) {
      importer.applyOrder(logs.entries(), logs.options().order);
    }
    for (const auto& [code, person] : logs.people()) {
      importer.addPerson(person);
    }
  });
}

}  // namespace towerlab
