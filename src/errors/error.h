#pragma once

#include <fmt/format.h>

#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace towerlab {

/// Bad input or a failed operation. The message is one line, fit to show to the user.
class Error : public std::runtime_error {
 public:
  template <class... Args>
  explicit Error(fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

/// Several at once, a line each, which names its own place.
class ErrorList : public Error {
 public:
  explicit ErrorList(const std::vector<std::string>& lines);
  const std::vector<std::string>& lines() const { return *lines_; }

 private:
  /// Shared, since copying an exception must not throw.
  std::shared_ptr<const std::vector<std::string>> lines_;
};

/// Throws an ErrorList of the first twenty, if there are any.
void refuseIfAny(std::vector<std::string> lines);

/// Runs `work`, and puts `place` in front of the message of any Error from it.
template <class Work>
decltype(auto) within(std::string_view place, const Work& work) {
  try {
    return work();
  } catch (const ErrorList&) {
    throw;
  } catch (const Error& error) {
    throw Error("{}: {}", place, error.what());
  }
}

/// The message of any exception, with words of our own where the standard library's mean nothing to a user.
std::string causeOf(const std::exception& error);

/// The first few with commas between them, and then how many more there are.
std::string firstFew(const std::vector<std::string>& items);

/// A user's text for a message: in quotes, on one line, and cut if it is long.
std::string inQuotes(std::string_view text);

/// "1 row", "2 rows".
std::string plural(std::size_t count, std::string_view noun);

}  // namespace towerlab
