#include "crypto/uuid.h"

#include "crypto/digest.h"

namespace towerlab {
namespace {

std::string formatUuid(Digest bytes, unsigned version) {
  bytes[6] = static_cast<std::uint8_t>((bytes[6] & 0x0FU) | (version << 4U));
  bytes[8] = static_cast<std::uint8_t>((bytes[8] & 0x3FU) | 0x80U);
  std::string text = toHex(std::span(bytes).first(16));
  for (const std::size_t dash : {8, 13, 18, 23}) {
    text.insert(dash, "-");
  }
  return text;
}

}  // namespace

std::string randomUuid() {
  Digest bytes{};
  fillWithRandom(bytes);
  return formatUuid(bytes, 4);
}

std::string variantOfUuid(std::string_view uuid, std::string_view difference) {
  return std::string(uuid.substr(0, logPrefixLength)) +
         uuidFromContent(std::string(uuid).append(difference)).substr(logPrefixLength);
}

std::string uuidFromContent(std::string_view content) { return formatUuid(digestOf(content), 8); }

}  // namespace towerlab
