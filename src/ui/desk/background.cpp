#include "ui/desk/background.h"

namespace towerlab {

void Background::enqueue(QObject* receiver, std::function<Answer()> work, const OnFailure& failed) {
  ++pending_;
  pool_.start([this, alive = QPointer(receiver), work = std::move(work), failed] {
    Answer answer;
    try {
      answer = work();
    } catch (const std::exception& error) {
      answer = [failed, cause = QString::fromUtf8(error.what())] { failed(cause); };
    }
    QMetaObject::invokeMethod(
        &mailbox_,
        [this, alive, answer] {
          --pending_;
          if (alive) {
            answer();
          }
        },
        Qt::QueuedConnection);
  });
}

}  // namespace towerlab
