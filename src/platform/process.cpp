#include "platform/process.h"

#include <QtGlobal>

#include <array>
#include <clocale>
#include <csignal>
#include <cstdio>

#ifdef Q_OS_UNIX
#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>
#else
#include <fcntl.h>
#include <io.h>
#endif

namespace towerlab {

void prepareProcess() {
  // NOLINTNEXTLINE(concurrency-mt-unsafe): before any other thread starts
  static_cast<void>(std::setlocale(LC_NUMERIC, "C"));
#ifdef Q_OS_UNIX
  // Every file that towerlab writes is about patients.
  umask(S_IRWXG | S_IRWXO);
#else
  // Text mode would corrupt a workbook on its way out, and a gzipped log on its way in.
  _setmode(_fileno(stdin), _O_BINARY);
  _setmode(_fileno(stdout), _O_BINARY);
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

void surviveFailedWrites() {
#ifdef Q_OS_UNIX
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
#endif
}

std::string userName() {
#ifdef Q_OS_UNIX
  passwd entry{};
  passwd* found = nullptr;
  std::array<char, 4096> buffer{};
  getpwuid_r(geteuid(), &entry, buffer.data(), buffer.size(), &found);
  return found != nullptr ? found->pw_name : std::to_string(geteuid());
#else
  return qEnvironmentVariable("USERNAME").toStdString();
#endif
}

}  // namespace towerlab
