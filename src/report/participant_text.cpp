#include "report/participant_text.h"

#include <QDate>
#include <QLocale>

#include <cmath>

#include "report/sentences.h"
#include "report/session_text.h"

namespace towerlab {

QString lineAbout(const ParticipantRecord& participant, const std::string& today) {
  const Demographics& known = participant.demographics;
  const Identity& identity = participant.identity;
  const auto ifKnown = [](const QString& pattern, const QString& value) {
    return value.isEmpty() ? value : pattern.arg(value);
  };
  return inOneLine(
      {identity.name.empty() ? QString() : QString::fromStdString(participant.code),
       identity.isSealed ? tr("name encrypted") : QString(),
       ifKnown(tr("record %1"), QString::fromStdString(identity.recordNumber)),
       ifKnown(tr("born %1"), identity.birthDate.empty() ? QString() : SessionText::day(identity.birthDate)),
       ageText(identity.birthDate, today, std::nullopt), wordFor(known.sex),
       ifKnown(tr("%1 years of education"),
               known.educationYears ? QLocale().toString(*known.educationYears) : QString()),
       ifKnown(tr("handedness: %1"), wordFor(known.handedness)), QString::fromStdString(known.language),
       ifKnown(tr("group: %1"), QString::fromStdString(known.group))});
}

QString nameOf(const ParticipantRecord& participant) {
  return inOneLine(
      {QString::fromStdString(participant.code), QString::fromStdString(participant.identity.name)});
}

QString titleOf(const ParticipantRecord& participant) {
  return QString::fromStdString(participant.identity.name.empty() ? participant.code
                                                                  : participant.identity.name);
}

QString ageText(const std::string& birthDate, const std::string& date, std::optional<double> years) {
  const auto read = [](const std::string& iso) {
    return QDate::fromString(QString::fromStdString(iso).left(10), Qt::ISODate);
  };
  const QDate born = read(birthDate);
  const QDate day = read(date);
  int months = 0;
  if (born.isValid() && day.isValid() && born <= day) {
    months = ((day.year() - born.year()) * 12) + day.month() - born.month();
    months -= born.addMonths(months) > day ? 1 : 0;
  } else if (!years) {
    return {};
  } else if (*years == std::floor(*years)) {
    // Whoever gave whole years did not say how many months.
    return countOf(static_cast<std::size_t>(*years), "year");
  } else {
    months = (12 * static_cast<int>(*years)) + std::min(11, qRound(12 * (*years - std::floor(*years))));
  }
  return countOf(months / 12, "year") + " " + countOf(months % 12, "month");
}

}  // namespace towerlab
