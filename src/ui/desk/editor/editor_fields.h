#pragma once

#include <QString>

#include <string>
#include <vector>

// Which of a protocol's keys the editor shows.

namespace towerlab {

struct EditorField {
  enum class Kind { Line, Lines, Count, Counts, Attempts, Seconds, Choice };
  struct Option {
    QString text;
    /// As JSON.
    std::string value;
  };

  /// A JSON pointer from the protocol, block or trial.
  std::string path;
  Kind kind = Kind::Line;
  QString label;
  QString help;
  /// What holds if it is left empty, and nothing is inherited.
  QString fallback;
  std::vector<Option> options;

  bool isLimit() const { return path.ends_with("_limit") || path.ends_with("_limit_ms"); }
  bool isSetting() const { return path.starts_with("/settings/"); }
};

std::vector<EditorField> protocolFields();
std::vector<EditorField> blockFields();
std::vector<EditorField> trialFields();
std::vector<EditorField> settingFields();

/// A message about a protocol, with the editor's labels in place of the keys that it names.
QString withFieldLabels(const std::string& message);

}  // namespace towerlab
