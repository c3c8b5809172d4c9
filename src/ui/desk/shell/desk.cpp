#include "ui/desk/shell/desk.h"

#include <QFileInfo>

#include "platform/paths.h"
#include "store/damage.h"

namespace towerlab {

bool Desk::isSample() const {
  return QFileInfo(QString::fromStdString(access_.path)).absoluteFilePath() ==
         QString::fromStdString(sampleDatabasePath());
}

void Desk::lock() {
  isLocked_ = true;
  access_.keys = {};
  access_.author.clear();
  setRoster({});
}

void Desk::unlock(DatabaseAccess access) {
  isLocked_ = false;
  access_ = std::move(access);
  reload();
}

void Desk::replaceKeys(const DatabaseAccess& access) {
  if (!isLocked_) {
    access_.keys = access.keys;
    reload();
  }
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
  Q_EMIT changed();
}

}  // namespace towerlab
