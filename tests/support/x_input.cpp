#include "support/x_input.h"

#include <X11/Xlib.h>
#include <X11/extensions/XTest.h>
#include <X11/extensions/scrnsaver.h>

#include <span>
#include <stdexcept>

namespace towerlab::test {

struct XInput::Server {
  Display* display = XOpenDisplay(nullptr);
};

XInput::XInput() : server_(std::make_unique<Server>()) {
  if (server_->display == nullptr) {
    throw std::runtime_error("there is no X server");
  }
  // A window may go while it is being looked at.
  XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
}

XInput::~XInput() { XCloseDisplay(server_->display); }

void XInput::moveTo(double x, double y) {
  Display* display = server_->display;
  XTestFakeMotionEvent(display, 0, static_cast<int>(x * XDisplayWidth(display, 0)),
                       static_cast<int>(y * XDisplayHeight(display, 0)), CurrentTime);
  XFlush(display);
}

void XInput::click() {
  setButton(true);
  setButton(false);
}

void XInput::setButton(bool isDown, unsigned button) {
  XTestFakeButtonEvent(server_->display, button, isDown ? True : False, CurrentTime);
  XFlush(server_->display);
}

void XInput::key(const char* name) {
  setKey(name, true);
  setKey(name, false);
}

void XInput::setKey(const char* name, bool isDown) {
  Display* display = server_->display;
  XTestFakeKeyEvent(display, XKeysymToKeycode(display, XStringToKeysym(name)), isDown ? True : False,
                    CurrentTime);
  XSync(display, False);
}

void XInput::stealFocus() {
  XSetInputFocus(server_->display, None, RevertToNone, CurrentTime);
  XSync(server_->display, False);
}

bool XInput::hasWindow() const {
  Window root = 0;
  Window parent = 0;
  Window* children = nullptr;
  unsigned count = 0;
  XQueryTree(server_->display, XDefaultRootWindow(server_->display), &root, &parent, &children, &count);
  bool found = false;
  for (const Window window : std::span(children, count)) {
    XWindowAttributes attributes{};
    XGetWindowAttributes(server_->display, window, &attributes);
    found = found || attributes.map_state == IsViewable;
  }
  XFree(children);
  return found;
}

void XInput::setScreenSaver(int seconds) {
  XSetScreenSaver(server_->display, seconds, 0, DefaultBlanking, DefaultExposures);
  XResetScreenSaver(server_->display);
  XSync(server_->display, False);
}

bool XInput::isScreenSaverOn() const {
  XScreenSaverInfo info{};
  XScreenSaverQueryInfo(server_->display, XDefaultRootWindow(server_->display), &info);
  return info.state == ScreenSaverOn;
}

}  // namespace towerlab::test
