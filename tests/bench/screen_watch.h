#pragma once

#include <chrono>
#include <memory>
#include <optional>

#include "bench/results_table.h"

namespace towerlab::test {

/// Learns from the X server when anything is drawn on the screen.
class ScreenWatch {
 public:
  ScreenWatch();
  ScreenWatch(const ScreenWatch&) = delete;
  ScreenWatch& operator=(const ScreenWatch&) = delete;
  ~ScreenWatch();

  /// Waits until `end`, and says when it last heard of drawing since the call before.
  std::optional<Clock::time_point> lastDrawingUntil(Clock::time_point end);
  /// Whether a window has painted over the black of the screen's lower left corner.
  bool isCovered() const;

 private:
  struct Server;
  std::unique_ptr<Server> server_;
};

}  // namespace towerlab::test
