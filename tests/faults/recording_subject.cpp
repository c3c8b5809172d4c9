#include <QCoreApplication>

#include <atomic>
#include <iostream>

#include "operations/protocols/load_protocol.h"
#include "operations/sessions/new_session.h"
#include "simulation/simulated_person.h"
#include "store/database.h"
#include "store/sessions/recorder.h"

// Records the start of a session in study.db as the window does, and prints the number of events each time
// that another connection can see them.

int main(int argc, char** argv) try {
  using namespace towerlab;
  const QCoreApplication application(argc, argv);
  Session session = newSession("live", loadProtocol("classic"), Source::Live);
  const std::vector<Event> events = simulateSession(session.protocol, {}, session.seed = 1);
  std::atomic<bool> isInTrouble = false;
  Recorder recorder("study.db", session, [&](const Session& /*soFar*/, const std::string& cause) {
    isInTrouble = !cause.empty();
  });
  Connection reader(DatabaseAccess("study.db"), Connection::Mode::Read);
  for (std::int64_t given = 1; given <= 8; ++given) {
    recorder.append(std::span(events).subspan(given - 1, 1));
    std::int64_t seen = 0;
    while (seen < given && !isInTrouble) {
      std::this_thread::yield();
      seen =
          reader
              .integer(
                  "SELECT count(*) FROM events WHERE session_id = (SELECT id FROM sessions WHERE uuid = ?)",
                  session.uuid)
              .value();
    }
    std::cout << seen << '\n' << std::flush;
  }
  recorder.finish();
  return isInTrouble ? 1 : 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
