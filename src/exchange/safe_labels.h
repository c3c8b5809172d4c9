#pragma once

#include <map>
#include <set>
#include <string>

namespace towerlab {

/// Names for participants in a format that allows only ASCII letters, digits and a few other signs, and may
/// not tell upper case from lower. A code that fits is kept. Any other keeps the signs that fit, and gains a
/// hash of the whole.
class SafeLabels {
 public:
  explicit SafeLabels(std::string otherSigns) : otherSigns_(std::move(otherSigns)) {}

  bool knows(const std::string& code) const { return labels_.contains(code); }
  /// With the hash, a label is the same whoever else is exported.
  enum class Hash { IfChanged, OnlyIfTaken, Always };
  const std::string& of(const std::string& code, Hash hash = Hash::IfChanged);

 private:
  std::string otherSigns_;
  std::map<std::string, std::string> labels_;
  /// In lower case.
  std::set<std::string> taken_;
};

}  // namespace towerlab
