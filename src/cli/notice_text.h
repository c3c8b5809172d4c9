#pragma once

#include "errors/notice.h"

namespace towerlab {

/// Its message, and then each remedy as the flag or the command that gives it.
std::string withFlags(const Notice& notice);

}  // namespace towerlab
