#pragma once

#include <QFutureWatcher>
#include <QPointer>
#include <QPromise>
#include <QThreadPool>

#include <deque>
#include <memory>

#include "errors/error.h"

namespace towerlab {

/// Tells one receiver how its work ended. QFuture::then() would be shorter, but in Qt 6.4 its context object
/// must outlive the work, and a page need not.
class TaskWatcher : public QFutureWatcher<void> {
  Q_OBJECT

 public:
  /// Emits one of the signals, unless the receiver has gone. The work must have finished.
  void deliver();

  QPointer<QObject> receiver;

 Q_SIGNALS:
  void succeeded();
  void failed(const towerlab::Error& error);
};

/// Does slow work on one other thread, and delivers the results on the window's, in the order of asking.
class TaskQueue : public QObject {
  Q_OBJECT

 public:
  TaskQueue();

  /// `work` runs on the pool's thread, and may touch only what it owns. `done` gets its result, if it has
  /// one, and `failed` the Error. Those two stay on the window's thread, and are not called once `receiver`
  /// has gone.
  template <class Work, class Done, class Failed>
  void run(QObject* receiver, Work work, Done done, Failed failed) {
    using Result = std::invoke_result_t<Work>;
    QFuture<Result> future = start<Result>(std::move(work));
    const TaskWatcher* watcher = watch(QFuture<void>(future), receiver);
    connect(watcher, &TaskWatcher::failed, receiver, std::move(failed));
    if constexpr (std::is_void_v<Result>) {
      connect(watcher, &TaskWatcher::succeeded, receiver, std::move(done));
    } else {
      connect(watcher, &TaskWatcher::succeeded, receiver,
              [future, done = std::move(done)]() mutable { done(future.takeResult()); });
    }
  }

  /// For a page that has been left, and is deleted only later: neither it nor any part of it gets a result.
  void forget(const QObject* page);

  /// Work goes on during a pause, but results wait. They may open windows, which a participant must not see.
  void setDeliveryPaused(bool isPaused);

  /// No work is under way, and no result is about to be delivered.
  bool isIdle() const { return pending_.empty() || (isPaused_ && pending_.back()->isFinished()); }

 private:
  template <class Result, class Work>
  QFuture<Result> start(Work work) {
    // Shared, since the pool takes only what can be copied.
    const auto promise = std::make_shared<QPromise<Result>>();
    promise->start();
    pool_.start([promise, work = std::move(work)] {
      try {
        if constexpr (std::is_void_v<Result>) {
          work();
        } else {
          promise->addResult(work());
        }
      } catch (const std::exception&) {
        promise->setException(std::current_exception());
      }
      promise->finish();
    });
    return promise->future();
  }

  TaskWatcher* watch(const QFuture<void>& future, QObject* receiver);
  void deliverFinished();

  std::deque<std::unique_ptr<TaskWatcher>> pending_;
  bool isPaused_ = false;
  /// Last, so that it waits for its work before the rest is destroyed.
  QThreadPool pool_;
};

}  // namespace towerlab
