#pragma once

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <string>

#include "bench/results_table.h"
#include "errors/error.h"

namespace towerlab::test {

struct MeasuredRun {
  double seconds = 0;
  /// The peak resident memory of its largest process.
  double megabytes = 0;
};

/// Runs a shell command `times` over, and gives the run of median length. Throws if it fails.
inline MeasuredRun measureCommand(const std::string& command, int times = 1) {
  std::vector<MeasuredRun> runs;
  while (std::ssize(runs) < times) {
    const auto start = Clock::now();
    const pid_t child = fork();
    if (child == 0) {
      execl("/bin/bash", "bash", "-o", "pipefail", "-c", command.c_str(), nullptr);
      _exit(127);
    }
    int status = 0;
    rusage usage{};
    if (wait4(child, &status, 0, &usage) != child || status != 0) {
      throw Error("this failed: {}", command);
    }
    runs.push_back({toMs(Clock::now() - start) / 1000, static_cast<double>(usage.ru_maxrss) / 1000});
  }
  std::ranges::sort(runs, {}, &MeasuredRun::seconds);
  return runs[runs.size() / 2];
}

}  // namespace towerlab::test
