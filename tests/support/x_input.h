#pragma once

#include <memory>

namespace towerlab::test {

/// Sends real input through the X server, which stamps it as it would a person's.
class XInput {
 public:
  XInput();
  XInput(const XInput&) = delete;
  XInput& operator=(const XInput&) = delete;
  ~XInput();

  /// The place is in fractions of the screen.
  void moveTo(double x, double y);
  void click();
  /// X numbers the left, middle and right buttons from 1.
  void setButton(bool isDown, unsigned button = 1);
  /// By its X name, like `space`.
  void key(const char* name);
  void setKey(const char* name, bool isDown);
  /// Takes the keyboard focus away from whichever window has it.
  void stealFocus();
  /// Whether any program has a window on show.
  bool hasWindow() const;
  /// After so many seconds without input; 0 for never.
  void setScreenSaver(int seconds);
  bool isScreenSaverOn() const;

 private:
  struct Server;
  std::unique_ptr<Server> server_;
};

}  // namespace towerlab::test
