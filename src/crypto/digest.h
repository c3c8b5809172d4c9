#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace towerlab {

/// BLAKE2b with 256 bits.
using Digest = std::array<std::uint8_t, 32>;

/// Call it before any other use of libsodium.
void startSodium();

Digest digestOf(std::string_view bytes);
std::string toHex(std::span<const std::uint8_t> bytes);
void fillWithRandom(std::span<std::uint8_t> bytes);

}  // namespace towerlab
