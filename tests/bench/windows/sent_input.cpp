#include <windows.h>

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>

#include <atomic>
#include <random>
#include <thread>

#include "bench/results_table.h"
#include "store/database.h"
#include "store/sessions/session_reading.h"

// Drives an installed towerlab from a second process, with SendInput.
//   sent_input timing PROGRAM          prints the Windows table of docs/reference/timing.md
//   sent_input session PROGRAM CODE    solves two disks by mouse and keys, in the user's own database

namespace towerlab::test {
namespace {

using namespace std::chrono_literals;

void send(std::vector<INPUT> inputs) {
  SendInput(static_cast<UINT>(inputs.size()), inputs.data(), sizeof(INPUT));
}

void moveToPeg(int peg) {
  send({{.type = INPUT_MOUSE,
         .mi = {.dx = 65535 * ((2 * peg) + 1) / 6,
                .dy = 36000,
                .dwFlags = MOUSEEVENTF_MOVE | MOUSEEVENTF_ABSOLUTE}}});
}

void click() {
  send({{.type = INPUT_MOUSE, .mi = {.dwFlags = MOUSEEVENTF_LEFTDOWN}},
        {.type = INPUT_MOUSE, .mi = {.dwFlags = MOUSEEVENTF_LEFTUP}}});
}

/// All together.
void pressKeys(const std::vector<WORD>& keys) {
  std::vector<INPUT> inputs;
  for (const DWORD flags : {0, KEYEVENTF_KEYUP}) {
    for (const WORD key : keys) {
      inputs.push_back({.type = INPUT_KEYBOARD,
                        .ki = {.wVk = key,
                               .wScan = static_cast<WORD>(MapVirtualKeyW(key, MAPVK_VK_TO_VSC)),
                               .dwFlags = flags}});
    }
  }
  send(inputs);
}

/// The program, in a trial with so many disks.
class Running {
 public:
  Running(const QString& program, int disks, QStringList arguments) {
    QFile protocol(folder_.filePath("tower.json"));
    protocol.open(QFile::WriteOnly);
    protocol.write(
        QString(
            R"({"format": 1, "id": "tower", "blocks": [{"id": "main", "trials": [{"id": "t", "disks": %1}]}]})")
            .arg(disks)
            .toUtf8());
    protocol.close();
    process_.setProcessChannelMode(QProcess::ForwardedChannels);
    process_.start(program, arguments << "--protocol" << protocol.fileName());
    DWORD owner = 0;
    for (const auto since = Clock::now(); std::cmp_not_equal(owner, process_.processId()) || owner == 0;
         std::this_thread::sleep_for(50ms)) {
      threadId_ = GetWindowThreadProcessId(GetForegroundWindow(), &owner);
      if (Clock::now() - since > 60s) {
        throw Error("no window came up in 60 s");
      }
    }
    std::this_thread::sleep_for(2s);
    pressKeys({VK_SPACE});
    std::this_thread::sleep_for(2s);
  }

  DWORD threadId() const { return threadId_; }
  QProcess& process() { return process_; }

 private:
  QTemporaryDir folder_;
  QProcess process_;
  DWORD threadId_ = 0;
};

bool giveSession(const QString& program, const QString& code) {
  Running running(program, 2, {"--participant", code});
  for (const int peg : {0, 1, 0, 2}) {
    moveToPeg(peg);
    click();
    std::this_thread::sleep_for(300ms);
  }
  for (const std::vector<WORD>& keys :
       std::vector<std::vector<WORD>>{{'2'}, {'3'}, {VK_SPACE}, {VK_CONTROL, VK_SHIFT, 'E'}}) {
    pressKeys(keys);
    std::this_thread::sleep_for(1500ms);
  }
  // The participant's window does not close, and the results may take a moment to replace it.
  for (int tries = 0; tries < 15; ++tries) {
    EnumThreadWindows(
        running.threadId(),
        [](HWND window, LPARAM /*unused*/) -> BOOL {
          return IsWindowVisible(window) == 0 ? TRUE : PostMessageW(window, WM_CLOSE, 0, 0);
        },
        0);
    if (running.process().waitForFinished(2000)) {
      return running.process().exitStatus() == QProcess::NormalExit && running.process().exitCode() == 0;
    }
  }
  return false;
}

void measure(const QString& program, bool isStalled, bool usesKeys, ResultsTable& results) {
  constexpr int presses = 1000;
  const auto pegOf = [](int number) { return ((number + 1) / 2) % 3; };
  const QTemporaryDir folder;
  Running running(program, 7, {"--db", folder.filePath("bench.db"), "--participant", "simulated"});
  std::atomic<bool> isSending = true;
  std::thread staller([&] {
    HANDLE thread = OpenThread(THREAD_SUSPEND_RESUME, FALSE, running.threadId());
    for (auto next = Clock::now(); isStalled && isSending;) {
      SuspendThread(thread);
      std::this_thread::sleep_until(next += 40ms);
      ResumeThread(thread);
      std::this_thread::sleep_until(next += 60ms);
    }
    CloseHandle(thread);
  });
  // Uneven, so that the presses fall anywhere within a millisecond and within a stall.
  std::mt19937 random(1);
  std::vector<Clock::time_point> sent;
  for (int number = 0; number < presses; ++number) {
    moveToPeg(pegOf(number));
    std::this_thread::sleep_for(40ms + std::chrono::microseconds(random() % 20'000));
    sent.push_back(Clock::now());
    usesKeys ? pressKeys({static_cast<WORD>('1' + pegOf(number))}) : click();
    std::this_thread::sleep_for(5ms);
  }
  isSending = false;
  staller.join();
  std::this_thread::sleep_for(1s);
  running.process().kill();
  running.process().waitForFinished();

  DatabaseReader database(folder.filePath("bench.db").toStdString());
  std::vector<Event> stored = loadSession(database.connection(), 1).events;
  std::erase_if(stored, [](const Event& event) { return !event.raw.method; });
  int faulty = std::abs(static_cast<int>(stored.size()) - presses);
  Times errors;
  Times handlerErrors;
  for (int i = 1; i < std::min(static_cast<int>(stored.size()), presses); ++i) {
    faulty += stored[i].peg == pegOf(i) && stored[i].raw.stamp ? 0 : 1;
    const auto interval = sent[i] - sent[i - 1];
    errors.push_back(
        std::abs(toMs(stored[i].trialTime.value() - stored[i - 1].trialTime.value() - interval)));
    handlerErrors.push_back(
        std::abs(toMs(stored[i].raw.handled.value() - stored[i - 1].raw.handled.value() - interval)));
  }
  const std::string how =
      fmt::format("{}, {}", usesKeys ? "keys" : "mouse", isStalled ? "stalled 40 ms in 100" : "idle");
  results.row(fmt::format("Presses lost, doubled or with no stamp in {}: {}", presses, how), faulty, 0, "",
              "");
  for (const auto& [name, percent, target] :
       {std::tuple("median", 50, 0.5), std::tuple("95th percentile", 95, 2.0)}) {
    results.row(fmt::format("Error of an interval, {}: {}", how, name), percentile(errors, percent), target,
                " ms",
                fmt::format("{:.3g} ms by a clock read in the handler", percentile(handlerErrors, percent)));
  }
}

bool run(const QStringList& arguments) {
  if (arguments.value(1) == "session") {
    return giveSession(arguments.value(2), arguments.value(3));
  }
  ResultsTable results;
  measure(arguments.value(2), false, false, results);
  measure(arguments.value(2), true, false, results);
  measure(arguments.value(2), true, true, results);
  return results.metAll();
}

}  // namespace
}  // namespace towerlab::test

int main(int argc, char** argv) {
  const QCoreApplication application(argc, argv);
  // Once this has found its own plugins, the installed program must do without them.
  QCoreApplication::libraryPaths();
  qunsetenv("QT_PLUGIN_PATH");
  qunsetenv("PATH");
  qunsetenv("WINEPATH");
  try {
    return towerlab::test::run(QCoreApplication::arguments()) ? 0 : 1;
  } catch (const std::exception& error) {
    std::cerr << "error: " << error.what() << '\n';
    return 1;
  }
}
