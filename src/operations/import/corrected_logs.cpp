#include "operations/import/corrected_logs.h"

#include <QAnyStringView>

#include <set>

#include "crypto/uuid.h"
#include "store/sessions/imports.h"
#include "store/sessions/session_reading.h"

namespace towerlab {
namespace {

std::set<Problem> testProblemsOf(const Protocol& protocol) {
  std::set<Problem> problems;
  for (const Block& block : protocol.blocks) {
    for (const Trial& trial : block.role == Role::Test ? std::span(block.trials) : std::span<const Trial>()) {
      problems.insert(trial.problem);
    }
  }
  return problems;
}

/// A correction may add trials, or mend a problem.
bool isSameTest(const Protocol& first, const Protocol& second) {
  if (first.id != second.id || first.family == second.family) {
    return first.id == second.id;
  }
  const std::set<Problem> own = testProblemsOf(first);
  const std::set<Problem> others = testProblemsOf(second);
  const std::size_t shared =
      std::ranges::count_if(own, [&](const Problem& each) { return others.contains(each); });
  return 2 * shared > std::min(own.size(), others.size());
}

bool isSameOccasion(const Session& first, const Session& second) {
  if (!first.label.empty() && !second.label.empty()) {
    return QAnyStringView::compare(first.label, second.label, Qt::CaseInsensitive) == 0;
  }
  if (first.date.empty() || second.date.empty()) {
    return first.label == second.label;
  }
  return first.date.compare(0, 10, second.date, 0, 10) == 0;
}

std::vector<Move> movesIn(const Session& session) {
  std::vector<Move> moves;
  for (const Event& event : session.events) {
    if (event.kind == EventKind::Move) {
      moves.push_back({event.from.value(), event.peg.value()});
    }
  }
  return moves;
}

}  // namespace

std::vector<std::string> CorrectedLogs::candidatesFor(const Session& session, std::int64_t participantRow) {
  if (std::exchange(participantRow_, participantRow) != participantRow) {
    stored_ = importedSessionsOf(connection_, participantRow);
    std::erase_if(stored_, [this](const Session& stored) {
      return ownLogs_.contains(std::string_view(stored.uuid).substr(0, logPrefixLength));
    });
  }
  std::vector<const Session*> found;
  for (const Session& stored : stored_) {
    if (isSameOccasion(stored, session) && isSameTest(*stored.protocol, *session.protocol)) {
      found.push_back(&stored);
    }
  }
  const auto narrow = [&](const auto& fits) {
    if (found.size() > 1 && std::ranges::any_of(found, fits)) {
      std::erase_if(found, std::not_fn(fits));
    }
  };
  narrow([&](const Session* stored) { return stored->date == session.date; });
  narrow([&](const Session* stored) {
    return movesIn(loadSession(connection_, requireSession(connection_, stored->uuid))) == movesIn(session);
  });
  std::vector<std::string> uuids;
  std::ranges::transform(found, std::back_inserter(uuids), &Session::uuid);
  return uuids;
}

}  // namespace towerlab
