#pragma once

#include <string>
#include <string_view>

namespace towerlab {

/// Version 4.
std::string randomUuid();
/// Version 8: the same content always gives the same UUID.
std::string uuidFromContent(std::string_view content);

/// All readings of one log, such as a completed and an incomplete one, share this start of their UUIDs.
constexpr std::size_t logPrefixLength = 24;
/// Another UUID with that start. The same `difference` always gives the same one.
std::string variantOfUuid(std::string_view uuid, std::string_view difference);

}  // namespace towerlab
