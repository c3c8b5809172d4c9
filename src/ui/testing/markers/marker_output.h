#pragma once

#include <QTimer>

#include <deque>
#include <string>

#include "tables/catalogue.h"
#include "ui/testing/markers/serial_port.h"

namespace towerlab {

struct MarkerOptions {
  /// `stdout`, a serial port, or empty for no markers.
  std::string destination;
  int baudRate = 115'200;
  /// If not 0, each byte is followed this much later by a 0, for equipment that holds what it was last sent.
  Millis pulse{};

  bool usesSerialPort() const { return !destination.empty() && destination != "stdout"; }
};

/// Tells EEG and eye-tracking equipment of events as they happen. It never waits for the receiver.
class MarkerOutput {
 public:
  /// Throws if the port cannot be opened.
  explicit MarkerOutput(MarkerOptions options);
  MarkerOutput(const MarkerOutput&) = delete;
  MarkerOutput& operator=(const MarkerOutput&) = delete;
  ~MarkerOutput();

  /// False if the row's event has a marker that could not be sent.
  bool send(const TableRow& row);

 private:
  bool writeNextPulse();

  MarkerOptions options_;
  ByteSender writeByte_;
  std::deque<char> waiting_;
  QTimer pulseTimer_;
  /// Whether the last pulse went out, which is all that is known of one that has to wait.
  bool isWorking_ = true;
};

}  // namespace towerlab
