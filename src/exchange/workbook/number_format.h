#pragma once

#include <QDate>

#include <string>

namespace towerlab {

/// What a cell's format adds to the meaning of its number: a date, a time, a percentage, or a code like 007.
/// It never rounds.
class NumberFormat {
 public:
  NumberFormat() = default;
  /// `code` is empty for the formats that a workbook only gives by their id.
  NumberFormat(int id, const QString& code);

  /// `dayZero` is the day from which the workbook counts its dates.
  std::string text(double number, QDate dayZero) const;

 private:
  enum class Kind { Plain, Date, Time, Percentage, Code };

  Kind kind_ = Kind::Plain;
  /// Of a code.
  std::string prefix_;
  qsizetype digits_ = 0;
};

}  // namespace towerlab
