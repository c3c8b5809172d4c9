#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "errors/notice.h"
#include "protocol/json_reading.h"

namespace towerlab {

/// Results go to standard output. Both throw if it cannot be written, as on a full disk.
void printOutput(std::string_view text);
void flushOutput();

void printJson(const OrderedJson& json);

/// For a list that may be endless: when its reader stops reading, it ends without a word.
void printUntilUnread(const std::function<void()>& print);

/// Lines the cells up in columns.
void printAligned(const std::vector<std::vector<std::string>>& rows);

/// Each of these is one line on standard error.
void printMessage(std::string_view message);
void printError(const Notice& error);
void printWarning(const Notice& warning);

template <class Warnings>
void printWarnings(const Warnings& warnings) {
  for (const auto& warning : warnings) {
    printWarning(warning);
  }
}

}  // namespace towerlab
