#pragma once

#include "ui/desk/shell/desk.h"

namespace towerlab {

/// Who did what and when, newest first.
class AuditPage : public Page {
  Q_DECLARE_TR_FUNCTIONS(AuditPage)

 public:
  AuditPage(Desk& desk, const std::function<void()>& onDone);
};

}  // namespace towerlab
