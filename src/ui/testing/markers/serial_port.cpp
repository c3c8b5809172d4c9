#include "ui/testing/markers/serial_port.h"

#ifdef QT_SERIALPORT_LIB
#include <QSerialPort>
#endif

#include "errors/error.h"

namespace towerlab {

#ifdef QT_SERIALPORT_LIB
ByteSender openSerialPort(const std::string& name, int baudRate) {
  const auto port = std::make_shared<QSerialPort>(QString::fromStdString(name));
  if (!port->setBaudRate(baudRate) || !port->open(QIODevice::WriteOnly)) {
    throw Error("{}: cannot be opened for markers: {}", name, port->errorString().toStdString());
  }
  // Without the flush, the byte would wait for the event loop, and so for the repaint.
  return
      [port](char byte) { return port->write(&byte, 1) == 1 && port->flush() && port->bytesToWrite() == 0; };
}
#else
ByteSender openSerialPort(const std::string& name, int /*baudRate*/) {
  throw Error("{}: cannot be opened for markers: this towerlab was built without serial ports", name);
}
#endif

}  // namespace towerlab
