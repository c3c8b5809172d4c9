#pragma once

#include <map>

#include "exchange/logs/log_part.h"

namespace towerlab {

/// What there is to tell about reading some logs.
class LogReport {
 public:
  static constexpr std::size_t mostFaultsListed = 20;

  void add(std::size_t fileOrder, const std::string& path, const LogContents& contents);
  void warn(const std::string& path, const Notice& warning) { warn(warning.at(path)); }
  /// About no one file.
  void warn(Notice warning) { warnings_.push_back(std::move(warning)); }
  void assume(const std::string& path, const Notice& assumption);
  /// A file in a folder that is no log.
  void passOver(const std::string& path);

  /// Throws a list of the first faults, if there are any.
  void refuseIfFaulty() const;
  /// Each once, however many files it holds for.
  std::vector<Notice> assumptions() const;
  const std::vector<Notice>& warnings() const { return warnings_; }
  const std::vector<std::string>& passedOver() const { return passedOver_; }

  /// What the faults cost, if they are skipped.
  const std::vector<std::string>& leftOut() const { return leftOut_; }

 private:
  /// By file and row.
  std::multimap<std::pair<std::size_t, int>, Notice> firstFaults_;
  std::size_t faultCount_ = 0;
  std::vector<Notice> warnings_;
  std::vector<std::string> leftOut_;
  std::vector<std::string> passedOver_;
  std::map<Notice, std::vector<std::string>> pathsByAssumption_;
};

}  // namespace towerlab
