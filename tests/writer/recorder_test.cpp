#include "store/sessions/recorder.h"

#include <QTemporaryDir>

#include <set>

#include "crypto/uuid.h"
#include "simulation/simulated_person.h"
#include "store/database.h"
#include "store/safekeeping/audit.h"
#include "store/safekeeping/sealed_text.h"
#include "store/sessions/checked_session.h"
#include "support/sessions.h"

// A program of their own, which is small enough to be built under ThreadSanitizer too.

namespace towerlab::test {
namespace {

class WriterThread : public testing::Test {
 protected:
  QTemporaryDir folder;
  std::string path = folder.filePath("study.db").toStdString();
  Session session{.uuid = randomUuid(),
                  .participant = {.code = "007"},
                  .protocol = protocolFrom(trialsJson(R"({"id": "t", "disks": 5})")),
                  .version = "1"};
  std::vector<Event> events = simulateSession(session.protocol, {}, 1);
};

TEST_F(WriterThread, TakesEventsAndNotesFromOtherThreadsWhileTheyAreRead) {
  Recorder recorder(path, session,
                    [](const Session& /*soFar*/, const std::string& cause) { ADD_FAILURE() << cause; });
  {
    const std::jthread examiner([&] {
      for (int note = 0; note < 20; ++note) {
        recorder.append(Note{randomUuid(), "2026-01-01", {}, "text"});
      }
    });
    for (std::size_t seen = 0; const Event& event : events) {
      recorder.append({&event, 1});
      const std::size_t now = loadCheckedSession(DatabaseReader(path).connection(), 1).session.events.size();
      EXPECT_GE(now, std::exchange(seen, now));
    }
  }
  recorder.finish();
  const Session stored = loadCheckedSession(DatabaseReader(path).connection(), 1).session;
  EXPECT_EQ(stored.events.size(), events.size());
  EXPECT_EQ(stored.notes.size(), 20);
}

TEST_F(WriterThread, ResumingAuditsOnlyTheNotesThatAreNew) {
  const auto onTrouble = [](const Session& /*soFar*/, const std::string& cause) { ADD_FAILURE() << cause; };
  Recorder(path, session, onTrouble).append(Note{randomUuid(), "2026-01-01", {}, "first"});
  for (const bool addsNote : {false, true}) {
    session = loadCheckedSession(DatabaseReader(path).connection(), 1).session;
    Recorder recorder(path, session, onTrouble);
    if (addsNote) {
      recorder.append(Note{randomUuid(), "2026-01-01", {}, "second"});
    }
  }
  std::multiset<std::string> trail;
  for (const AuditEntry& entry : readAuditTrail(DatabaseReader(path).connection())) {
    trail.insert(fmt::format("{} {}", entry.action, entry.amount));
  }
  EXPECT_THAT(trail, ElementsAre("note 1", "note 1", "resume 1", "resume 1", "session 1"));
}

TEST_F(WriterThread, HandsOverWhatItCannotSaveWithItsNotesSealedAndTriesAgain) {
  const KeyPair keys = newKeyPair();
  sealEverythingTo(DatabaseWriter(path).connection(), {keys.publicKey, "unused", "unused"});
  std::promise<Session> troubled;
  std::promise<void> saved;
  std::once_flag once;
  Recorder recorder(path, session, [&](const Session& soFar, const std::string& cause) {
    cause.empty() ? saved.set_value() : std::call_once(once, [&] { troubled.set_value(soFar); });
  });
  {
    Connection other(path, Connection::Mode::Write);
    const Transaction blocking(other);
    recorder.append(Note{randomUuid(), "2026-01-01", {}, "Secret"});
    const Note note = troubled.get_future().get().notes.at(0);
    EXPECT_EQ(note.text, "");
    EXPECT_EQ(unseal(note.sealed, keys), "Secret");
    recorder.append(events);
  }
  saved.get_future().wait();
  recorder.finish();
  EXPECT_EQ(loadCheckedSession(DatabaseReader(path).connection(), 1).analysis.status, Status::Completed);
}

}  // namespace
}  // namespace towerlab::test
