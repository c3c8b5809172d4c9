#pragma once

#include <QPointerEvent>

#include <vector>

#include "session/event.h"

namespace towerlab {

/// What one finger, pen or mouse button did, whichever kind of event told of it.
struct Contact {
  enum class Step { Down, Moved, Up, Cancelled };

  Step step = Step::Down;
  Device device = Device::Mouse;
  bool isFromTouchEvent = false;
  /// A finger's number, or the mouse buttons concerned.
  int id = 0;
  /// Nothing else of the same device was down before it.
  bool isAlone = true;
  QPointF position;
  std::uint64_t stamp = 0;

  bool sharesSourceWith(const Contact& other) const {
    return device == other.device && isFromTouchEvent == other.isFromTouchEvent;
  }
  /// Whether it tells of the same finger or button as `earlier`.
  bool continues(const Contact& earlier) const;
  RawInput raw(std::optional<Method> method = std::nullopt) const;
};

/// Empty for an event that is neither of a mouse or pen, nor of a touch screen.
std::vector<Contact> contactsOf(const QEvent& event);

}  // namespace towerlab
