#include <QLocale>

#include "drawing/lettering.h"
#include "drawing/theme.h"
#include "report/document/difficulty.h"
#include "report/document/report_data.h"
#include "report/document/summary.h"
#include "report/norms/norms_text.h"
#include "report/score_text.h"
#include "report/sentences.h"
#include "report/session_text.h"
#include "report/test_text.h"
#include "report/validity.h"

namespace towerlab {

namespace {

using Style = parts::Paragraph::Style;
constexpr double barHeight = 10;

QString reportTitle(const Protocol& protocol) {
  const auto isHanoi = [](const Trial* trial) { return trial->problem.puzzle.isHanoi(); };
  const std::vector<const Trial*> trials = protocol.scoredTrials();
  const bool hasHanoi = std::ranges::any_of(trials, isHanoi);
  if (hasHanoi == !std::ranges::all_of(trials, isHanoi)) {
    return tr("Tower test report");
  }
  return hasHanoi ? tr("Tower of Hanoi report") : tr("Tower of London report");
}

Facts whoAndWhen(const ReportData& data) {
  const Session& session = data.scored.session;
  const ParticipantRecord& person = data.history.participant;
  const Identity& identity = person.identity;
  const std::optional<double> education = person.demographics.educationYears;
  Facts facts{
      {tr("Participant"),
       inOneLine({QString::fromStdString(identity.name), QString::fromStdString(person.code),
                  identity.isSealed ? tr("name encrypted") : QString(),
                  identity.recordNumber.empty()
                      ? QString()
                      : tr("record %1").arg(QString::fromStdString(identity.recordNumber))})},
      {tr("Age and background"),
       inOneLine(
           {ageText(identity.birthDate, session.date, session.ageYears),
            identity.birthDate.empty() ? QString() : tr("born %1").arg(SessionText::day(identity.birthDate)),
            wordFor(person.demographics.sex),
            education
                ? tr("%1 years of education").arg(QLocale().toString(*education)).replace(' ', QChar::Nbsp)
                : QString()})},
      {tr("Tested"),
       inOneLine({SessionText::day(session.date), SessionText::visit(session, data.scored.visit)})},
      {tr("Test"), testName(*session.protocol)},
      {tr("Reason for referral"), data.noted(NoteKind::Referral)},
      {tr("Examiner and context"),
       inOneLine({QString::fromStdString(session.examiner),
                  session.conditions.context ? SessionText::context(*session.conditions.context) : QString(),
                  data.noted(NoteKind::Context)})}};
  std::erase_if(facts, [](const auto& fact) { return fact.second.isEmpty(); });
  return facts;
}

/// In the order of the page. Some mean nothing without a norm.
std::vector<std::string_view> mainMeasures(const ReportData& data, const ProfilePlot& plot) {
  const Analysis& analysis = data.scored.analysis;
  const auto has = [&](std::string_view name) { return sessionMeasure(name).get(analysis) != Value(); };
  const auto isNormed = [&](std::string_view name) {
    return std::ranges::count(plot.rows, name, &ProfilePlot::Row::measure) > 0;
  };
  std::vector<std::string_view> names{
      has("points") || !analysis.protocol->allowsRetries() ? "points" : "level_score",
      measures::correctRate,
      measures::answerTime,
      measures::answerSlope,
      "trials_to_criterion",
      "trials_solved",
      "trials_optimal",
      measures::netEfficiency,
      measures::ability,
      has(measures::meanPlanning) ? measures::meanPlanning : "first_move_ms_mean",
      measures::timePerMove,
      measures::carry,
      isNormed(measures::violationRate) ? measures::violationRate : "violations"};
  std::erase_if(names, [&](std::string_view name) {
    return !has(name) || (name == measures::ability && !isNormed(name));
  });
  for (const ProfilePlot::Row& row : plot.rows) {
    if (!data.norms()->citation.empty() && std::ranges::count(names, row.measure) == 0) {
      names.emplace_back(sessionMeasure(row.measure).name);
    }
  }
  return names;
}

parts::Grid rawScores(const ReportData& data) {
  const SessionScores scores = sessionScores(data.scored.analysis);
  std::vector<QStringList> cells;
  for (const std::string_view name : mainMeasures(data, {})) {
    cells.push_back({SessionText::caption(data.scored, name),
                     scoreText(sessionMeasure(name), *data.scored.session.protocol, scores),
                     scoreExplanation(name)});
  }
  return {TextTable::of({{tr("Measure")}, {tr("Score"), {}, true}, {tr("What it means")}}, cells), 2};
}

parts::Grid normedScores(const ReportData& data, const ProfilePlot& plot) {
  constexpr int barColumn = 2;
  constexpr double barWidth = 164;
  const SessionScores scores = sessionScores(data.scored.analysis);
  parts::Grid grid{.wideColumn = 4};
  std::vector<QStringList> cells;
  for (const std::string_view name : mainMeasures(data, plot)) {
    const int index = static_cast<int>(cells.size());
    QStringList& row =
        cells.emplace_back(QStringList{SessionText::caption(data.scored, name),
                                       scoreText(sessionMeasure(name), *data.scored.session.protocol, scores),
                                       {},
                                       {},
                                       tr("not ranked")});
    const auto normed = std::ranges::find(plot.rows, name, &ProfilePlot::Row::measure);
    if (normed == plot.rows.end()) {
      continue;
    }
    row = {row[0] + (normed->caption.endsWith("†") ? " †" : ""),
           row[1],
           {},
           normed->percentileText,
           normed->label};
    if (normed->percentile) {
      grid.pictures[{index, barColumn}] = {{barWidth, barHeight},
                                           [shown = *normed](QPainter& painter, const QRectF& area) {
                                             paintPercentileStrip(painter, area, shown);
                                           },
                                           normed->percentileText};
      grid.pictures[{-1, barColumn}] = {
          {barWidth, 13},
          [](QPainter& painter, const QRectF& area) { paintPercentileScale(painter, area, barHeight); },
          tr("Percentile")};
    }
    if (normed->isUnusual) {
      grid.markedRows.push_back(index);
    }
  }
  grid.table = TextTable::of({{tr("Measure")},
                              {tr("Score"), {}, true},
                              {},
                              {grid.pictures.empty() ? QString() : tr("Percentile"), {}, true},
                              {tr("Range")}},
                             cells);
  return grid;
}

void addScores(Document& document, const ReportData& data, const ProfileText& profile) {
  document.add(parts::Heading{tr("Scores")});
  if (profile.plot.rows.empty()) {
    document.add(rawScores(data));
  } else {
    const parts::Grid grid = normedScores(data, profile.plot);
    const auto shows = [&](std::string_view name) {
      return std::ranges::count(mainMeasures(data, profile.plot), name) > 0;
    };
    document.add(grid);
    document.say(
        (QStringList{grid.pictures.empty() ? QString()
                                           : tr("A percentile is the share of the reference group who did "
                                                "worse; the shaded band is the average range."),
                     shows(measures::netEfficiency) ? tr("Planning efficiency is progress toward the goal "
                                                         "per move, where 1 means that no move was wasted.")
                                                    : QString(),
                     shows(measures::ability)
                         ? tr("Quality of choices allows for how hard each move was to find.")
                         : QString()} +
         profile.footnotes)
            .join(' ')
            .simplified(),
        Style::Small);
  }
  document.say(profile.cautions.join(' '), Style::Caution);
}

QString nameOfGroup(const DifficultyGroup& group, std::size_t index, std::size_t groups, bool wasStopped) {
  const QString moves =
      group.shortest == group.longest
          ? countOf(group.longest, "move")
          : tr("%1 to %2").arg(QString::number(group.shortest), countOf(group.longest, "move"));
  const std::array names{tr("Short"), groups == 2 ? tr("Long") : tr("Medium"), tr("Long")};
  const qsizetype missing = group.planned - std::ssize(group.given);
  return inOneLine(
      {groups == 1 ? moves : QString("%1 (%2)").arg(names.at(index), moves),
       missing > 0 ? (wasStopped ? tr("%1 not given") : tr("%1 not scored")).arg(missing) : QString()});
}

void paintShare(QPainter& painter, const QRectF& area, double share) {
  painter.setPen(Qt::NoPen);
  for (const auto& [colour, part] : {std::pair(colours::quietTint, 1.0), std::pair(colours::accent, share)}) {
    painter.setBrush(colour);
    painter.drawRoundedRect(QRectF(area.topLeft(), QSizeF(area.width() * part, area.height())),
                            area.height() / 2, area.height() / 2);
  }
}

parts::Grid answersByDifficulty(const Analysis& analysis) {
  const std::vector<DifficultyGroup> groups = difficultyGroups(analysis);
  parts::Grid grid;
  std::vector<QStringList> cells;
  for (const DifficultyGroup& group : groups) {
    const QString right =
        group.given.empty() ? "–" : tr("%1 of %2").arg(group.solved()).arg(group.given.size());
    if (!group.given.empty()) {
      grid.pictures[{static_cast<int>(cells.size()), 1}] = {
          {120, barHeight - 2},
          [share = group.solved() / static_cast<double>(group.given.size())](
              QPainter& painter, const QRectF& area) { paintShare(painter, area, share); },
          right};
    }
    cells.push_back({nameOfGroup(group, cells.size(), groups.size(),
                                 analysis.leftOut > 0 || analysis.notReachedCount() > 0),
                     {},
                     right,
                     valueText(sessionMeasure(measures::answerTime), toValue(group.timeToRightAnswer()))});
  }
  grid.table = TextTable::of({{tr("Problems")},
                              {tr("Right answers")},
                              {{}, {}, true},
                              {scoreCaption(measures::answerTime), {}, true}},
                             cells);
  return grid;
}

parts::Grid movesByDifficulty(const Analysis& analysis) {
  constexpr int barColumn = 4;
  const std::vector<DifficultyGroup> groups = difficultyGroups(analysis);
  parts::Grid grid;
  std::vector<QStringList> cells;
  for (const DifficultyGroup& group : groups) {
    const auto outOfGiven = [&](int count) {
      return group.given.empty() ? "–" : tr("%1 of %2").arg(count).arg(group.given.size());
    };
    const QString efficiency =
        valueText(sessionMeasure(measures::netEfficiency), toValue(group.efficiency()));
    if (const std::optional<double> share = group.efficiency()) {
      grid.pictures[{static_cast<int>(cells.size()), barColumn}] = {
          {120, barHeight - 2},
          [share](QPainter& painter, const QRectF& area) { paintShare(painter, area, *share); },
          efficiency};
    }
    cells.push_back(
        {nameOfGroup(group, cells.size(), groups.size(),
                     analysis.leftOut > 0 || analysis.notReachedCount() > 0),
         outOfGiven(group.solved()),
         outOfGiven(group.optimal()),
         valueText(sessionMeasure(measures::meanPlanning), toValue(group.meanOf(startTimeOf(analysis)))),
         {},
         efficiency});
  }
  grid.table = TextTable::of(
      {{tr("Problems")},
       {tr("Solved"), {}, true},
       {tr("In the fewest moves"), {}, true},
       {startTimeOf(analysis) == &Attempt::firstPickUp ? tr("Before the first move") : tr("First move"),
        {},
        true},
       {tr("Planning efficiency")},
       {{}, {}, true}},
      cells);
  return grid;
}

void addDifficulty(Document& document, const Analysis& analysis) {
  document.add(parts::Heading{analysis.protocol->allowsRetries() ? tr("By difficulty, at the first attempt")
                                                                 : tr("By difficulty")});
  document.add(analysis.hasMoves ? movesByDifficulty(analysis) : answersByDifficulty(analysis));
  document.say(errorsByChoice(analysis), Style::Small);
}

void addValidity(Document& document, const ScoredSession& scored) {
  QStringList observed;
  for (const auto& [kind, times] : scored.analysis.recorded) {
    if (isBehaviour(kind)) {
      observed << SessionText::recorded(kind);
    }
  }
  const QStringList cautions = cautionsAbout(scored, false);
  document.add(parts::Heading{tr("Validity and observations")});
  document.say(inOneLine({validityLine(scored),
                          passedPractice(scored.analysis) == true ? tr("Practice solved") : QString(),
                          observed.isEmpty() ? QString() : tr("Observed: %1").arg(observed.join("; "))}));
  document.say(cautions.mid(0, cautionsOnFirstPage).join(' ') +
                   (cautions.size() > cautionsOnFirstPage ? " " + tr("More cautions are on the next page.")
                                                          : QString()),
               Style::Caution);
}

}  // namespace

void addFirstPage(Document& document, const ReportData& data) {
  const NormSet* norms = data.norms();
  const ProfileText profile =
      norms != nullptr ? profileText(data.entry().assessment(), *norms) : ProfileText();
  document.add(parts::Title{reportTitle(*data.scored.session.protocol), tr("Planning and problem solving"),
                            data.letterhead});
  document.add(parts::FactGrid{whoAndWhen(data)});
  document.add(parts::Summary{tr("Summary"), summarySentences(data).join(' ')});
  if (!data.scored.analysis.isInvalid &&
      std::ranges::any_of(data.scored.analysis.attempts, &Attempt::counted)) {
    addScores(document, data, profile);
    addDifficulty(document, data.scored.analysis);
  }
  addValidity(document, data.scored);
  document.add(parts::Closing{
      tr("Clinician’s impression"),
      data.typedImpression ? QString::fromStdString(*data.typedImpression) : data.noted(NoteKind::Impression),
      {tr("Signature"), tr("Name and role"), tr("Date")},
      (norms == nullptr || profile.plot.rows.empty()
           ? tr("No norms were used.")
           : tr("Norms: “%1”. %2").arg(QString::fromStdString(norms->title), describeNorms(*norms))) +
          " " +
          tr("This test has not been clinically validated, and its scores alone support no diagnosis.")});
}

}  // namespace towerlab
