#include "platform/process.h"

#include <QStandardPaths>
#include <QtGlobal>

#include <clocale>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

namespace towerlab {

void prepareProcess() {
  // NOLINTNEXTLINE(concurrency-mt-unsafe): before any other thread starts
  static_cast<void>(std::setlocale(LC_NUMERIC, "C"));
#ifdef Q_OS_UNIX
  // Every file that towerlab writes is about patients.
  umask(S_IRWXG | S_IRWXO);
#endif
}

bool hasDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
  return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
         !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
  return true;
#endif
}

std::string defaultDatabasePath() {
  return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation).toStdString() +
         "/towerlab/towerlab.db";
}

std::vector<std::string> rescueFolders() {
  return {QStandardPaths::writableLocation(QStandardPaths::HomeLocation).toStdString(),
          QStandardPaths::writableLocation(QStandardPaths::TempLocation).toStdString()};
}

}  // namespace towerlab
