#pragma once

#include <map>
#include <set>
#include <string>

namespace towerlab {

/// Names for participants in a format that allows only ASCII letters, digits and a few other characters, and
/// may not tell upper case from lower. A code that fits is kept. Any other keeps the characters that fit, and
/// gains a hash of the whole.
class SafeLabels {
 public:
  explicit SafeLabels(std::string otherCharacters) : otherCharacters_(std::move(otherCharacters)) {}

  bool knows(const std::string& code) const { return labels_.contains(code); }
  /// With the hash, a label is the same whoever else is exported.
  enum class Hash { IfChanged, OnlyIfTaken, Always };
  const std::string& of(const std::string& code, Hash hash = Hash::IfChanged);

 private:
  std::string otherCharacters_;
  std::map<std::string, std::string> labels_;
  /// In lower case.
  std::set<std::string> taken_;
};

}  // namespace towerlab
