#pragma once

#include "ui/desk/shell/page_parts.h"
#include "ui/desk/start/resume_offer.h"

namespace towerlab {

/// Comes before a direct start if the same person's last session with the same protocol was cut off.
class ResumePage : public Page {
  Q_DECLARE_TR_FUNCTIONS(ResumePage)

 public:
  /// If either function throws, its message is shown on the page.
  ResumePage(const Session& interrupted, const std::function<void(const Session&)>& onResume,
             const std::function<void()>& onStartNew);
};

}  // namespace towerlab
