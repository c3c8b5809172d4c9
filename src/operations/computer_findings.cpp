#include "operations/computer_findings.h"

#include <QLocale>
#include <QSysInfo>

#include <set>

#include "platform/wall_clock.h"
#include "report/score_text.h"
#include "report/sentences.h"

namespace towerlab {
namespace {

double nearlyWorstOf(std::vector<double> times) {
  std::ranges::sort(times);
  return times.empty() ? 0 : times[(times.size() - 1) * 95 / 100];
}

CheckFinding clockFinding(const ComputerCheck& check) {
  const double late = nearlyWorstOf(check.wakeDelays);
  CheckFinding finding{tr("Clock"), tr("It moves in steps of %1 ms, and differs from the calendar by %2%. Of "
                                       "20 timers, 19 are less than %3 ms late.")
                                        .arg(figureText(std::max(check.clockStep, 0.0001), 4),
                                             figureText(100 * check.clockDrift, 2), figureText(late, 1))};
  if (check.clockStep > 1 || std::abs(check.clockDrift) > 0.01) {
    finding.advice = tr("Its times cannot be trusted. Check again; if this stays, use another computer.");
  } else if (late > 30) {
    finding.advice = tr("The computer is busy. Close other programs, and plug it in.");
  }
  return finding;
}

CheckFinding inputFinding(const ComputerCheck& check) {
  std::set<Device> devices;
  double longest = 0;
  for (const ComputerCheck::Press& press : check.presses) {
    devices.insert(press.device);
    longest = std::max(longest, press.lag.value_or(0));
  }
  QStringList names;
  std::ranges::transform(devices, std::back_inserter(names),
                         [](Device device) { return wordFor(nameOf(device)); });
  const auto stamped =
      std::ranges::count_if(check.presses, [](const auto& press) { return press.lag.has_value(); });
  CheckFinding finding{
      tr("Input"),
      tr("%1 of %2 presses (%3) were timed as they happened. This corrected delays of up to %4 ms.")
          .arg(stamped)
          .arg(check.presses.size())
          .arg(names.join(", "), figureText(longest, 0))};
  // Of twenty presses, some fall in a stall. If none seems to have waited, they were stamped only afterwards.
  if (stamped < std::ssize(check.presses) || longest < FractionalMillis(ComputerCheck::stall).count() / 5) {
    finding.advice =
        tr("Presses are timed only when the program gets to them, so a busy computer adds to the times. Try "
           "another mouse or screen, and no remote desktop.");
  }
  return finding;
}

CheckFinding screenFinding(const ComputerCheck& check) {
  const double slow = nearlyWorstOf(check.paints);
  CheckFinding finding{
      tr("Screen"),
      tr("%1 × %2 at a scale of %3%, and %4 Hz. Of 20 pictures, 19 are drawn within %5 ms.")
          .arg(check.screen.width())
          .arg(check.screen.height())
          .arg(figureText(100 * check.scale, 0), figureText(check.refreshRate, 0), figureText(slow, 1))};
  if (check.screen.width() < 800 || check.screen.height() < 500) {
    finding.advice =
        tr("The board will be small. Lower the scale in the display settings, or use a larger screen.");
  } else if (slow > 33) {
    finding.advice = tr("The board will lag behind the hand. Close other programs, or lower the resolution.");
  }
  return finding;
}

CheckFinding diskFinding(const ComputerCheck& check) {
  constexpr std::int64_t leastFree = 500'000'000;
  const double slow = nearlyWorstOf(check.commits);
  CheckFinding finding{
      tr("Disk"), check.commits.empty()
                      ? tr("Nothing could be saved.")
                      : tr("Of 20 presses, 19 are saved within %1 ms. %2 is free.")
                            .arg(figureText(slow, 1),
                                 QLocale().formattedDataSize(check.freeBytes, 1, QLocale::DataSizeSIFormat))};
  if (!check.diskFault.empty()) {
    finding.advice = sentenceOf(check.diskFault);
  } else if (check.freeBytes < leastFree) {
    finding.advice = tr("The disk is nearly full. Make room before you test.");
  } else if (slow > 200) {
    finding.advice =
        tr("The disk is slow. Times are not affected, but a power cut could lose the last few presses.");
  }
  return finding;
}

}  // namespace

std::vector<CheckFinding> findingsOf(const ComputerCheck& check) {
  return {clockFinding(check), inputFinding(check), screenFinding(check), diskFinding(check)};
}

QString verdictOf(const std::vector<CheckFinding>& findings) {
  return std::ranges::all_of(findings, &QString::isEmpty, &CheckFinding::advice)
             ? tr("This computer is ready for testing.")
             : tr("Follow the advice below, then check again.");
}

QString checkText(const std::vector<CheckFinding>& findings) {
  QStringList lines{
      tr("Check of this computer"),
      inOneLine({QString::fromStdString(localIsoDate(wallClockNow())), QSysInfo::machineHostName(),
                 QSysInfo::prettyProductName(), "towerlab " + QString::fromUtf8(programVersion())}),
      verdictOf(findings)};
  for (const CheckFinding& finding : findings) {
    lines << QString()
          << finding.subject + ": " + (finding.advice.isEmpty() ? tr("Good") : tr("Needs attention"))
          << (finding.result + " " + finding.advice).trimmed();
  }
  return lines.join('\n') + '\n';
}

}  // namespace towerlab
