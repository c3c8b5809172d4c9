#pragma once

#include <string_view>

#include "simulation/press_script.h"

namespace towerlab {

/// Throws, naming the row, unless all of it is valid.
PressScript readPressScript(std::string_view csv);

}  // namespace towerlab
