#include "ui/testing/markers/marker_output.h"

#include <thread>

#include "exchange/io/marker_line.h"
#include "platform/terminal.h"
#include "session/manager/marker.h"

namespace towerlab {

MarkerOutput::MarkerOutput(MarkerOptions options) : options_(std::move(options)) {
  if (!options_.usesSerialPort()) {
    return;
  }
  writeByte_ = openSerialPort(options_.destination, options_.baudRate);
  pulseTimer_.setSingleShot(true);
  pulseTimer_.setTimerType(Qt::PreciseTimer);
  QObject::connect(&pulseTimer_, &QTimer::timeout, &pulseTimer_, [this] { writeNextPulse(); });
}

MarkerOutput::~MarkerOutput() {
  while (!waiting_.empty()) {
    std::this_thread::sleep_for(options_.pulse);
    writeNextPulse();
  }
}

bool MarkerOutput::send(const TableRow& row) {
  const auto marker = markerOf(*row.event);
  if (!marker || options_.destination.empty()) {
    return true;
  }
  if (!writeByte_) {
    return printWithoutWaiting(markerLine(row));
  }
  const auto byte = static_cast<char>(*marker);
  if (options_.pulse == Millis(0)) {
    return writeByte_(byte);
  }
  waiting_.insert(waiting_.end(), {byte, 0});
  return pulseTimer_.isActive() ? isWorking_ : writeNextPulse();
}

bool MarkerOutput::writeNextPulse() {
  if (waiting_.empty()) {
    return true;
  }
  isWorking_ = writeByte_(waiting_.front());
  waiting_.pop_front();
  pulseTimer_.start(options_.pulse);
  return isWorking_;
}

}  // namespace towerlab
