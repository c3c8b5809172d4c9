#include "ui/desk/desk.h"

#include <QFileInfo>

#include "platform/process.h"

namespace towerlab {

bool Desk::isSample() const {
  return QFileInfo(QString::fromStdString(databasePath_)).absoluteFilePath() ==
         QString::fromStdString(sampleDatabasePath());
}

void Desk::reload() {
  run(window_, Roster::load, [this](Roster roster) {
    roster_ = std::move(roster);
    std::erase_if(listeners_, [](const auto& entry) { return entry.first.isNull(); });
    for (const auto& [receiver, listener] : std::vector(listeners_)) {
      listener();
    }
  });
}

}  // namespace towerlab
