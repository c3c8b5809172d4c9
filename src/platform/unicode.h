#pragma once

#include <string>
#include <string_view>

namespace towerlab {

/// In Unicode's composed form. Systems differ in whether `ë` is one character or two, and that must not make
/// two people of one.
std::string composed(std::string_view text);

}  // namespace towerlab
