#include "exchange/csv/cell_dates.h"

#include <QDateTime>
#include <QLocale>
#include <QRegularExpression>

namespace towerlab {
namespace {

QString toQt(std::string_view text) { return QString::fromUtf8(text.data(), std::ssize(text)).simplified(); }

QRegularExpressionMatch matchYearLast(const QString& text) {
  static const QRegularExpression pattern(R"(^(\d\d?)([/.-]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?!\d))");
  return pattern.match(text);
}

/// Two digits mean the latest such year that has begun.
int fullYear(int year) {
  const int now = QDate::currentDate().year();
  return year >= 100 ? year : now - ((now - year) % 100);
}

QDate parseYearLast(const QRegularExpressionMatch& match, std::optional<DateOrder> order) {
  const int first = match.captured(1).toInt();
  const int second = match.captured(3).toInt();
  const int year = fullYear(match.captured(4).toInt());
  const QDate dayFirst(year, second, first);
  const QDate monthFirst(year, first, second);
  if (order) {
    return order == DateOrder::DayFirst ? dayFirst : monthFirst;
  }
  // Where dots are used, the day comes first.
  if (dayFirst.isValid() && monthFirst.isValid() && first != second && match.captured(2) != ".") {
    throw Error(Cause::Ambiguous, "{} could be day first or month first",
                inQuotes(match.captured().toStdString()))
        .offering(Option::DateOrder, "puts the day first", "dmy")
        .offering(Option::DateOrder, "puts the month first", "mdy");
  }
  return dayFirst.isValid() ? dayFirst : monthFirst;
}

QDate parseDay(QString text, std::optional<DateOrder> order) {
  if (const QDate day = text.size() == 10 ? QDate::fromString(text, Qt::ISODate) : QDate(); day.isValid()) {
    return day;
  }
  if (const auto match = matchYearLast(text); match.hasMatch() && match.capturedLength() == text.size()) {
    return parseYearLast(match, order);
  }
  static const QRegularExpression decoration(R"((?<=\d)(st|nd|rd|th)\b|[-/.,])");
  text = text.replace(decoration, " ").simplified();
  for (const char* format : {"yyyy M d", "yyyyMMdd", "d MMM yyyy", "d MMMM yyyy", "MMM d yyyy", "MMMM d yyyy",
                             "ddMMMyyyy", "dddd MMMM d yyyy", "dddd d MMMM yyyy", "ddd d MMM yyyy"}) {
    if (const QDate day = QLocale::c().toDate(text, format); day.isValid()) {
      return day;
    }
  }
  const QDate day = QLocale::c().toDate(text, "d MMM yy");
  return day.isValid() ? QDate(fullYear(day.year() % 100), day.month(), day.day()) : day;
}

QTime timeOf(const QRegularExpressionMatch& clock) {
  int hour = clock.captured("hour").toInt();
  if (const QString half = clock.captured("half").toLower(); !half.isEmpty() && hour <= 12) {
    hour = (hour % 12) + (half == "p" ? 12 : 0);
  }
  return {hour, clock.captured("minute").toInt(), clock.captured("second").toInt()};
}

/// `+01:00`, or empty if the text gave none.
QString offsetOf(const QRegularExpressionMatch& clock) {
  if (clock.hasCaptured("utc")) {
    return "+00:00";
  }
  return clock.hasCaptured("hours")
             ? clock.captured("hours") + ":" + clock.captured("minutes").leftJustified(2, '0')
             : QString();
}

std::optional<DateOrder> evidentOrder(std::string_view text) {
  const auto match = matchYearLast(toQt(text));
  if (match.captured(1).toInt() > 12) {
    return DateOrder::DayFirst;
  }
  return match.captured(3).toInt() > 12 ? std::optional(DateOrder::MonthFirst) : std::nullopt;
}

}  // namespace

LogDate parseDate(std::string_view text, std::optional<DateOrder> order) {
  static const QRegularExpression clockPattern(
      R"((T|,? )(?<hour>\d\d?):(?<minute>\d\d)(:(?<second>\d\d)([.,]\d+)?)? ?((?<half>[ap])m)? ?)"
      R"(((?<utc>Z|UTC|GMT)|(?<hours>[+-]\d\d):?(?<minutes>\d\d)?)?$)",
      QRegularExpression::CaseInsensitiveOption);
  const QString whole = toQt(text);
  const QRegularExpressionMatch clock = clockPattern.match(whole);
  const QDate day = parseDay(clock.hasMatch() ? whole.left(clock.capturedStart()) : whole, order);
  const QTime time = clock.hasMatch() ? timeOf(clock) : QTime(0, 0);
  const QString offset = offsetOf(clock);
  const QString local = day.toString(Qt::ISODate) + "T" + time.toString(Qt::ISODate);
  const QDateTime moment = QDateTime::fromString(local + (offset.isEmpty() ? "Z" : offset), Qt::ISODate);
  if (!day.isValid() || !time.isValid() || !moment.isValid()) {
    const bool isDayNumber = whole.toDouble() > 10'000 && whole.toDouble() < 100'000;
    throw Error("{} is not a date: {}", inQuotes(text),
                isDayNumber
                    ? "if it is a spreadsheet's day number, format the column as dates and save it again"
                    : "write it like 2026-03-04");
  }
  return {(clock.hasMatch() ? local + offset : day.toString(Qt::ISODate)).toStdString(),
          Instant(Millis(moment.toMSecsSinceEpoch()))};
}

LogDate DateReader::read(std::string_view text) const {
  if (!matchYearLast(toQt(text)).hasMatch()) {
    return parseDate(text, std::nullopt);
  }
  std::call_once(hasLookedForOrder_, [this] {
    file_.forEachRow(order_ ? CsvFile::Rows() : file_.allRows(), [this](const CsvRow& row) {
      if (!order_) {
        evidence_ = row.value(column_);
        order_ = evidentOrder(evidence_);
      }
    });
  });
  return parseDate(text, order_);
}

std::vector<Notice> DateReader::assumptions() const {
  if (!order_ || evidence_.empty()) {
    return {};
  }
  return {fmt::format("dates were read with the {} first, as {} shows",
                      order_ == DateOrder::DayFirst ? "day" : "month", inQuotes(evidence_))};
}

}  // namespace towerlab
