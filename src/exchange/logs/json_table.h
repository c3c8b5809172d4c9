#pragma once

#include <optional>
#include <string>

#include "exchange/io/spool.h"

namespace towerlab {

constexpr std::int64_t maxJsonTableMegabytes = 256;

/// It begins like an object, or a list of them.
bool looksLikeJson(std::string_view text);

/// A JSON list of records, as browser experiments save their rows, written as CSV with a column for each key.
/// The list may be the `data` of an object, or a string there. Empty if the JSON is nothing like that. Throws
/// if it is not valid.
std::optional<std::string> tableOfJson(const Spool& spool, Spool::Range range);

}  // namespace towerlab
