#include <fcntl.h>
#include <unistd.h>

#include <QCoreApplication>

#include <algorithm>
#include <cmath>
#include <iostream>
#include <thread>

#include "bench/subject.h"
#include "store/sql.h"

// Measures the real program from outside, under an X server of its own. docs/reference/timing.md gives the
// method.

namespace towerlab::test {
namespace {

using enum Subject::Program;
using namespace std::chrono_literals;

constexpr int presses = 2000;
constexpr int answers = 500;
constexpr int latencyPresses = 600;
constexpr int starts = 5;

class Benchmark {
 public:
  bool run() {
    intervals(Towerlab, false, "an interval, idle");
    intervals(Towerlab, true, "an interval, frozen 40 ms in 100");
    intervals(OneTouch, true, "a one-touch answer's time, frozen");
    results_.row(fmt::format("Presses lost or doubled in {}, idle and again frozen, and in {} answers",
                             presses, answers),
                 faultyPresses_, 0, "", "");
    repainting();
    committing();
    starting();
    return results_.metAll();
  }

 private:
  void intervals(Subject::Program program, bool isFrozen, std::string_view what) {
    const int count = program == OneTouch ? answers : presses;
    Subject subject(program, input_, screen_);
    const auto sent = isFrozen ? subject.pressWhileFreezing(count) : subject.press(count, [](auto, auto) {});
    peakMegabytes_ = std::max(peakMegabytes_, subject.peakMegabytes());
    const std::vector<Event> stored = subject.storedPresses();
    faultyPresses_ += std::abs(static_cast<int>(stored.size()) - count);
    Times errors;
    Times handlerErrors;
    for (int i = 0; i < std::min(static_cast<int>(stored.size()), count); ++i) {
      const bool isAsSent =
          program == OneTouch
              ? stored[i].kind == EventKind::Answer && stored[i].amount == Subject::answerOfPress(i)
              : stored[i].peg == Subject::pegOfPress(i) &&
                    stored[i].kind == (i % 2 == 0 ? EventKind::Select : EventKind::Move);
      faultyPresses_ += isAsSent ? 0 : 1;
      if (i > 0) {
        const auto interval = sent[i] - sent[i - 1];
        errors.push_back(
            std::abs(toMs(stored[i].sessionTime.value() - stored[i - 1].sessionTime.value() - interval)));
        handlerErrors.push_back(
            std::abs(toMs(stored[i].raw.handled.value() - stored[i - 1].raw.handled.value() - interval)));
      }
    }
    for (const auto& [name, percent, target] :
         {std::tuple("median", 50, 0.5), std::tuple("95th percentile", 95, 2.0)}) {
      results_.row(
          fmt::format("Error of {}: {}", what, name), percentile(errors, percent), target, " ms",
          fmt::format("{:.3g} ms by a clock read in the handler", percentile(handlerErrors, percent)));
    }
  }

  double repaintTime(Subject::Program program) {
    Times times;
    Subject(program, input_, screen_).press(latencyPresses, [&](auto sent, auto until) {
      times.push_back(toMs(screen_.lastDrawingUntil(until).value_or(until) - sent));
    });
    return percentile(times, 95);
  }

  void repainting() {
    const double baseline = repaintTime(BareWindow);
    results_.row("Press to repainted board: 95th percentile", repaintTime(Towerlab), 8, " ms",
                 fmt::format("{:.3g} ms for a bare Qt window", baseline));
  }

  static double syncTime(const std::string& path) {
    const std::array<char, 4096> page{};
    const int file = creat(path.c_str(), S_IRUSR | S_IWUSR);
    Times times;
    for (int i = 0; i < latencyPresses; ++i) {
      const auto began = Clock::now();
      if (write(file, page.data(), page.size()) < 0 || fdatasync(file) != 0) {
        throw Error("{} cannot be written", path);
      }
      times.push_back(toMs(Clock::now() - began));
    }
    close(file);
    return percentile(times, 95);
  }

  void committing() {
    Subject subject(Towerlab, input_, screen_);
    Connection reader(subject.databasePath(), Connection::Mode::Read);
    const auto committed = [&] { return reader.integer("SELECT max(sequence) FROM events").value(); };
    std::int64_t expected = committed();
    Times times;
    subject.press(latencyPresses, [&](auto sent, auto /*until*/) {
      for (++expected; committed() < expected && Clock::now() - sent < 5s;) {
        std::this_thread::sleep_for(200us);
      }
      times.push_back(toMs(Clock::now() - sent));
    });
    results_.row(
        "Press to committed on disk: 95th percentile", percentile(times, 95), 50, " ms",
        fmt::format("{:.3g} ms to write and sync 4 kB", syncTime(subject.databasePath() + ".probe")));
  }

  void starting() {
    Times own;
    Times bare;
    double bareMegabytes = 0;
    for (int i = 0; i < starts; ++i) {
      own.push_back(Subject(Towerlab, input_, screen_).startMs());
      const Subject baseline(BareWindow, input_, screen_);
      bare.push_back(baseline.startMs());
      bareMegabytes = baseline.peakMegabytes();
    }
    results_.row(fmt::format("Start to first screen: slowest of {}", starts), percentile(own, 100), 500,
                 " ms", fmt::format("{:.3g} ms for the bare window", percentile(bare, 100)));
    results_.row("Memory in a session: peak", peakMegabytes_, 150, " MB",
                 fmt::format("{:.3g} MB for the bare window", bareMegabytes));
  }

  XInput input_;
  ScreenWatch screen_;
  int faultyPresses_ = 0;
  double peakMegabytes_ = 0;
  ResultsTable results_;
};

}  // namespace
}  // namespace towerlab::test

int main(int argc, char** argv) {
  const QCoreApplication application(argc, argv);
  try {
    return towerlab::test::Benchmark().run() ? 0 : 1;
  } catch (const std::exception& error) {
    std::cerr << "error: " << error.what() << '\n';
    return 1;
  }
}
