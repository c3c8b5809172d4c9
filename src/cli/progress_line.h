#pragma once

#include <chrono>
#include <string>

#include "platform/progress_report.h"

namespace towerlab {

/// Shows how far long work has come, on standard error if that is a terminal, and wipes itself when it goes.
class ProgressLine {
 public:
  /// Output that goes to the same terminal shows the progress by itself, and `isWanted` is then false.
  explicit ProgressLine(std::string label, bool isWanted = true);
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  ProgressReport report();

 private:
  std::string label_;
  bool isWanted_;
  bool isShown_ = false;
  std::chrono::steady_clock::time_point due_;
};

}  // namespace towerlab
