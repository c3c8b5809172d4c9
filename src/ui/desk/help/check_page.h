#pragma once

#include "operations/computer_findings.h"
#include "ui/desk/help/press_pad.h"
#include "ui/desk/shell/desk.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/pages/page.h"
#include "ui/widgets/pages/page_header.h"

namespace towerlab {

/// Tests this computer's clock, input, screen and disk.
class CheckPage : public Page {
  Q_OBJECT

 public:
  explicit CheckPage(Desk& desk);

 private:
  void measureTheRest();
  void display(std::vector<CheckFinding> findings);
  void save();

  Desk& desk_;
  PageHeader* header_;
  PressPad* pad_;
  QPushButton* save_;
  QVBoxLayout* results_;
  std::vector<CheckFinding> findings_;
};

}  // namespace towerlab
