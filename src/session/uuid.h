#pragma once

#include <string>
#include <string_view>

namespace towerlab {

/// Version 4.
std::string randomUuid();
/// Version 8: the same content always gives the same UUID.
std::string uuidFromContent(std::string_view content);

}  // namespace towerlab
