#include "report/document/report_data.h"

#include <QLocale>

#include "drawing/lettering.h"
#include "report/sentences.h"
#include "report/session_text.h"
#include "stats/norms/profile.h"

namespace towerlab {

Paper usualPaper() {
  constexpr std::array letterCountries{QLocale::UnitedStates, QLocale::Canada, QLocale::Mexico,
                                       QLocale::Philippines,  QLocale::Chile,  QLocale::Colombia};
  return std::ranges::count(letterCountries, QLocale::system().territory()) > 0 ? Paper::Letter : Paper::A4;
}

const HistoryEntry& ReportData::entry() const {
  return *std::ranges::find(history.entries, scored.session.uuid,
                            [](const HistoryEntry& each) { return each.session.uuid; });
}

const NormSet* ReportData::norms() const {
  return chosenNorms ? &*chosenNorms : normsFor(entry().assessment(), history.normSets);
}

const HistoryEntry* ReportData::earlier() const {
  const std::vector<const HistoryEntry*> all = earlierLike(history, entry());
  return all.empty() || !entry().assessment().exclusionReason().empty() ? nullptr : all.front();
}

QString ReportData::noted(NoteKind kind) const {
  QStringList texts;
  for (const Note& note : scored.session.notes) {
    if (note.kind == kind) {
      texts << SessionText::noteText(note);
    }
  }
  return texts.join('\n');
}

std::optional<QString> ReportData::editableImpression() const {
  const auto isSealed = [](const Note& note) {
    return note.kind == NoteKind::Impression && !note.sealed.empty();
  };
  return std::ranges::any_of(scored.session.notes, isSealed) ? std::nullopt
                                                             : std::optional(noted(NoteKind::Impression));
}

Document reportDocument(const ReportData& data) {
  constexpr int longestName = 50;
  const Session& session = data.scored.session;
  Document document{
      .footer = inOneLine({nameOf(data.history.participant).simplified().left(longestName),
                           SessionText::day(session.date), SessionText::visit(session, data.scored.visit),
                           "towerlab " + QString::fromUtf8(programVersion()).section('+', 0, 0),
                           translationNotice()})};
  addFirstPage(document, data);
  document.add(parts::PageBreak());
  addSecondPage(document, data);
  if (data.hasAppendix) {
    document.add(parts::PageBreak());
    addAppendix(document, data);
  }
  return document;
}

}  // namespace towerlab
