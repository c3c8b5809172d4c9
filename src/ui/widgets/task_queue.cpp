#include "ui/widgets/task_queue.h"

namespace towerlab {

void TaskWatcher::deliver() {
  if (receiver.isNull()) {
    return;
  }
  try {
    // It throws what the work threw.
    waitForFinished();
  } catch (const std::exception& error) {
    Q_EMIT failed(asError(error));
    return;
  }
  Q_EMIT succeeded();
}

TaskQueue::TaskQueue() {
  // A Qt Sql connection belongs to the thread that opened it.
  pool_.setMaxThreadCount(1);
  pool_.setExpiryTimeout(-1);
}

void TaskQueue::forget(const QObject* page) {
  for (const auto& watcher : pending_) {
    for (const QObject* part = watcher->receiver; part != nullptr; part = part->parent()) {
      if (part == page) {
        watcher->receiver.clear();
      }
    }
  }
}

void TaskQueue::setDeliveryPaused(bool isPaused) {
  isPaused_ = isPaused;
  QMetaObject::invokeMethod(this, &TaskQueue::deliverFinished, Qt::QueuedConnection);
}

TaskWatcher* TaskQueue::watch(const QFuture<void>& future, QObject* receiver) {
  TaskWatcher* watcher = pending_.emplace_back(std::make_unique<TaskWatcher>()).get();
  watcher->receiver = receiver;
  // Queued, since delivering deletes the watcher.
  connect(watcher, &TaskWatcher::finished, this, &TaskQueue::deliverFinished, Qt::QueuedConnection);
  watcher->setFuture(future);
  return watcher;
}

void TaskQueue::deliverFinished() {
  // A receiver that asks a question handles events meanwhile, and one of those may close the database.
  const QPointer alive(this);
  while (!alive.isNull() && !isPaused_ && !pending_.empty() && pending_.front()->isFinished()) {
    const std::unique_ptr<TaskWatcher> watcher = std::move(pending_.front());
    pending_.pop_front();
    watcher->deliver();
  }
}

}  // namespace towerlab
