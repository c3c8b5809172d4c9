#include "operations/protocols/load_protocol.h"

#include <QFileInfo>

#include "exchange/io/text_file.h"
#include "protocol/protocol_json.h"
#include "protocol/shipped.h"

namespace towerlab {

std::string protocolText(const std::string& name, const std::string& encoding) {
  if (const auto shipped = findShippedProtocol(name)) {
    return std::string(*shipped);
  }
  if (!QFileInfo::exists(QString::fromStdString(name))) {
    throw Error("{}: no such file, and no built-in protocol has that id", name);
  }
  return within(name, [&] { return readTextFile(name, maxProtocolMegabytes, encoding); });
}

std::shared_ptr<const Protocol> loadProtocol(const std::string& name, const std::string& encoding) {
  const std::string text = protocolText(name, encoding);
  return within(name, [&] { return std::make_shared<const Protocol>(readProtocol(text)); });
}

}  // namespace towerlab
