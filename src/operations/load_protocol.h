#pragma once

#include <memory>
#include <string>

#include "protocol/protocol.h"

namespace towerlab {

/// `name` is the id of a shipped protocol or, failing that, the path of a file.
std::string protocolText(const std::string& name);

/// Throws, naming the file, the trial and the cause, unless the protocol is fit to be given.
std::shared_ptr<const Protocol> loadProtocol(const std::string& name);

}  // namespace towerlab
