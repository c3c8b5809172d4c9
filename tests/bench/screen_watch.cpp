#include "bench/screen_watch.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/Xdamage.h>
#include <poll.h>

namespace towerlab::test {

struct ScreenWatch::Server {
  Display* display = XOpenDisplay(nullptr);
};

ScreenWatch::ScreenWatch() : server_(std::make_unique<Server>()) {
  int firstEvent = 0;
  int firstError = 0;
  if (server_->display == nullptr || XDamageQueryExtension(server_->display, &firstEvent, &firstError) == 0) {
    throw std::runtime_error("there is no X server with the DAMAGE extension");
  }
  XDamageCreate(server_->display, XDefaultRootWindow(server_->display), XDamageReportRawRectangles);
  XSync(server_->display, False);
}

ScreenWatch::~ScreenWatch() { XCloseDisplay(server_->display); }

std::optional<Clock::time_point> ScreenWatch::lastDrawingUntil(Clock::time_point end) {
  std::optional<Clock::time_point> last;
  while (true) {
    for (XEvent event; XPending(server_->display) > 0; last = Clock::now()) {
      XNextEvent(server_->display, &event);
    }
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(end - Clock::now()).count();
    if (left <= 0) {
      return last;
    }
    pollfd connection{.fd = XConnectionNumber(server_->display), .events = POLLIN};
    poll(&connection, 1, static_cast<int>(left));
  }
}

bool ScreenWatch::isCovered() const {
  Display* display = server_->display;
  XImage* image = XGetImage(display, XDefaultRootWindow(display), 1, XDisplayHeight(display, 0) - 2, 1, 1,
                            AllPlanes, ZPixmap);
  const bool isBlack = XGetPixel(image, 0, 0) == 0;
  XDestroyImage(image);
  return !isBlack;
}

}  // namespace towerlab::test
