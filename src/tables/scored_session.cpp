#include "tables/scored_session.h"

namespace towerlab {

ScoredSession score(Session session, std::optional<int> visit) {
  Analysis analysis = within("session " + session.uuid, [&] { return analyse(session); });
  return {std::move(session), std::move(analysis), visit};
}

}  // namespace towerlab
