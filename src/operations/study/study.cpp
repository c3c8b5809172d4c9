#include "operations/study/study.h"

#include <fmt/ranges.h>

#include "operations/database_change.h"
#include "operations/participants/roster.h"
#include "store/database.h"
#include "store/sessions/score_cache.h"
#include "store/sessions/session_reading.h"

namespace towerlab {
namespace {

std::string familyOf(Connection& connection, const StudyRequest& request) {
  const std::vector<std::string> all = protocolFamilies(connection);
  if (std::ranges::count(all, request.protocol) > 0) {
    return request.protocol;
  }
  const std::vector<std::string> found = protocolFamilies(connection, request.protocol);
  if (found.size() != 1) {
    throw Error("{} names {} protocol family; name one of: {}", inQuotes(request.protocol),
                found.empty() ? "no" : "more than one", fmt::join(found.empty() ? all : found, ", "));
  }
  return found.front();
}

/// Also gives the row of each session that the study was made from.
Study readStudy(Connection& connection, const StudyRequest& request, std::vector<std::int64_t>& rows,
                const ProgressReport& progress) {
  const std::string family = familyOf(connection, request);
  const std::vector<SessionEntry> entries =
      listSessions(connection, {.group = request.group, .protocolId = family});
  std::vector<Assessment> sessions;
  for (std::size_t done = 0; const SessionEntry& entry : entries) {
    progress(done++, entries.size());
    if (Assessment session = assessmentOf(loadSessionWithoutEvents(connection, entry.row), entry.visit,
                                          loadSummary(connection, entry.row));
        session.family == family) {
      rows.push_back(entry.row);
      sessions.push_back(std::move(session));
    }
  }
  if (sessions.empty()) {
    throw Error("nobody in the group {} took {}; its groups are: {}", inQuotes(request.group),
                inQuotes(family), fmt::join(Roster(listParticipants(connection)).groups(), ", "));
  }
  return studyOf(std::move(sessions), [&](const Assessment& first) {
    return (request.protocol == family || request.protocol == first.protocolId) &&
           (request.input.empty() || request.input == first.input);
  });
}

}  // namespace

Study loadStudy(const StudyRequest& request) {
  return readDatabase(request.access, [&](Connection& connection) {
    std::vector<std::int64_t> rows;
    return readStudy(connection, request, rows, request.progress);
  });
}

StudyWithItems loadStudyWithItems(const StudyRequest& request) {
  return within(request.access.path, [&] {
    DatabaseReader database(request.access);
    std::vector<std::int64_t> rows;
    StudyWithItems result{readStudy(database.connection(), request, rows, stageOf(request.progress, 0, 20))};
    const ProgressReport progress = stageOf(request.progress, 20, 100);
    for (const Study::Person& person : result.study.people) {
      progress(result.items.size(), result.study.people.size());
      const Session session = loadSession(database.connection(), rows[person.index]);
      result.items.push_back(
          within("session " + session.uuid, [&] { return itemResultsOf(session, analyse(session)); }));
    }
    return result;
  });
}

std::vector<std::string> storedFamilies(const DatabaseAccess& access) {
  return hasDatabase(access.path)
             ? readDatabase(access, [](Connection& connection) { return protocolFamilies(connection); })
             : std::vector<std::string>();
}

}  // namespace towerlab
