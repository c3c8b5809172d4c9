#include "exchange/workbook/number_format.h"

#include <fmt/format.h>

#include <QRegularExpression>

#include <cmath>

namespace towerlab {
namespace {

/// One that means the same as a built-in format. Those from 27 to 36 and from 50 to 58 are East Asian.
QString builtInCode(int id) {
  const auto isIn = [id](int first, int last) { return id >= first && id <= last; };
  if (isIn(18, 21) || isIn(32, 33) || isIn(45, 47)) {
    return "h:mm:ss";
  }
  if (isIn(14, 22) || isIn(27, 36) || isIn(50, 58)) {
    return "yyyy-mm-dd";
  }
  return isIn(9, 10) ? "0%" : "";
}

std::string clockText(std::int64_t millis) {
  const std::string whole =
      fmt::format("{:02}:{:02}:{:02}", millis / 3'600'000, millis / 60'000 % 60, millis / 1000 % 60);
  return millis % 1000 == 0 ? whole : fmt::format("{}.{:03}", whole, millis % 1000);
}

/// A spreadsheet keeps 15 digits of a fraction. Any more are the noise of its arithmetic.
std::string plainNumber(double number) {
  return number == std::floor(number) && std::abs(number) < 0x1p53 ? fmt::format("{:.0f}", number)
                                                                   : fmt::format("{:.15g}", number);
}

}  // namespace

NumberFormat::NumberFormat(int id, const QString& code) {
  static const QRegularExpression decoration(R"("[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general|e[+-])");
  static const QRegularExpression padded(
      R"(^(?|((?:"[^"]*"|\\.)*)(00+)|((?=["\\]\p{L})(?:"[^"]*"|\\.)+)([0#]))(?:;|$))");
  static const QRegularExpression quoting(R"("|\\)");
  const QString signs = (code.isEmpty() ? builtInCode(id) : code).toLower().remove(decoration);
  const bool hasClock = signs.contains('h') || signs.contains('s');
  if (signs.contains('y') || signs.contains('d') ||
      (signs.contains('m') && !hasClock && !signs.contains('['))) {
    kind_ = Kind::Date;
  } else if (hasClock || signs.contains('m')) {
    kind_ = Kind::Time;
  } else if (signs.contains('%')) {
    kind_ = Kind::Percentage;
  } else if (const QRegularExpressionMatch found = padded.match(code); found.hasMatch()) {
    kind_ = Kind::Code;
    prefix_ = found.captured(1).remove(quoting).toStdString();
    digits_ = found.capturedLength(2);
  }
}

std::string NumberFormat::text(double number, QDate dayZero) const {
  constexpr std::int64_t millisInDay = 86'400'000;
  constexpr double lastDay = 2'958'465;
  if (kind_ == Kind::Percentage) {
    return plainNumber(100 * number) + "%";
  }
  if (kind_ == Kind::Code && number >= 0 && number == std::floor(number)) {
    return fmt::format("{}{:0>{}}", prefix_, plainNumber(number), digits_);
  }
  if ((kind_ != Kind::Date && kind_ != Kind::Time) || number < 0 || number > lastDay) {
    return plainNumber(number);
  }
  const std::int64_t millis = std::llround(number * millisInDay);
  if (kind_ == Kind::Time) {
    return clockText(millis);
  }
  const std::string day = dayZero.addDays(millis / millisInDay).toString(Qt::ISODate).toStdString();
  return millis % millisInDay == 0 ? day : day + " " + clockText(millis % millisInDay);
}

}  // namespace towerlab
