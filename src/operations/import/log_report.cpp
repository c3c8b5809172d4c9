#include "operations/import/log_report.h"

namespace towerlab {

void LogReport::add(std::size_t fileOrder, const std::string& path, const LogContents& contents) {
  for (const LogFault& fault : contents.faults) {
    const std::string line = fmt::format("{}: {}", path, fault.text);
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
  for (const std::string& spoiled : contents.spoiled) {
    leftOut_.push_back(fmt::format("{}: left out {}", path, spoiled));
  }
  for (const std::string& warning : contents.warnings) {
    warn(path, warning);
  }
  for (const std::string& assumption : contents.assumptions) {
    assume(path, assumption);
  }
}

void LogReport::assume(const std::string& path, const std::string& text) {
  if (std::vector<std::string>& paths = pathsByAssumption_[text]; paths.empty() || paths.back() != path) {
    paths.push_back(path);
  }
}

void LogReport::passOver(const std::string& path) {
  passedOver_.push_back(path);
  warn(path, "passed over, as it is no log");
}

void LogReport::refuseIfFaulty() const {
  std::vector<std::string> lines;
  std::ranges::transform(firstFaults_, std::back_inserter(lines),
                         [](const auto& fault) { return fault.second; });
  if (faultCount_ > lines.size()) {
    lines.push_back(fmt::format("and {} more; --skip-bad leaves out the sessions that have them",
                                faultCount_ - lines.size()));
  }
  if (!lines.empty()) {
    throw ErrorList(lines);
  }
}

std::vector<std::string> LogReport::assumptions() const {
  std::vector<std::string> lines;
  lines.reserve(pathsByAssumption_.size());
  for (const auto& [text, paths] : pathsByAssumption_) {
    lines.push_back(fmt::format("{}{}: {}", paths.front(),
                                paths.size() > 1 ? " and " + plural(paths.size() - 1, "other file") : "",
                                text));
  }
  return lines;
}

}  // namespace towerlab
