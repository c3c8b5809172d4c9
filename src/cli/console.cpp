#include "cli/console.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <system_error>

#include "cli/notice_text.h"
#include "errors/error.h"
#include "platform/process.h"

namespace towerlab {
namespace {

void checkWritten(bool succeeded) {
  if (!succeeded && errno == EPIPE) {
    throw Error(Cause::ClosedPipe, "cannot write the output: its reader has gone");
  }
  if (!succeeded) {
    throw Error(Cause::System, "cannot write the output: {}", std::generic_category().message(errno));
  }
}

/// A file's name or a user's text must not break a line, or steer the terminal.
std::string onOneLine(std::string_view text) {
  std::string line(text);
  std::ranges::replace_if(line, [](unsigned char letter) { return letter < ' '; }, ' ');
  return line;
}

}  // namespace

void printOutput(std::string_view text) {
  checkWritten(std::fwrite(text.data(), 1, text.size(), stdout) == text.size());
}

void flushOutput() { checkWritten(std::fflush(stdout) == 0); }

void printJson(const OrderedJson& json) { printOutput(json.dump(2) + "\n"); }

void printUntilUnread(const std::function<void()>& print) {
  surviveFailedWrites();
  try {
    print();
    flushOutput();
  } catch (const Error& error) {
    error.rethrowUnless({Cause::ClosedPipe});
    // What is still in the buffer could only fail again.
    std::_Exit(0);
  }
}

void printAligned(const std::vector<std::vector<std::string>>& rows) {
  std::vector<std::size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) {
      widths[i] = std::max(widths[i], row[i].size());
    }
  }
  for (const auto& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
      line += fmt::format("{:{}}  ", onOneLine(row[i]), widths[i]);
    }
    printOutput(line.erase(line.find_last_not_of(' ') + 1) + '\n');
  }
}

void printMessage(std::string_view message) {
  // There is nowhere left to report a failure of this.
  static_cast<void>(std::fputs((onOneLine(message) + '\n').c_str(), stderr));
}

void printError(const Notice& error) { printMessage("error: " + withFlags(error)); }

void printWarning(const Notice& warning) { printMessage("warning: " + withFlags(warning)); }

}  // namespace towerlab
