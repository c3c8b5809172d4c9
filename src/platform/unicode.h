#pragma once

#include <QString>

#include <string>
#include <string_view>

namespace towerlab {

/// In Unicode's composed form. Systems differ in whether `ë` is one character or two, and that must not make
/// two people of one.
std::string composed(std::string_view text);

/// The same for texts that differ only by case.
QString caseless(const std::string& text);

/// The same for codes that differ only by case, spaces or leading zeros. Each number is led by its length, so
/// that it also sorts well.
QString lookalikeKey(const std::string& code);

}  // namespace towerlab
