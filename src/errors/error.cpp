#include "errors/error.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <span>
#include <system_error>

namespace towerlab {

ErrorList::ErrorList(const std::vector<std::string>& lines)
    : Error("{}", fmt::to_string(fmt::join(lines, "\n"))),
      lines_(std::make_shared<const std::vector<std::string>>(lines)) {}

void refuseIfAny(std::vector<std::string> lines) {
  constexpr std::size_t mostListed = 20;
  if (const std::size_t all = lines.size(); all > mostListed) {
    lines.resize(mostListed);
    lines.push_back(fmt::format("and {} more", all - mostListed));
  }
  if (!lines.empty()) {
    throw ErrorList(lines);
  }
}

std::string causeOf(const std::exception& error) {
  const auto* system = dynamic_cast<const std::system_error*>(&error);
  // The second is a thread that found no room for its stack.
  const bool lacksMemory = dynamic_cast<const std::bad_alloc*>(&error) != nullptr ||
                           (system != nullptr && system->code() == std::errc::resource_unavailable_try_again);
  return lacksMemory ? "there is not enough free memory; close other programs, or take fewer sessions at once"
                     : error.what();
}

std::string firstFew(const std::vector<std::string>& items) {
  const std::size_t named = std::min<std::size_t>(items.size(), 5);
  return fmt::format("{}{}", fmt::join(std::span(items).first(named), ", "),
                     named < items.size() ? fmt::format(" and {} more", items.size() - named) : "");
}

std::string inQuotes(std::string_view text) {
  constexpr std::size_t longest = 80;
  if (text.size() <= longest) {
    return fmt::format("{:?}", text);
  }
  std::size_t cut = longest;
  while (cut > 0 && (static_cast<unsigned char>(text[cut]) & 0xC0U) == 0x80U) {
    --cut;  // not in the middle of a UTF-8 character
  }
  return fmt::format("{:?}...", text.substr(0, cut));
}

std::string plural(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace towerlab
