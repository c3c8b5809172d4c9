#include <QLocale>

#include "drawing/board/board_painting.h"
#include "drawing/lettering.h"
#include "report/document/difficulty.h"
#include "report/document/report_data.h"
#include "report/history_text.h"
#include "report/norms/norms_text.h"
#include "report/score_text.h"
#include "report/sentences.h"
#include "report/session_text.h"
#include "report/test_text.h"
#include "report/validity.h"
#include "scoring/attempt_scores.h"

namespace towerlab {

namespace {

using Style = parts::Paragraph::Style;

parts::Picture pictureOf(const Attempt& attempt, const Position& position, double height) {
  return {{height * 3.2, height},
          [problem = *attempt.play.problem, appearance = attempt.trial().settings.appearance(), position](
              QPainter& painter, const QRectF& area) {
            paintBoard(painter, {area, problem, false, appearance}, {position});
          },
          QString::fromStdString(position.text())};
}

/// The first attempt's, and how any later ones went.
QString resultOf(const Attempt& first, const Analysis& analysis) {
  QString later;
  bool isPassedLater = false;
  for (const Attempt& other : analysis.attempts) {
    if (other.index == first.index && other.number > first.number && !wasCutShort(other.outcome)) {
      isPassedLater = isPassed(other) && !isSolved(first) && !first.isOneTouch();
      later =
          (isPassed(other) ? tr("passed at attempt %1") : tr("not passed by attempt %1")).arg(other.number);
    }
  }
  if (isPassedLater) {
    return later.replace(0, 1, later.front().toUpper());
  }
  return inOneLine({isSolved(first) || first.isOneTouch() ? QString() : tr("Not solved"),
                    SessionText::result(first), later});
}

void addProblems(Document& document, const Analysis& analysis) {
  const auto count = std::ranges::count(analysis.attempts, true, &Attempt::counted);
  const double height =
      std::clamp(330.0 / static_cast<double>(std::max<std::ptrdiff_t>(count, 1)), 22.0, 30.0);
  const TrialMeasure& total = *std::ranges::find(trialMeasures(), "total_ms", &ColumnInfo::name);
  const StartTime startTime = startTimeOf(analysis);
  parts::Grid grid{.wideColumn = 3};
  std::vector<QStringList> cells;
  for (const Attempt& attempt : analysis.attempts) {
    if (attempt.counted) {
      const Problem& problem = *attempt.play.problem;
      grid.pictures[{static_cast<int>(cells.size()), 1}] = pictureOf(attempt, problem.start, height);
      grid.pictures[{static_cast<int>(cells.size()), 2}] = pictureOf(attempt, problem.goal, height);
      cells.push_back(
          {QString::number(problemNumber(*attempt.protocol, attempt.index)),
           {},
           {},
           resultOf(attempt, analysis),
           QString::number(attempt.minMoves),
           attempt.isOneTouch() ? "–" : QString::number(moveCount(attempt)),
           violationCount(attempt) && !attempt.isOneTouch() ? QString::number(*violationCount(attempt)) : "–",
           valueText(total, toValue(attempt.*startTime)),
           valueText(total, toValue(attempt.total))});
    }
  }
  const auto figure = [](const QString& heading) { return TextTable::Heading{heading, {}, true}; };
  std::vector<TextTable::Heading> headings{
      {},
      {tr("Start")},
      {tr("Goal")},
      {tr("Outcome")},
      figure(tr("Fewest")),
      figure(tr("Moves")),
      figure(tr("Violations")),
      figure(startTime == &Attempt::firstPickUp ? tr("Planning") : tr("First move")),
      figure(tr("Time"))};
  const auto dropColumnsOfMoves = [](auto& row) { row.erase(row.end() - 4, row.end() - 1); };
  if (!analysis.hasMoves) {
    dropColumnsOfMoves(headings);
    std::ranges::for_each(cells, dropColumnsOfMoves);
  }
  grid.table = TextTable::of(std::move(headings), cells);
  document.add(parts::Heading{tr("The problems")});
  if (count == 0) {
    document.say(tr("No problem of this session is scored."));
  } else {
    document.add(std::move(grid));
    document.say(analysis.protocol->allowsRetries() && analysis.hasMoves
                     ? tr("The moves, violations and times are those of the first attempt.")
                     : QString(),
                 Style::Small);
  }
}

void addChange(Document& document, const ReportData& data) {
  constexpr std::size_t mostVisits = 5;
  std::vector<HistoryEntry> visits;
  for (const HistoryEntry* entry = data.history.entries.data(); entry <= &data.entry(); ++entry) {
    if (entry->visit || entry == &data.entry()) {
      visits.push_back(*entry);
    }
  }
  document.add(parts::Heading{tr("Change since earlier visits")});
  if (visits.size() < 2) {
    document.say(tr("There are none on record."));
    return;
  }
  const HistoryEntries shown = HistoryEntries(visits).last(std::min(visits.size(), mostVisits));
  const HistoryEntry* earlier = data.earlier();
  if (earlier == nullptr || visits.size() > 2) {
    document.add(parts::Grid{historyTable(shown), 2});
  }
  QStringList cautions = comparisonWarnings(shown);
  if (earlier != nullptr) {
    const ChangeText text = changeText(data.history, *earlier, data.entry(), data.norms());
    if (text.table.rows > 0) {
      document.add(parts::Grid{text.table});
    }
    document.say(text.footnote, Style::Small);
    cautions << text.cautions;
  }
  document.say(shown.size() < visits.size()
                   ? tr("The first %1 visits are not shown. ").arg(visits.size() - shown.size())
                   : QString(),
               Style::Small);
  document.say(cautions.join(' '), Style::Caution);
}

QString conditionsOf(const Session& session) {
  const Conditions& conditions = session.conditions;
  return inOneLine(
      {conditions.language ? tr("language: %1").arg(wordFor(languageName(*conditions.language).toStdString()))
                           : QString(),
       conditions.arm ? tr("arm: %1").arg(QString::fromStdString(*conditions.arm)) : QString(),
       conditions.hand ? tr("hand: %1").arg(wordFor(*conditions.hand)) : QString(),
       conditions.tremorGuardMs > 0 ? tr("tremor guard %1 ms").arg(*conditions.tremorGuardMs) : QString()});
}

}  // namespace

void addSecondPage(Document& document, const ReportData& data) {
  const Session& session = data.scored.session;
  addProblems(document, data.scored.analysis);
  addChange(document, data);

  QStringList notes = SessionText::observations(session);
  for (const Note& note : session.notes) {
    if (note.kind == NoteKind::Note) {
      notes << SessionText::noteCaption(session, note) + ": " + SessionText::noteText(note);
    }
  }
  QStringList cautions = cautionsAbout(data.scored);
  for (const QString& shown : cautionsAbout(data.scored, false).mid(0, cautionsOnFirstPage)) {
    cautions.removeOne(shown);
  }
  const QStringList remarks =
      data.norms() != nullptr ? profileText(data.entry().assessment(), *data.norms()).remarks : QStringList();
  const QString conditions = conditionsOf(session);
  if (!notes.isEmpty() || !cautions.isEmpty() || !remarks.isEmpty() || !conditions.isEmpty()) {
    document.add(parts::Heading{tr("Notes"), 16});
  }
  document.say(notes.join('\n'));
  document.say(cautions.join(' '), Style::Caution);
  document.say(conditions.isEmpty() ? QString() : tr("How it was given: %1").arg(conditions), Style::Small);
  document.say(remarks.join(' '), Style::Small);
}

}  // namespace towerlab
