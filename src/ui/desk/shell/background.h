#pragma once

#include <QPointer>
#include <QThreadPool>

#include <deque>
#include <functional>
#include <memory>
#include <optional>

namespace towerlab {

/// Does the desk's slow work on one other thread, in the order in which it was asked for.
class Background {
 public:
  using OnFailure = std::function<void(const QString& cause)>;

  Background() { pool_.setMaxThreadCount(1); }

  /// `work` may touch only what it owns. Its result goes to `done`, or what it throws to `failed`, on the
  /// window's thread, unless `receiver` has gone by then. Those two never leave that thread.
  template <class Work, class Done>
  void run(QObject* receiver, Work work, Done done, const OnFailure& failed) {
    const auto result = std::make_shared<std::optional<decltype(work())>>();
    enqueue([work = std::move(work), result] { result->emplace(work()); },
            {receiver, [done = std::move(done), result] { done(std::move(**result)); }, failed});
  }

  /// For a page that has been left, and is deleted only later: neither it nor any part of it is answered.
  void forget(const QObject* page);
  /// Answers wait while they are held back. They may open windows, which a participant must not be shown.
  void holdBack(bool holds);

  /// No work is under way, and no answer is about to be given.
  bool isIdle() const { return requests_.empty() || (isHeldBack_ && requests_.back().isFinished); }

 private:
  struct Request {
    QPointer<QObject> receiver;
    std::function<void()> done;
    OnFailure failed;
    bool isFinished = false;
    std::optional<QString> failure;
  };

  void enqueue(std::function<void()> work, Request request);
  void answer();

  /// In the order of asking, which is also that of finishing.
  std::deque<Request> requests_;
  bool isHeldBack_ = false;
  QObject mailbox_;
  /// Last, so that it waits for its work before the rest is destroyed.
  QThreadPool pool_;
};

}  // namespace towerlab
