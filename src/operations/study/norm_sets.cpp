#include "operations/study/norm_sets.h"

#include <QFileInfo>

#include "exchange/io/text_file.h"
#include "operations/database_change.h"
#include "operations/protocols/protocol_files.h"
#include "scoring/levels.h"
#include "scoring/points.h"
#include "stats/norms/membership.h"
#include "stats/norms/norm_set_json.h"
#include "stats/norms/published_row.h"
#include "store/norm_sets.h"
#include "store/safekeeping/audit.h"
#include "store/sessions/session_writing.h"

namespace towerlab {

std::vector<NormSet> storedNormSets(const DatabaseAccess& access) {
  return hasDatabase(access.path) ? readDatabase(access, loadNormSets) : std::vector<NormSet>();
}

NormSet readNormFile(const std::string& path) {
  // Each member adds about 100 bytes.
  constexpr std::int64_t mostMegabytes = 32;
  return within(path, [&] { return parseNormSet(readTextFile(path, mostMegabytes)); });
}

void writeNormFile(const std::string& path, const NormSet& norms) {
  writeFile(path, [&](const TextSink& sink) { sink(normSetJson(norms)); });
}

NormSet findNormSet(const std::string& name, std::span<const NormSet> stored) {
  if (const auto found = std::ranges::find(stored, name, &NormSet::title); found != stored.end()) {
    return *found;
  }
  if (name != "-" && !QFileInfo::exists(QString::fromStdString(name))) {
    throw Error("{}: no such file, and no norm set in the database has that title", name);
  }
  return readNormFile(name);
}

NormSet findNormSetFor(const std::string& name, const History& history) {
  return withoutPerson(findNormSet(name, history.normSets), history.assessments());
}

std::vector<std::string> addNormSet(const DatabaseAccess& access, const NormSet& norms, bool replaces) {
  norms.check();
  return changeDatabase(access, [&](Connection& connection) {
    for (const NormSet& other : replaces ? std::vector<NormSet>() : loadNormSets(connection)) {
      if (other.title == norms.title && normSetJson(other) != normSetJson(norms)) {
        throw Error("another norm set has the title {}; remove that one, or give this one another",
                    inQuotes(norms.title));
      }
    }
    insertNormSet(connection, norms);
    writeAuditEntry(connection, "add_norms", "", 1);
  });
}

std::vector<std::string> removeNormSet(const DatabaseAccess& access, const std::string& title) {
  requireDatabase(access);
  return changeDatabase(access, [&](Connection& connection) {
    deleteNormSet(connection, title);
    writeAuditEntry(connection, "remove_norms", "", 1);
  });
}

TestLimits knownTestLimits() {
  TestLimits all;
  for (const std::vector<OfferedProtocol>& offered : {loadOwnProtocols({}), loadShippedProtocols()}) {
    for (const OfferedProtocol& each : offered) {
      const Protocol& protocol = *each.protocol;
      Assessment& limits =
          all.try_emplace(protocol.family, Assessment{.maxTrialCount = 0, .maxPoints = 0, .highestLevel = 0})
              .first->second;
      limits.maxTrialCount =
          std::max(limits.maxTrialCount, static_cast<double>(protocol.scoredTrials().size()));
      limits.task = std::max(limits.task, protocol.task());
      limits.maxPoints = std::max(limits.maxPoints, static_cast<double>(maxPoints(protocol)));
      limits.highestLevel = std::max(limits.highestLevel, highestLevelScore(protocol));
    }
  }
  return all;
}

void fitToTest(NormSet& norms, const Assessment& test) {
  checkPossible(norms, test);
  norms.task.hasPreview = norms.task.hasPreview || test.task.hasPreview;
  norms.task.hasAnswers =
      test.task.hasAnswers || std::ranges::any_of(norms.measures, [](const MeasureNorms& each) {
        return sessionMeasure(each.measure->name).needs == Needs::Answers;
      });
}

}  // namespace towerlab
