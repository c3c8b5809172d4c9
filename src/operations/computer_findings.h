#pragma once

#include <QString>

#include "operations/computer_check.h"

namespace towerlab {

struct CheckFinding {
  QString subject;
  QString result;
  /// Empty if it is good.
  QString advice;
};
std::vector<CheckFinding> findingsOf(const ComputerCheck& check);

QString verdictOf(const std::vector<CheckFinding>& findings);

/// To keep, with the date, the system and the version.
QString checkText(const std::vector<CheckFinding>& findings);

}  // namespace towerlab
