#include "report/correction_text.h"

#include <algorithm>
#include <array>
#include <map>

#include "report/participant_text.h"
#include "report/sentences.h"
#include "report/session_text.h"

namespace towerlab {

namespace {

QString captionOfField(const std::string& field) {
  const std::map<std::string, QString> captions{{"participant", tr("Participant")},
                                                {"date", tr("Date")},
                                                {"age_years", tr("Age")},
                                                {"examiner", tr("Examiner")},
                                                {"label", tr("Label")},
                                                {"code", tr("Code")},
                                                {"sex", tr("Sex")},
                                                {"education_years", tr("Years of education")},
                                                {"handedness", tr("Handedness")},
                                                {"language", tr("Language")},
                                                {"study_group", tr("Group")},
                                                {"name", tr("Name")},
                                                {"record_number", tr("Record number")},
                                                {"birth_date", tr("Birth date")},
                                                {"notes", tr("Notes")},
                                                {"note", tr("Note")},
                                                {"referral", tr("Reason for referral")},
                                                {"context", tr("Context")},
                                                {"impression", tr("Clinician’s impression")}};
  const auto found = captions.find(field);
  return found != captions.end() ? found->second : sentenceOf(field).chopped(1);
}

QString shownValue(const std::string& field, const std::string& value) {
  if (value.empty()) {
    return tr("(none)");
  }
  if (field == "date" || field == "birth_date") {
    return SessionText::date(value);
  }
  return field == "age_years" ? ageText({}, {}, QString::fromStdString(value).toDouble())
                              : QString::fromStdString(value);
}

}  // namespace

QString correctionTitle(const Correction& correction, const History& history) {
  const std::array actions{tr("Visit moved"),
                           tr("Visit corrected"),
                           tr("Records merged"),
                           tr("Code changed"),
                           tr("Discarded as a false start"),
                           tr("Entry corrected"),
                           tr("Note amended"),
                           tr("Note withdrawn"),
                           tr("Undone")};
  const auto entry = std::ranges::find(history.entries, correction.subject,
                                       [](const HistoryEntry& each) { return each.session.uuid; });
  return inOneLine({actions.at(static_cast<std::size_t>(correction.kind)),
                    entry != history.entries.end()
                        ? tr("test of %1").arg(SessionText::date(entry->session.date))
                        : QString()});
}

QStringList correctionLines(const Correction& correction) {
  QStringList lines;
  for (const FieldChange& change : correction.shownChanges()) {
    lines << QString("%1: %2 → %3")
                 .arg(captionOfField(change.field), shownValue(change.field, change.from),
                      shownValue(change.field, change.to));
  }
  if (correction.reason.empty()) {
    return lines << (correction.isSealed ? tr("The details are encrypted.")
                                         : tr("Its values and reason are not in this database."));
  }
  return lines << tr("Reason: %1").arg(QString::fromStdString(correction.reason));
}

}  // namespace towerlab
