#include "platform/keyboard.h"

#include <QtGlobal>

namespace towerlab {

std::optional<int> digitAtScanCode([[maybe_unused]] std::uint32_t scanCode) {
#ifdef Q_OS_LINUX
  constexpr std::uint32_t codeOfOne = 10;
  if (scanCode >= codeOfOne && scanCode < codeOfOne + 9) {
    return static_cast<int>(scanCode - codeOfOne) + 1;
  }
#endif
  return std::nullopt;
}

}  // namespace towerlab
