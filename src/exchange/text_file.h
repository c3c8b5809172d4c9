#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace towerlab {

constexpr std::int64_t maxProtocolMegabytes = 16;
constexpr std::int64_t maxLogMegabytes = 1024;

/// The file as UTF-8, whether it was saved as that, UTF-16 or Windows-1252. `-` is standard input.
std::string readTextFile(const std::string& path, std::int64_t maxMegabytes);

std::string decodeText(std::string bytes);

}  // namespace towerlab
