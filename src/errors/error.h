#pragma once

#include <fmt/format.h>

#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "errors/notice.h"

namespace towerlab {

/// Bad input or a failed operation. what() has a line for each notice, and no remedy.
class Error : public std::runtime_error {
 public:
  template <class... Args>
  explicit Error(fmt::format_string<Args...> format, Args&&... args)
      : Error(fmt::format(format, std::forward<Args>(args)...), Cause::Invalid) {}
  template <class... Args>
  Error(Cause cause, fmt::format_string<Args...> format, Args&&... args)
      : Error(fmt::format(format, std::forward<Args>(args)...), cause) {}
  static Error of(Notice notice);
  /// Several at once, each of which names its own places already.
  static Error listOf(std::vector<Notice> notices);

  /// There is at least one.
  const std::vector<Notice>& notices() const { return *notices_; }
  const Notice& notice() const { return notices_->front(); }
  Cause cause() const { return notice().cause; }
  /// For a handler that deals with some causes only.
  void rethrowUnless(std::initializer_list<Cause> causes) const;

  /// The same with one more remedy.
  Error offering(Option option, std::string effect, std::string value = {}) const;
  /// The same inside a wider place. A list stays as it is.
  Error at(std::string_view place) const;

 private:
  Error(std::string text, Cause cause);
  Error(std::vector<Notice> notices, bool isList);

  /// Shared, since copying an exception must not throw.
  std::shared_ptr<const std::vector<Notice>> notices_;
  bool isList_;
};

/// Throws a list of the first `most`, if there are any.
void refuseIfAny(std::vector<Notice> notices, std::size_t most = 20);

/// Runs `work`, and puts any Error from it inside `place`.
template <class Work>
decltype(auto) within(std::string_view place, const Work& work) {
  try {
    return work();
  } catch (const Error& error) {
    throw error.at(place);
  }
}

/// Any exception as an Error, with words of our own where the standard library's mean nothing to a user.
Error asError(const std::exception& exception);

/// The first few with commas between them, and then how many more there are.
std::string firstFew(const std::vector<std::string>& items);

/// A user's text for a message: in quotes, on one line, and cut if it is long.
std::string inQuotes(std::string_view text);

/// "1 row", "2 rows".
std::string plural(std::size_t count, std::string_view noun);

}  // namespace towerlab
