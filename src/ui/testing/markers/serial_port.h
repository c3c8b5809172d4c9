#pragma once

#include <functional>
#include <string>

namespace towerlab {

/// Sends a byte at once, and returns whether it went.
using ByteSender = std::function<bool(char)>;

/// The port stays open while the sender lives. Throws if it cannot be opened.
ByteSender openSerialPort(const std::string& name, int baudRate);

}  // namespace towerlab
