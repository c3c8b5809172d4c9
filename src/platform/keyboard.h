#pragma once

#include <cstdint>
#include <optional>

namespace towerlab {

/// Which of 1 to 9 the key is by its place in the top row, where a French layout has other characters.
std::optional<int> digitAtScanCode(std::uint32_t scanCode);

}  // namespace towerlab
