#include "platform/ordered_work.h"

#include <QThread>

namespace towerlab {

OrderedWork::OrderedWork() {
  while (std::ssize(threads_) < QThread::idealThreadCount()) {
    threads_.emplace_back([this](const std::stop_token& stop) { workUntil(stop); });
  }
}

void OrderedWork::add(std::function<HandOver()> work) {
  std::packaged_task<HandOver()> task(std::move(work));
  waiting_.push_back(task.get_future());
  {
    const std::scoped_lock lock(mutex_);
    queue_.push_back(std::move(task));
  }
  queued_.notify_one();
  handOverDownTo(3 * threads_.size());
}

void OrderedWork::handOverDownTo(std::size_t most) {
  for (; waiting_.size() > most; waiting_.pop_front()) {
    waiting_.front().get()();
  }
}

void OrderedWork::workUntil(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (queued_.wait(lock, stop, [this] { return !queue_.empty(); }) && !stop.stop_requested()) {
    std::packaged_task<HandOver()> task = std::move(queue_.front());
    queue_.pop_front();
    lock.unlock();
    task();
    task = {};
    lock.lock();
  }
}

}  // namespace towerlab
