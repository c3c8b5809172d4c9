#include "ui/desk/shell/desk.h"

#include <QFileInfo>

#include "platform/paths.h"
#include "store/damage.h"

namespace towerlab {

bool Desk::isSample() const {
  return QFileInfo(QString::fromStdString(access_.path)).absoluteFilePath() ==
         QString::fromStdString(sampleDatabasePath());
}

void Desk::setAccess(DatabaseAccess access) {
  access_ = std::move(access);
  isLocked_ = access_.keys.empty();
  if (isLocked_) {
    setRoster({});
  }
  reload();
}

void Desk::reload() {
  const auto load = [](const DatabaseAccess& access) {
    try {
      return Roster::load(access);
    } catch (const Error&) {
      // The window has more to say about damage than a box would.
      if (damageOf(access.path).empty()) {
        throw;
      }
      return Roster();
    }
  };
  if (!isLocked_) {
    run(window_, load, [this](Roster roster) { setRoster(isLocked_ ? Roster() : std::move(roster)); });
  }
}

void Desk::setRoster(Roster roster) {
  roster_ = std::move(roster);
  std::erase_if(listeners_, [](const auto& entry) { return entry.first.isNull(); });
  for (const auto& [receiver, listener] : std::vector(listeners_)) {
    // An earlier one may have deleted it.
    if (!receiver.isNull()) {
      listener();
    }
  }
}

}  // namespace towerlab
