#include "protocol/shipped.h"

#include <algorithm>

namespace towerlab {

std::vector<ShippedProtocol> shippedProtocols() {
  std::vector<ShippedProtocol> protocols{
#include "protocols.inc"
  };
  std::ranges::sort(protocols, {}, &ShippedProtocol::id);
  return protocols;
}

std::optional<std::string_view> findShippedProtocol(std::string_view id) {
  for (const ShippedProtocol& protocol : shippedProtocols()) {
    if (protocol.id == id) {
      return protocol.json;
    }
  }
  return std::nullopt;
}

}  // namespace towerlab
