#include "operations/safekeeping/merge_databases.h"

#include <QFileInfo>

#include "operations/database_change.h"
#include "platform/unicode.h"
#include "store/corrections/corrections.h"
#include "store/corrections/ownership.h"
#include "store/database_files.h"
#include "store/participants/ages.h"
#include "store/safekeeping/audit.h"
#include "store/safekeeping/backups.h"
#include "store/safekeeping/erasures.h"
#include "store/safekeeping/purge.h"
#include "store/sessions/event_columns.h"
#include "store/sessions/imports.h"
#include "store/sessions/replacements.h"
#include "store/sessions/score_cache.h"
#include "store/sessions/session_reading.h"

namespace towerlab {
namespace {

/// Throws with all that the stations' erasures would delete here or in the backups, or leave out of each
/// other.
void refuseUnaskedErasures(Connection& target, const std::vector<std::string>& paths, MergeResult& result) {
  std::set<std::string> subjects;
  for (const std::string& path : paths) {
    subjects.merge(readDatabase(path, erasedSubjects));
  }
  subjects = newErasures(target, subjects);
  if (subjects.empty()) {
    return;
  }
  std::vector<Notice> lines;
  std::set<std::string> seen;
  const auto list = [&](Connection& connection) {
    for (const ErasureEffect& effect : listAffected(connection, subjects)) {
      if (seen.insert(effect.code).second) {
        lines.push_back(Notice("another station has erased " + effect.text(), {}, Cause::Ambiguous)
                            .at(connection.access().path));
      }
    }
  };
  list(target);
  for (const std::string& path : paths) {
    readDatabase(path, list);
  }
  for (const AutomaticBackup& backup : automaticBackupsOf(target.access().path)) {
    if (backup.isIntact()) {
      readDatabase(backup.path, list);
    }
  }
  if (!lines.empty()) {
    lines.emplace_back("nothing was merged");
    throw Error::listOf(lines)
        .offering(Option::ApplyErasures, "erases these here too, from the automatic backups as well")
        .offering(Option::IgnoreErasures, "keeps them");
  }
  result.warnings.push_back({"another station has erased people who are not here",
                             {{Option::ApplyErasures, "keeps them from coming in later"}}});
}

void applyMarkedErasures(Connection& target, const MergePolicy& policy, MergeResult& result) {
  for (const ErasureEffect& effect : listAffected(target, erasedSubjects(target))) {
    if (policy.erasures == IncomingErasures::Apply) {
      result.warnings.emplace_back("erased here too: " + effect.text());
    } else {
      // Another station can also show that someone here is a person whom this one has erased.
      result.faults.push_back(
          {"this would erase " + effect.text(), {{Option::ApplyErasures, "allows that"}}, Cause::Ambiguous});
    }
  }
  for (const std::string& code : applyErasures(target)) {
    markCodeErased(target, code);
    ++result.erased;
  }
  eraseReplacedToo(target);
}

void checkLogs(Connection& target, std::int64_t lastEarlierRow, const MergePolicy& policy,
               MergeResult& result) {
  const auto noticeOf = [&](std::int64_t row, std::string_view text) {
    return Notice(fmt::format("{} {}", describeSession(target, row), text), {}, Cause::Ambiguous);
  };
  for (const std::int64_t row : logsStoredTwice(target)) {
    result.faults.push_back(noticeOf(row,
                                     "comes from a log that two stations read with different endings; at one "
                                     "of them, import it again to replace the stored one"));
  }
  for (const std::int64_t row : conflictingCorrections(target)) {
    result.faults.push_back(noticeOf(row,
                                     "comes from a log that two stations corrected differently; import the "
                                     "right one at the other, to replace its own"));
  }
  if (!result.faults.empty()) {
    return;
  }
  for (const std::int64_t row : visitsImportedTwice(target, lastEarlierRow)) {
    Notice notice = noticeOf(row, "has the label or the day of a log that another station imported");
    if (policy.samePeople) {
      notice.text += ", and is added as another visit";
    } else {
      notice.text += "; if one is a correction, import it at the other station too";
      notice.remedies.push_back({Option::SamePeople, "takes them as two visits"});
    }
    (policy.samePeople ? result.warnings : result.faults).push_back(notice);
  }
}

void checkProtocols(Connection& target, const std::map<std::string, std::int64_t>& versionsBefore,
                    MergeResult& result) {
  for (const auto& [id, versions] : protocolsWithVersions(target)) {
    if (const auto before = versionsBefore.find(id);
        before == versionsBefore.end() || before->second < versions) {
      result.warnings.emplace_back(
          fmt::format("{} different protocols were run under the id {}; their scores may not be comparable, "
                      "and protocol_hash tells them apart",
                      versions, inQuotes(id)));
    }
  }
}

void refuseIfConflicting(std::vector<Notice> faults) {
  constexpr std::size_t mostListed = 50;
  if (const std::size_t all = faults.size(); all > 0) {
    faults.resize(std::min(all, mostListed));
    faults.emplace_back(
        fmt::format("nothing was merged{}",
                    all > mostListed ? fmt::format("; there are {} more like these", all - mostListed) : ""));
    throw Error::listOf(faults);
  }
}

}  // namespace

MergeResult mergeDatabases(const DatabaseAccess& access, const std::vector<std::string>& paths,
                           const MergePolicy& policy, const ProgressReport& progress) {
  for (const std::string& path : paths) {
    if (QFileInfo::exists(QString::fromStdString(path)) &&
        QFileInfo(QString::fromStdString(path)) == QFileInfo(QString::fromStdString(access.path))) {
      throw Error("{}: a database cannot be merged into itself", path);
    }
    readDatabase(path, [](Connection& /*connection*/) {});
  }
  MergePolicy chosen = policy;
  chosen.prefix = composed(policy.prefix);
  MergeResult result;
  const bool isNew = !QFileInfo::exists(QString::fromStdString(access.path));
  bool wasMadeHere = false;
  const auto merge = [&](Connection& target) {
    wasMadeHere = isNew;
    const auto forEachStation = [&](const std::function<void(StationMerger&)>& work) {
      for (const std::string& path : paths) {
        StationMerger merger(target, access.to(path), chosen, result);
        work(merger);
      }
      refuseIfConflicting(result.faults);
    };
    const std::set<std::string> erasuresBefore = erasedSubjects(target);
    // Every correction, erasure and conflict comes before any session, so that the order makes no difference.
    // Taken three times, since a value can be written only once its participant or session is here.
    const auto takeValues = [last = lastCorrectionRow(target)](StationMerger& merger) {
      merger.takeCorrectedValues(last);
    };
    forEachStation([](StationMerger& merger) { merger.takeCorrections(); });
    if (policy.erasures == IncomingErasures::Apply) {
      forEachStation(&StationMerger::takeErasures);
    }
    makeErasuresFollowCorrections(target);
    forEachStation(takeValues);
    forEachStation(&StationMerger::takeMissingOwners);
    applyOwnership(target);
    if (!policy.erasures) {
      refuseUnaskedErasures(target, paths, result);
    }
    applyMarkedErasures(target, policy, result);
    forEachStation(&StationMerger::takeAudit);
    forEachStation(&StationMerger::takeReplacements);
    const std::map<std::string, std::int64_t> versionsBefore = protocolsWithVersions(target);
    const std::int64_t lastEarlierRow = lastSessionRow(target);
    forEachStation([&](StationMerger& merger) {
      takeValues(merger);
      merger.takeParticipants();
    });
    BulkInsertion bulk(target);
    std::size_t done = 0;
    forEachStation([&](StationMerger& merger) {
      merger.takeSessions([&](std::size_t part, std::size_t whole) {
        progress((done * whole) + part, paths.size() * whole);
      });
      merger.takeAnnotations();
      ++done;
    });
    bulk.finish();
    forEachStation(takeValues);
    applyOwnership(target);
    result.replaced = applyReplacements(target, lastEarlierRow);
    applyMarkedErasures(target, policy, result);
    checkLogs(target, lastEarlierRow, policy, result);
    checkProtocols(target, versionsBefore, result);
    refuseIfConflicting(result.faults);
    applyListedAges(target);
    refreshAllAges(target);
    if (erasedSubjects(target) != erasuresBefore) {
      askForPurge(target);
    }
    rebuildStaleScores(target);
    writeAuditEntry(target, "merge", "", static_cast<std::int64_t>(result.added + result.completed));
    if (!foreignSealingKeys(target).empty()) {
      result.warnings.emplace_back(
          "names and notes from another station stay encrypted until this database has a passphrase, and "
          "adopts "
          "them with that station's");
    }
  };
  try {
    const std::vector<std::string> warnings = changeDatabase(access, merge);
    result.warnings.insert(result.warnings.end(), warnings.begin(), warnings.end());
  } catch (...) {
    if (wasMadeHere) {
      removeDatabaseFiles(access.path);
    }
    throw;
  }
  return result;
}

std::string describeMerge(const MergeResult& result) {
  std::string text = fmt::format("Added {} and {}.", plural(result.added, "session"),
                                 plural(result.participants, "participant"));
  const auto add = [&](std::size_t count, std::string_view noun, std::string_view lead,
                       std::string_view end) {
    text += count > 0 ? fmt::format(" {} {}{}.", lead, plural(count, noun), end) : "";
  };
  add(result.completed, "session", "Completed", " that had been stored in part");
  add(result.replaced, "session", "Replaced", " whose log another station had corrected");
  add(result.alreadyThere, "session", "Already had", "");
  add(result.leftOut, "session", "Left out", " of people who are erased");
  add(result.erased, "participant", "Erased", " whom another station had erased");
  return text;
}

}  // namespace towerlab
