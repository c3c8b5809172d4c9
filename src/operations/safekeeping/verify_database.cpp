#include "operations/safekeeping/verify_database.h"

#include <nlohmann/json.hpp>

#include "operations/sessions/rescue_file.h"
#include "protocol/json_reading.h"
#include "store/norm_sets.h"
#include "store/participants/participants.h"
#include "store/safekeeping/backups.h"
#include "store/safekeeping/sealed_text.h"
#include "store/sessions/checked_session.h"
#include "store/sessions/score_cache.h"
#include "store/sessions/session_batches.h"

namespace towerlab {
namespace {

void checkCachedScores(Connection& connection, std::int64_t row, const Analysis& analysis) {
  const std::optional<std::string> cached = cachedTextOf(connection, row);
  if (const std::string fresh = cacheTextOf(analysis); cached && cached != fresh) {
    const Json scores = Json::parse(*cached, nullptr, false);
    std::string name = "text";
    for (const Json expected = Json::parse(fresh); const auto& score : expected.items()) {
      if (scores.contains(score.key()) && scores[score.key()] != score.value()) {
        name = score.key();
        break;
      }
    }
    throw Error("{}: its cached {} differs from a fresh score", describeSession(connection, row), name);
  }
}

void checkTheRest(Connection& connection, std::vector<std::string>& faults) {
  for (const auto& [table, count] : orphanedRows(connection)) {
    faults.push_back(
        fmt::format("{} of the table {} belong to something that is not there", plural(count, "row"), table));
  }
  listParticipants(connection);
  loadNormSets(connection);
  if (const std::size_t damaged = countDamagedTexts(connection); damaged > 0) {
    faults.push_back(fmt::format("{} cannot be opened with the key", plural(damaged, "encrypted text")));
  }
}

}  // namespace

Verification verifyDatabase(const DatabaseAccess& access, const ProgressReport& progress) {
  if (!automaticBackupsOf(access.path).empty()) {
    try {
      checkDatabaseFile(access.path);
    } catch (const Error& error) {
      return {0, {error.what()}};
    }
  }
  return within(access.path, [&] {
    constexpr auto purpose = DatabaseReader::Purpose::Salvage;
    DatabaseReader database(access, purpose);
    Connection& connection = database.connection();

    Verification result;
    const auto attempt = [&](const auto& check) {
      try {
        check();
      } catch (const Error& error) {
        result.faults.emplace_back(error.what());
      }
    };
    Connection strict(access, readingMode(access.path));
    for (const std::string& fault : structuralFaults(strict)) {
      result.faults.push_back("the file is damaged: " + fault);
    }
    attempt([&] { checkTheRest(connection, result.faults); });
    attempt([&] {
      std::ranges::transform(rescueFilesOf(connection), std::back_inserter(result.warnings),
                             describeRescueFile);
    });
    attempt([&] {
      const std::vector<std::int64_t> rows = reachableRows(connection, "sessions");
      result.sessions = rows.size();
      forEachSessionRow(
          access, purpose, rows, progress, [&](Connection& own, std::int64_t row) -> OrderedWork::HandOver {
            try {
              checkCachedScores(own, row, loadCheckedSession(own, row).analysis);
              return [] {};
            } catch (const Error& error) {
              return [&result, fault = std::string(error.what())] { result.faults.push_back(fault); };
            }
          });
    });
    return result;
  });
}

}  // namespace towerlab
