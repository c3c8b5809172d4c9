#pragma once

#include <cstdint>

#include "exchange/io/output_file.h"

namespace towerlab {

/// No real log packs anywhere near this well.
constexpr int maxGzipRatio = 400;

/// Gives a file's bytes piece by piece, unpacked if it is gzipped. `-` is standard input.
/// Throws if it cannot be read, or holds more than `maxMegabytes`.
void readBytes(const std::string& path, std::int64_t maxMegabytes, const TextSink& sink);

}  // namespace towerlab
