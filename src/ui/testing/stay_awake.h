#pragma once

#include <memory>

namespace towerlab {

/// While one exists, the screen saver does not start, and neither the display nor the computer goes to sleep
/// for want of input. A system that offers no way to ask for that is left as it is.
class StayAwake {
 public:
  StayAwake();
  StayAwake(const StayAwake&) = delete;
  StayAwake& operator=(const StayAwake&) = delete;
  ~StayAwake();

 private:
  struct Requests;
  std::unique_ptr<Requests> requests_;
};

}  // namespace towerlab
