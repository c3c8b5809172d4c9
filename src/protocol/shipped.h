#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace towerlab {

struct ShippedProtocol {
  std::string_view id;
  std::string_view json;
};

/// The files of protocols/, sorted by id.
std::vector<ShippedProtocol> shippedProtocols();

std::optional<std::string_view> findShippedProtocol(std::string_view id);

}  // namespace towerlab
