#pragma once

#include <memory>
#include <string>

#include "protocol/protocol.h"

namespace towerlab {

/// `name` is the id of a shipped protocol or, failing that, the path of a file.
/// `encoding` is as readText() takes it.
std::string protocolText(const std::string& name, const std::string& encoding = {});

/// Throws, naming the file, the trial and the cause, unless the protocol is fit to be given.
std::shared_ptr<const Protocol> loadProtocol(const std::string& name, const std::string& encoding = {});

}  // namespace towerlab
