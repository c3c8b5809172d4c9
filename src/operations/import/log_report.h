#pragma once

#include <map>

#include "exchange/logs/log_part.h"

namespace towerlab {

/// What there is to tell about reading some logs.
class LogReport {
 public:
  static constexpr std::size_t mostFaultsListed = 20;

  void add(std::size_t fileOrder, const std::string& path, const LogContents& contents);
  void warn(const std::string& path, std::string_view text) {
    warnings_.push_back(fmt::format("{}: {}", path, text));
  }
  /// About no one file.
  void warn(std::string text) { warnings_.push_back(std::move(text)); }
  void assume(const std::string& path, const std::string& text);
  /// A file in a folder that is no log.
  void passOver(const std::string& path);
  void noteUndecodable(const std::string& path) { undecodable_ = undecodable_.empty() ? path : undecodable_; }

  /// Throws an ErrorList of the first faults, if there are any.
  void refuseIfFaulty() const;
  /// Each once, however many files it holds for.
  std::vector<std::string> assumptions() const;
  const std::vector<std::string>& warnings() const { return warnings_; }
  const std::vector<std::string>& passedOver() const { return passedOver_; }
  /// The first log that is in another encoding, if any.
  const std::string& undecodable() const { return undecodable_; }
  /// What the faults cost, if they are skipped.
  const std::vector<std::string>& leftOut() const { return leftOut_; }

 private:
  /// By file and row.
  std::multimap<std::pair<std::size_t, int>, std::string> firstFaults_;
  std::size_t faultCount_ = 0;
  std::vector<std::string> warnings_;
  std::vector<std::string> leftOut_;
  std::vector<std::string> passedOver_;
  std::string undecodable_;
  std::map<std::string, std::vector<std::string>> pathsByAssumption_;
};

}  // namespace towerlab
