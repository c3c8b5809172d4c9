#include "ui/desk/shell/background.h"

#include <algorithm>

#include "errors/error.h"

namespace towerlab {

void Background::forget(const QObject* page) {
  for (Request& request : requests_) {
    for (const QObject* part = request.receiver; part != nullptr; part = part->parent()) {
      if (part == page) {
        request.receiver.clear();
      }
    }
  }
}

void Background::holdBack(bool holds) {
  isHeldBack_ = holds;
  QMetaObject::invokeMethod(&mailbox_, [this] { answer(); }, Qt::QueuedConnection);
}

void Background::enqueue(std::function<void()> work, Request request) {
  requests_.push_back(std::move(request));
  pool_.start([this, work = std::move(work)] {
    std::optional<QString> failure;
    try {
      work();
    } catch (const std::exception& error) {
      failure = QString::fromStdString(asError(error).what());
    }
    QMetaObject::invokeMethod(
        &mailbox_,
        [this, failure] {
          Request& finished = *std::ranges::find(requests_, false, &Request::isFinished);
          finished.isFinished = true;
          finished.failure = failure;
          answer();
        },
        Qt::QueuedConnection);
  });
}

void Background::answer() {
  // An answer that asks a question handles events meanwhile, and one of those may close the database.
  const QPointer<QObject> alive(&mailbox_);
  while (!alive.isNull() && !isHeldBack_ && !requests_.empty() && requests_.front().isFinished) {
    const Request request = std::move(requests_.front());
    requests_.pop_front();
    if (request.receiver.isNull()) {
      continue;
    }
    if (request.failure) {
      request.failed(*request.failure);
    } else {
      request.done();
    }
  }
}

}  // namespace towerlab
