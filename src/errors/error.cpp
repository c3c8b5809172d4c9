#include "errors/error.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <span>
#include <system_error>

namespace towerlab {

namespace {

std::string linesOf(const std::vector<Notice>& notices) {
  std::string lines;
  for (const Notice& notice : notices) {
    lines.append(lines.empty() ? "" : "\n").append(notice.message());
  }
  return lines;
}

}  // namespace

Error::Error(std::vector<Notice> notices, bool isList)
    : std::runtime_error(linesOf(notices)),
      notices_(std::make_shared<const std::vector<Notice>>(std::move(notices))),
      isList_(isList) {}

Error::Error(std::string text, Cause cause) : Error(of({std::move(text), {}, cause})) {}

Error Error::of(Notice notice) { return {std::vector{std::move(notice)}, false}; }

Error Error::listOf(std::vector<Notice> notices) { return {std::move(notices), true}; }

void Error::rethrowUnless(std::initializer_list<Cause> causes) const {
  if (std::ranges::count(causes, cause()) == 0) {
    throw Error(*this);
  }
}

Error Error::offering(Option option, std::string effect, std::string value) const {
  std::vector<Notice> all = notices();
  all.back().remedies.push_back({option, std::move(effect), std::move(value)});
  return {std::move(all), isList_};
}

Error Error::at(std::string_view place) const {
  return isList_ ? *this : of(notice().at(std::string(place)));
}

void refuseIfAny(std::vector<Notice> notices, std::size_t most) {
  if (const std::size_t all = notices.size(); all > most) {
    notices.resize(most);
    notices.emplace_back(fmt::format("and {} more", all - most));
  }
  if (!notices.empty()) {
    throw Error::listOf(std::move(notices));
  }
}

Error asError(const std::exception& exception) {
  if (const auto* error = dynamic_cast<const Error*>(&exception)) {
    return *error;
  }
  const auto* system = dynamic_cast<const std::system_error*>(&exception);
  // The second is a thread that found no room for its stack.
  if (dynamic_cast<const std::bad_alloc*>(&exception) != nullptr ||
      (system != nullptr && system->code() == std::errc::resource_unavailable_try_again)) {
    return {Cause::System,
            "there is not enough free memory; close other programs, or take fewer sessions at once"};
  }
  return Error("{}", exception.what());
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
