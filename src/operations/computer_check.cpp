#include "operations/computer_check.h"

#include <QDir>
#include <QStorageInfo>

#include <thread>

#include "platform/risky_location.h"
#include "platform/scratch_folder.h"
#include "platform/wall_clock.h"
#include "scoring/input_quality.h"
#include "store/sql.h"

namespace towerlab {

namespace {

using Steady = std::chrono::steady_clock;

double msSince(Steady::time_point start) { return FractionalMillis(Steady::now() - start).count(); }

}  // namespace

void measureClock(ComputerCheck& check, Millis duration) {
  constexpr Millis nap{10};
  const Instant calendarStart = wallClockNow();
  const Steady::time_point start = Steady::now();
  check.clockStep = FractionalMillis(duration).count();
  while (Steady::now() - start < duration) {
    const Steady::time_point before = Steady::now();
    double step = 0;
    while (step == 0) {
      step = msSince(before);
    }
    check.clockStep = std::min(check.clockStep, step);
    std::this_thread::sleep_for(nap);
    check.wakeDelays.push_back(std::max(0.0, msSince(before + nap)));
  }
  check.clockDrift = (msSince(start) / FractionalMillis(wallClockNow() - calendarStart).count()) - 1;
}

void measureDisk(ComputerCheck& check, const std::string& databasePath) {
  constexpr int commits = 50;
  const QDir folder = QFileInfo(QString::fromStdString(databasePath)).absoluteDir();
  folder.mkpath(".");
  check.freeBytes = QStorageInfo(folder).bytesAvailable();
  check.diskFault = riskOfLocation(databasePath);

  try {
    const ScratchFolder scratch(folder.filePath("check-"), folder.path().toStdString());
    Connection database(scratch.filePath("check.db").toStdString(), Connection::Mode::Write);
    for (const char* statement :
         {"PRAGMA journal_mode = WAL", "PRAGMA synchronous = FULL", "CREATE TABLE presses (number)"}) {
      database.run(statement);
    }
    for (std::int64_t number = 0; number < commits; ++number) {
      const Steady::time_point start = Steady::now();
      database.run("INSERT INTO presses VALUES (?)", number);
      check.commits.push_back(msSince(start));
    }
  } catch (const Error& error) {
    check.diskFault = error.what();
  }
}

}  // namespace towerlab
