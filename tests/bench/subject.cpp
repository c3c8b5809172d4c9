#include "bench/subject.h"

#include <csignal>
#include <fstream>
#include <random>
#include <thread>

#include "store/database.h"
#include "store/sessions/session_reading.h"

namespace towerlab::test {

using namespace std::chrono_literals;

namespace {

std::string benchmarkProtocol(bool isOneTouch) {
  std::string trials = isOneTouch ? R"({"id": "t", "disks": 1})" : R"({"id": "t", "disks": 7})";
  for (int number = 0; isOneTouch && number < 1000; ++number) {
    trials += fmt::format(R"(, {{"id": "t{}", "disks": 1}})", number);
  }
  return fmt::format(
      R"({{"format": 2, "id": "bench", "settings": {{{}}}, "blocks": [{{"id": "main", "trials": [{}]}}]}})",
      isOneTouch ? R"("response": "count", "auto_advance_ms": 0)" : "", trials);
}

}  // namespace

Subject::Subject(Program program, XInput& input, ScreenWatch& screen)
    : input_(input), isOneTouch_(program == Program::OneTouch) {
  const QString protocol = folder_.filePath("seven.json");
  std::ofstream(protocol.toStdString()) << benchmarkProtocol(isOneTouch_);
  const auto waitUntilCovered = [&](bool wanted) {
    for (const auto since = Clock::now(); screen.isCovered() != wanted; std::this_thread::sleep_for(1ms)) {
      if (Clock::now() - since > 30s) {
        throw Error("the screen did not change in 30 s");
      }
    }
  };
  waitUntilCovered(false);
  const auto began = Clock::now();
  process_.start(
      program != Program::BareWindow ? WINDOW_PROGRAM : BARE_PROGRAM,
      {"--db", QString::fromStdString(databasePath()), "--participant", "simulated", "--protocol", protocol});
  waitUntilCovered(true);
  startMs_ = toMs(Clock::now() - began);
  std::this_thread::sleep_for(500ms);
  // Weston follows only the changes of the X pointer. Running into a corner brings the two together.
  input_.moveTo(0, 0);
  input_.moveTo(1, 1);
  input_.moveTo(0, 0);
  input_.key("space");
  screen.lastDrawingUntil(Clock::now() + 500ms);
}

Subject::~Subject() {
  process_.kill();
  process_.waitForFinished();
}

double Subject::peakMegabytes() const {
  std::ifstream status(fmt::format("/proc/{}/status", process_.processId()));
  double kibibytes = 0;
  for (std::string word; status >> word;) {
    if (word == "VmHWM:") {
      status >> kibibytes;
    }
  }
  return kibibytes * 1024 / 1e6;
}

std::vector<Clock::time_point> Subject::press(
    int count, const std::function<void(Clock::time_point, Clock::time_point)>& afterEach) {
  // Uneven, so that the presses fall anywhere within a millisecond and within a freeze.
  std::mt19937 random(1);
  std::vector<Clock::time_point> sent;
  auto due = Clock::now() + 50ms;
  for (int number = 0; number < count; ++number) {
    isOneTouch_ ? input_.moveTo(answerOfPress(number) == 1 ? 0.45 : 0.55, 0.88)
                : input_.moveTo((pegOfPress(number) + 0.5) / 3, 0.55);
    std::this_thread::sleep_until(due);
    sent.push_back(Clock::now());
    input_.click();
    due += (isOneTouch_ ? 130ms : 40ms) + std::chrono::microseconds(random() % 20'000);
    afterEach(sent.back(), due - 5ms);
  }
  std::this_thread::sleep_for(500ms);
  return sent;
}

std::vector<Clock::time_point> Subject::pressWhileFreezing(int count) {
  const std::jthread freezer([id = static_cast<pid_t>(process_.processId())](const std::stop_token& stop) {
    for (auto next = Clock::now(); !stop.stop_requested();) {
      kill(id, SIGSTOP);
      std::this_thread::sleep_until(next += 40ms);
      kill(id, SIGCONT);
      std::this_thread::sleep_until(next += 60ms);
    }
  });
  return press(count, [](auto, auto) {});
}

std::vector<Event> Subject::storedPresses() const {
  DatabaseReader database(databasePath());
  std::vector<Event> events = loadSession(database.connection(), 1).events;
  std::erase_if(events, [](const Event& event) { return event.raw.device != Device::Mouse; });
  return events;
}

}  // namespace towerlab::test
