#include "session/manager/marker.h"

namespace towerlab {

std::optional<std::uint8_t> markerOf(const Event& event) {
  switch (event.kind) {
    case EventKind::Onset:
      return 1;
    case EventKind::Screen:
      return event.screen == Screen::Fixation ? std::optional<std::uint8_t>(2) : std::nullopt;
    case EventKind::Select:
      return 10;
    case EventKind::Move:
      return 11;
    case EventKind::PutBack:
      return 12;
    case EventKind::Violation:
      return 13;
    case EventKind::EmptyPress:
      return 14;
    case EventKind::Ignored:
      return 15;
    case EventKind::TrialEnd:
      if (event.outcome == Outcome::Interrupted) {
        return 22;
      }
      return event.outcome == Outcome::Solved ? 20 : 21;
    case EventKind::Pause:
      return 30;
    case EventKind::Resume:
      return 31;
    case EventKind::SessionStart:
    case EventKind::Reopened:
      return 40;
    case EventKind::SessionEnd:
      return 41;
    default:
      return std::nullopt;
  }
}

}  // namespace towerlab
