#include "operations/import/log_report.h"

namespace towerlab {

void LogReport::add(std::size_t fileOrder, const std::string& path, const LogContents& contents) {
  for (const LogFault& fault : contents.faults) {
    const Notice line = fault.notice.at(path);
    // A row with no code is a fault of the participants on both sides of it.
    if (std::ranges::any_of(firstFaults_, [&](const auto& known) { return known.second == line; })) {
      continue;
    }
    ++faultCount_;
    firstFaults_.emplace(std::pair(fileOrder, fault.row), line);
    if (firstFaults_.size() > mostFaultsListed) {
      firstFaults_.erase(std::prev(firstFaults_.end()));
    }
  }
  for (const std::string& rejected : contents.rejected) {
    leftOut_.push_back(fmt::format("{}: left out {}", path, rejected));
  }
  for (const std::string& warning : contents.warnings) {
    warn(path, warning);
  }
  for (const Notice& assumption : contents.assumptions) {
    assume(path, assumption);
  }
}

void LogReport::assume(const std::string& path, const Notice& assumption) {
  if (std::vector<std::string>& paths = pathsByAssumption_[assumption];
      paths.empty() || paths.back() != path) {
    paths.push_back(path);
  }
}

void LogReport::passOver(const std::string& path) {
  passedOver_.push_back(path);
  warn(path, "skipped, because it is not a log");
}

void LogReport::refuseIfFaulty() const {
  std::vector<Notice> lines;
  std::ranges::transform(firstFaults_, std::back_inserter(lines),
                         [](const auto& fault) { return fault.second; });
  if (faultCount_ > lines.size()) {
    lines.push_back({fmt::format("and {} more", faultCount_ - lines.size()),
                     {{Option::SkipBad, "leaves out the sessions that have them"}}});
  }
  if (!lines.empty()) {
    throw Error::listOf(lines);
  }
}

std::vector<Notice> LogReport::assumptions() const {
  std::vector<Notice> lines;
  lines.reserve(pathsByAssumption_.size());
  for (const auto& [assumption, paths] : pathsByAssumption_) {
    lines.push_back(assumption.at(
        paths.front() + (paths.size() > 1 ? " and " + plural(paths.size() - 1, "other file") : "")));
  }
  return lines;
}

}  // namespace towerlab
