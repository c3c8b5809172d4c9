#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace towerlab {

/// Takes text piece by piece, and throws if it cannot.
using TextSink = std::function<void(std::string_view)>;

/// The file appears whole or not at all: if `write` throws, what was there before stays.
void writeFile(const std::string& path, const std::function<void(const TextSink&)>& write);

}  // namespace towerlab
