#include "report/document/summary.h"

#include <set>

#include "drawing/lettering.h"
#include "report/document/difficulty.h"
#include "report/norms/norms_text.h"
#include "report/score_text.h"
#include "report/sentences.h"
#include "report/session_text.h"
#include "scoring/attempt_scores.h"

namespace towerlab {

namespace {

/// Where there are too many sentences, those of the lowest rank go. A finding never does.
enum class Rank { Filler, Fact, Count, Finding };

struct Sentence {
  QString text;
  Rank rank = Rank::Finding;
};

class Summariser {
 public:
  explicit Summariser(const ReportData& data)
      : data_(data),
        analysis_(data.scored.analysis),
        norms_(data.norms()),
        profile_(norms_ != nullptr ? profileOf(data.entry().assessment(), *norms_) : Profile()) {}

  std::vector<Sentence> all() const {
    return {counts(), standing(), start(), speed(), hands(), difficulty(), rules(), change()};
  }

 private:
  /// The first of them that the norms rank, or null.
  const NormedScore* ranked(const std::vector<std::string_view>& names) const {
    for (const std::string_view name : names) {
      for (const NormedScore& score : profile_.scores) {
        if (score.measure->name == name && score.isRanked()) {
          return &score;
        }
      }
    }
    return nullptr;
  }

  /// The measures of how well it was solved, with the one that speaks best for this test first.
  std::vector<std::string_view> accuracyMeasures() const {
    std::vector<std::string_view> names{measures::netEfficiency, "trials_optimal",      measures::ability,
                                        "trials_solved",         "capped_excess_moves", "toward_rate"};
    names.insert(analysis_.hasMoves ? names.end() : names.begin(), measures::correctRate);
    names.insert(analysis_.protocol->allowsRetries() ? names.begin() : names.end(),
                 {"points", "level_score", "trials_passed"});
    return names;
  }

  static bool isLow(const NormedScore* score) {
    return score != nullptr && (score->adjusted ? score->adjusted->isPastCutoff
                                                : score->labels().second <= ScoreLabel::BelowAverage);
  }

  /// Empty if no norm says.
  std::optional<bool> isAccurate() const {
    const NormedScore* score = ranked(accuracyMeasures());
    if (score == nullptr) {
      return std::nullopt;
    }
    if (score->adjusted) {
      return !score->adjusted->isPastCutoff && score->adjusted->equivalentScore != 1;
    }
    const auto [lowest, highest] = score->labels();
    return lowest > ScoreLabel::LowAverage || highest <= ScoreLabel::LowAverage
               ? std::optional(lowest > ScoreLabel::LowAverage)
               : std::nullopt;
  }

  bool hasRetries() const { return analysis_.protocol->allowsRetries(); }

  static QString subjectOf(const NormedMeasure& measure) {
    return measure.name == measures::netEfficiency ? scoreCaption(measure.name)
                                                   : tr("The score “%1”").arg(scoreCaption(measure.name));
  }

  static QString withAside(const QString& sentence, const QString& aside) {
    return aside.isEmpty() ? sentence : sentence.chopped(1) + "; " + aside + ".";
  }

  bool hasSlowHands() const { return isLow(ranked({measures::carry})); }

  Sentence counts() const {
    const auto gaveUp = std::ranges::count_if(analysis_.attempts, [](const Attempt& each) {
      return each.counted && each.outcome == Outcome::GaveUp;
    });
    const QString aside = gaveUp > 0 ? tr("gave up on %1").arg(gaveUp) : QString();
    if (analysis_.hasAnswers) {
      return {withAside(withAside(SessionText::headline(data_.scored), aside),
                        analysis_.leftOut > 0 ? tr("the stopping rule ended the test") : QString())};
    }
    if (hasRetries() && isFinished(analysis_.status)) {
      const QString passed =
          tr("Passed %1 of the %2 problems within the attempts allowed, and solved %3 at the first attempt.")
              .arg(score("trials_passed"), QString::number(analysis_.planned - analysis_.notReachedCount()),
                   score("trials_solved"));
      return {withAside(withAside(passed, aside),
                        analysis_.leftOut > 0 ? tr("the stopping rule ended the test") : QString())};
    }
    if (analysis_.leftOut == 0) {
      return {withAside(SessionText::headline(data_.scored), aside)};
    }
    return {withAside(
        tr("The stopping rule ended the test after %1 of its %2 problems; %3 were solved, %4 of them in "
           "the fewest moves.")
            .arg(score(measures::trials), score(measures::trialsPlanned), score("trials_solved"),
                 score("trials_optimal")),
        aside)};
  }

  QString score(std::string_view name) const {
    return valueText(sessionMeasure(name), sessionMeasure(name).get(analysis_));
  }

  Sentence standing() const {
    const NormedScore* main = ranked(accuracyMeasures());
    if (main == nullptr) {
      return {
          norms_ == nullptr
              ? tr("There are no norms for this test, so these results cannot be called normal or abnormal.")
              : tr("The norms do not rank this performance, so it cannot be called normal or abnormal.")};
    }
    QStringList allowed;
    for (const Covariate covariate : {Covariate::Age, Covariate::Education, Covariate::Sex}) {
      if (std::ranges::any_of(norms_->find(*main->measure)->norms, [&](const Norm& norm) {
            // The bands of an equation say only for whom it holds.
            return norm.regression && norms_->find(*main->measure)->norms.size() == 1
                       ? norm.regression->equation.needs().contains(std::string(nameOf(covariate)))
                       : norm.dependsOn(covariate);
          })) {
        allowed << wordFor(nameOf(covariate));
      }
    }
    const QString subject = subjectOf(*main->measure);
    const QString figure =
        main->adjusted ? adjustedText(*main) : tr("percentile %1").arg(percentileText(*main));
    const QString label = rangeLabel(*main).remove(" *");
    QStringList others;
    for (const std::string_view name :
         {std::string_view("points"), std::string_view("trials_solved"), std::string_view("trials_optimal"),
          measures::netEfficiency, measures::ability}) {
      if (const NormedScore* other = ranked({name});
          other != nullptr && other->isUnusual() == true && !isLow(main)) {
        others << scoreCaption(name);
      }
    }
    return {withAside(allowed.isEmpty()
                          ? tr("%1 was %2 (%3).").arg(subject, label, figure)
                          : tr("%1 was %2 for %3 (%4).").arg(subject, label, listOf(allowed), figure),
                      others.isEmpty() ? QString() : tr("but unusually low: %1").arg(others.join(", ")))};
  }

  static QString listOf(const QStringList& words) {
    return words.size() == 1 ? words.front()
                             : tr("%1 and %2").arg(words.first(words.size() - 1).join(", "), words.back());
  }

  const NormedScore* starting() const {
    return ranked({measures::meanPlanning, "planning_ms_median", measures::planning, "first_move_ms_mean"});
  }

  Sentence answering() const {
    if (isLow(ranked({measures::answerTime}))) {
      return {tr("Right answers took longer than most people take.")};
    }
    return {score(measures::answerTime) == "–"
                ? QString()
                : tr("A right answer usually took %1.").arg(score(measures::answerTime)),
            Rank::Fact};
  }

  Sentence start() const {
    if (!analysis_.hasMoves) {
      return answering();
    }
    if (isLow(starting())) {
      return {isAccurate() == false
                  ? tr("Problems were started sooner than most people start them, and then often went wrong.")
                  : tr("Problems were started sooner than most people start them.")};
    }
    return {starting() != nullptr || score(measures::meanPlanning) == "–"
                ? QString()
                : tr("The first move was begun after %1 on average.").arg(score(measures::meanPlanning)),
            Rank::Fact};
  }

  Sentence speed() const {
    if (!analysis_.hasMoves) {
      return {};
    }
    const NormedScore* moving =
        ranked({measures::timePerMove, "total_ms", "execution_ms", "pace", "latency_ms_median"});
    const bool startsLate =
        starting() != nullptr && isBelowAverage(100 - starting()->percentiles().value().low);
    // Slow hands alone make every move slow.
    const bool movesSlowly = isLow(moving) && !hasSlowHands();
    if (!startsLate && !movesSlowly) {
      const bool isKnownUsual =
          moving != nullptr && !moving->adjusted && moving->labels().first > ScoreLabel::LowAverage;
      return {isKnownUsual && !hasSlowHands() ? tr("The moves were not slow.") : QString(), Rank::Fact};
    }
    const QString ofOne = startsLate ? tr("the first move took longer than most people take")
                                     : tr("the moves took longer than most people take");
    const QString what =
        startsLate && movesSlowly ? tr("both starting and moving took longer than most people take") : ofOne;
    return {(isAccurate() == true ? tr("The work was slow but accurate: %1.") : tr("The work was slow: %1."))
                .arg(what)};
  }

  Sentence hands() const {
    return {hasSlowHands() ? tr("Pieces were carried more slowly than most people carry them, so the times "
                                "reflect movement as well as thinking.")
                           : QString()};
  }

  Sentence difficulty() const {
    const std::vector<DifficultyGroup> groups = difficultyGroups(analysis_);
    if (groups.size() < 2 || groups.front().given.empty() || groups.back().given.empty()) {
      return {};
    }
    const DifficultyGroup& easy = groups.front();
    const DifficultyGroup& hard = groups.back();
    const QString aside = hasRetries() ? tr("that is at the first attempt") : QString();
    if (!analysis_.hasMoves) {
      return {tr("Of the shortest problems, %1 of %2 were answered correctly, and of the longest %3 of %4.")
                  .arg(easy.solved())
                  .arg(easy.given.size())
                  .arg(hard.solved())
                  .arg(hard.given.size()),
              Rank::Count};
    }
    if (easy.solved() < std::ssize(easy.given)) {
      return {withAside(tr("Even among the shortest problems, %1 of %2 went unsolved.")
                            .arg(std::ssize(easy.given) - easy.solved())
                            .arg(easy.given.size()),
                        aside),
              Rank::Count};
    }
    if (easy.efficiency() >= 0.9 &&
        (hard.solved() <= std::ssize(hard.given) / 2 || hard.efficiency().value_or(1) <= 0.6)) {
      return {withAside(tr("The shortest problems were all solved with few or no extra moves; difficulty "
                           "showed only on longer ones."),
                        aside)};
    }
    return {
        withAside(
            tr("Of the longest problems, %1 of %2 were solved.").arg(hard.solved()).arg(hard.given.size()),
            aside),
        Rank::Filler};
  }

  Sentence rules() const {
    std::size_t all = 0;
    std::set<TrialIndex> trials;
    // The scores count only first attempts.
    for (const Attempt& attempt : analysis_.attempts) {
      if (attempt.role() == Role::Test && !attempt.isInvalid && violationCount(attempt) > 0) {
        all += *violationCount(attempt);
        trials.insert(attempt.index);
      }
    }
    if (all == 0) {
      return {score("violations") == "–" ? QString() : tr("No rule was broken."), Rank::Fact};
    }
    const QString violations = countOf(all, "violation");
    const QString problems = countOf(trials.size(), "problem");
    if (isLow(ranked({measures::violationRate, "violations"}))) {
      return {tr("Rules were broken more often than most people break them: %1, in %2.")
                  .arg(violations, problems)};
    }
    return {tr("The rules were broken in %2 (%1 in all).").arg(violations, problems), Rank::Count};
  }

  Sentence change() const {
    const HistoryEntry* earlier = data_.earlier();
    if (earlier == nullptr) {
      return {isFinished(analysis_.status) ? tr("There is no earlier result of this test to compare.")
                                           : QString()};
    }
    const std::vector<MeasureChange> changes =
        changeText(data_.history, *earlier, data_.entry(), norms_).change.measures;
    const MeasureChange* shown = nullptr;
    for (const std::string_view name : accuracyMeasures()) {
      const auto found = std::ranges::find(changes, &normedMeasure(name), &MeasureChange::measure);
      shown = found != changes.end() && (shown == nullptr || (!shown->verdict() && found->verdict()))
                  ? &*found
                  : shown;
    }
    const QString day = earlier->session.date.empty() ? SessionText::visit(earlier->session, earlier->visit)
                                                      : SessionText::day(earlier->session.date);
    if (shown == nullptr) {
      return {tr("It cannot be compared with the result of %1.").arg(day)};
    }
    const QString subject = subjectOf(*shown->measure);
    const QString from = measureText(*shown->measure, shown->first);
    const QString to = measureText(*shown->measure, shown->second);
    if (!shown->verdict()) {
      return {tr("%1 was %3 on %2, and is now %4; without retest norms, that cannot be told from chance or "
                 "practice.")
                  .arg(subject, day, from, to)};
    }
    const std::array sentences{tr("%1 has not changed reliably since %2 (from %3 to %4)."),
                               tr("%1 has improved reliably since %2 (from %3 to %4)."),
                               tr("%1 has declined reliably since %2 (from %3 to %4).")};
    QStringList declined;
    for (const MeasureChange& each : changes) {
      if (each.measure->isMain && each.verdict() == Verdict::Declined &&
          shown->verdict() != Verdict::Declined) {
        declined << scoreCaption(each.measure->name);
      }
    }
    return {
        withAside(sentences.at(static_cast<std::size_t>(*shown->verdict())).arg(subject, day, from, to),
                  declined.isEmpty() ? QString() : tr("but declined reliably: %1").arg(declined.join(", ")))};
  }

  const ReportData& data_;
  const Analysis& analysis_;
  const NormSet* norms_;
  Profile profile_;
};

}  // namespace

QStringList summarySentences(const ReportData& data) {
  constexpr std::size_t most = 5;
  if (data.scored.analysis.isInvalid) {
    return {tr("This session is marked invalid, and has no scores.")};
  }
  std::vector<Sentence> sentences = Summariser(data).all();
  std::erase_if(sentences, [](const Sentence& each) { return each.text.isEmpty(); });
  while (sentences.size() > most) {
    const auto least = std::ranges::min_element(sentences, {}, &Sentence::rank);
    if (least->rank == Rank::Finding) {
      // Those on the manner of working share a sentence.
      QString& next = sentences[3].text;
      sentences[2].text = sentences[2].text.chopped(1) + "; " + next.replace(0, 1, next.front().toLower());
    }
    sentences.erase(least->rank == Rank::Finding ? sentences.begin() + 3 : least);
  }
  QStringList texts;
  std::ranges::transform(sentences, std::back_inserter(texts), &Sentence::text);
  return texts;
}

}  // namespace towerlab
