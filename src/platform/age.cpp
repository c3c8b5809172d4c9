#include "platform/age.h"

#include <QDate>

#include <cmath>

namespace towerlab {

std::optional<double> ageOn(const std::string& date, const std::string& birthDate) {
  const auto read = [](const std::string& text) {
    return QDate::fromString(QString::fromStdString(text).left(10), Qt::ISODate);
  };
  const QDate day = read(date);
  const QDate birth = read(birthDate);
  if (!day.isValid() || !birth.isValid() || day < birth) {
    return std::nullopt;
  }
  int years = day.year() - birth.year();
  years -= birth.addYears(years) > day ? 1 : 0;
  const QDate birthday = birth.addYears(years);
  const qint64 tenths = 10 * birthday.daysTo(day) / birthday.daysTo(birth.addYears(years + 1));
  return static_cast<double>((qint64{years} * 10) + tenths) / 10;
}

double listedAgeOn(const std::string& date, double listedAge, const std::string& firstDate) {
  const double years = std::floor(ageOn(date, firstDate).value_or(0));
  return years == 0 ? listedAge : std::round((listedAge + years) * 10) / 10;
}

}  // namespace towerlab
