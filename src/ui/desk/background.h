#pragma once

#include <QPointer>
#include <QThreadPool>

#include <functional>

namespace towerlab {

/// Does the desk's slow work on one other thread, in the order in which it was asked for.
class Background {
 public:
  using OnFailure = std::function<void(const QString& cause)>;

  Background() { pool_.setMaxThreadCount(1); }

  /// `work` may touch only what it owns. Its result goes to `done`, or what it throws to `failed`, on the
  /// window's thread, unless `receiver` has gone by then.
  template <class Work, class Done>
  void run(QObject* receiver, Work work, Done done, const OnFailure& failed) {
    enqueue(
        receiver,
        [work = std::move(work), done = std::move(done)]() -> Answer {
          return [done, result = std::make_shared<decltype(work())>(work())] { done(std::move(*result)); };
        },
        failed);
  }

  bool isIdle() const { return pending_ == 0; }

 private:
  using Answer = std::function<void()>;
  void enqueue(QObject* receiver, std::function<Answer()> work, const OnFailure& failed);

  int pending_ = 0;
  QObject mailbox_;
  /// Last, so that it waits for its work before the rest is destroyed.
  QThreadPool pool_;
};

}  // namespace towerlab
