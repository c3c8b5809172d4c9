#pragma once

#include <QKeyEvent>

namespace towerlab {

/// X11 repeats a held key as a release and a press with one stamp. Qt sees through that only if the press has
/// arrived by the time that it handles the release, which on a busy computer it has not.
class HeldKey {
 public:
  void noteRelease(const QKeyEvent& release) {
    if (release.key() == key_) {
      releasedAt_ = release.timestamp();
    }
  }

  bool isRepeat(const QKeyEvent& press) {
    constexpr std::uint64_t shortestRepeatDelayMs = 100;
    const std::uint64_t stamp = press.timestamp();
    if (press.isAutoRepeat() ||
        (press.key() == key_ && stamp - releasedAt_ <= 1 && stamp - pressedAt_ >= shortestRepeatDelayMs)) {
      return true;
    }
    key_ = press.key();
    pressedAt_ = stamp;
    return false;
  }

 private:
  int key_ = 0;
  std::uint64_t pressedAt_ = 0;
  std::uint64_t releasedAt_ = 0;
};

}  // namespace towerlab
