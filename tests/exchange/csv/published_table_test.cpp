#include "exchange/csv/published_table.h"

#include <cmath>

#include "report/norms/norms_text.h"
#include "report/norms/worked_case.h"
#include "scoring/model/model.h"
#include "stats/assessments.h"
#include "stats/norms/norm_set_json.h"
#include "stats/norms/profile.h"
#include "stats/norms/published_row.h"
#include "support/workspace.h"

namespace towerlab::test {

namespace {

// Every table here is made up.

using testing::AllOf;

NormSet entered(std::string_view csv, TableDefaults defaults = {}) {
  NormSet norms{.title = "t", .citation = "c", .family = "f", .inputDevice = "touch", .sample = "s"};
  defaults.insert({{"measure", "trials_optimal"}, {"n", "40"}});
  addPublishedTable(norms, readNormTable(csv), defaults);
  // What is stored must rank as what was typed does.
  return parseNormSet(normSetJson(norms));
}

Assessment adult(double score, double age = 65, double education = 12, const std::string& sex = "female",
                 const std::string& measure = "trials_optimal") {
  Assessment session = tested(1, age, {{measure, score}});
  session.participant.demographics = {.sex = sex, .educationYears = education};
  return session;
}

NormedScore rankedBy(const NormSet& norms, const Assessment& session) {
  return profileOf(session, norms).scores.at(0);
}
double zBy(const NormSet& norms, const Assessment& session) {
  return rankedBy(norms, session).standing.value().test->z;
}

TEST(PublishedNorms, MeansAreByAgeEducationAndSex) {
  const NormSet norms =
      entered("Age,Education,Sex,Mean,SD\n60-69,0-12,F,7,2\n60-69,13+,F,8,2\n60-69,,M,5,1\n70+,,,4,2\n");
  EXPECT_EQ(zBy(norms, adult(6)), -0.5);
  EXPECT_EQ(zBy(norms, adult(6, 69.9, 13)), -1);
  EXPECT_EQ(zBy(norms, adult(6, 60, 13, "male")), 1);
  EXPECT_EQ(zBy(norms, adult(7, 70)), 1.5);
  EXPECT_THAT(profileOf(adult(6, 59.9), norms).refusal, HasSubstr("age"));
  EXPECT_THAT(profileOf(tested(1, 65, {{"trials_optimal", 6}}), norms).refusal, HasSubstr("education"));
}

TEST(PublishedNorms, RawScoresBecomeTheTablesOwnStandardScores) {
  const NormSet scaled = entered("scaled,20-59,60+\n4,0-3,0-1\n7,4–6,2-4\n10,7-9,5\n13,>9,6-12\n");
  EXPECT_NEAR(zBy(scaled, adult(5, 30)), -1, 1e-12);
  EXPECT_NEAR(zBy(scaled, adult(5)), 0, 1e-12);
  EXPECT_NEAR(zBy(scaled, adult(10, 30)), 1, 1e-12);
  const NormSet times =
      entered("raw,T\n<=60,60\n61-120,50\n121+,30\n", {{"measure", "total_ms"}, {"unit", "s"}});
  EXPECT_NEAR(zBy(times, adult(200'000, 65, 12, "", "total_ms")), -2, 1e-12);
  const NormSet percentiles = entered("raw,percentile\n3,5\n6,50\n9,90\n");
  EXPECT_NEAR(rankedBy(percentiles, adult(3)).standing->percentile, 5, 1e-9);
}

TEST(PublishedNorms, NoPercentileIsInventedBeyondATableOrWithinItsRange) {
  const auto shown = [](const char* csv, double raw) {
    const NormedScore score = rankedBy(entered(csv), adult(raw));
    EXPECT_FALSE(score.standing);
    return (percentileText(score) + " " + rangeLabel(score)).toStdString();
  };
  EXPECT_EQ(shown("raw,percentile\n3,5\n6,50\n9,90\n", 1), "<5 below average at best *");
  EXPECT_EQ(shown("raw,percentile\n5,25\n6,50\n9,90\n", 1), "<25 low average at best");
  EXPECT_EQ(shown("raw,percentile\n5,25\n6,50\n9,90\n", 12), ">90 high average or better");
  EXPECT_EQ(shown("raw,percentile\n0-3,2-5\n4-5,11-16\n6-12,>16\n", 4), "11–16 low average");
  EXPECT_EQ(shown("raw,percentile\n0-3,2-5\n4-5,11-16\n6-12,>16\n", 6), ">16 low average or better");
  EXPECT_EQ(shown("raw,scaled\n0-3,<4\n4-12,10\n", 2), "0.1–1.0 exceptionally low *");
}

TEST(PublishedNorms, MustBePossibleInTheirTest) {
  for (const char* csv : {"mean,sd\n70,2\n", "mean,sd\n2,9\n", "equation,sd,age\n90 - 0.1 * age,2,20-80\n",
                          "raw,t\n20,40\n30,50\n"}) {
    const NormSet norms = entered(csv);
    EXPECT_THAT(errorOf([&] { checkPossible(norms, {.maxTrialCount = 12}); }),
                containsPattern("not possible|above the 12"))
        << csv;
  }
  EXPECT_THAT(errorOf([] {
                entered("equation,sd,age\n2.1 + 0.01 * age,0.5,20-80\n", {{"measure", "time_per_move_ms"}});
              }),
              HasSubstr("unit"));
}

TEST(PublishedNorms, AnEquationMayHaveSquaresAndLogs) {
  const NormSet norms =
      entered("equation,sd,age\n8 - 0.002 * (age - 45)^2 + 0.5 * ln(education) - 0.25 * female,2,20-89\n");
  EXPECT_NEAR(zBy(norms, adult(5)), (5 - (8 - 0.8 + (0.5 * std::log(12)) - 0.25)) / 2, 1e-12);
  EXPECT_THAT(profileOf(adult(5, 90), norms).refusal, HasSubstr("age"));
  const NormSet ofLog = entered("equation,predicts,sd,age\n4 + 0.01 * age,ln,0.5,20-89\n",
                                {{"measure", "total_ms"}, {"unit", "s"}});
  EXPECT_NEAR(zBy(ofLog, adult(200'000, 65, 12, "", "total_ms")), -(std::log(200) - 4.65) / 0.5, 1e-12);
}

TEST(PublishedNorms, AGridCorrectsTheScoreAndGivesItsEquivalentScore) {
  const NormSet norms =
      entered("education/age;50;60;70\n5;0,5;1;1,5\n13;-1;-0,5;0\n", {{"cutoffs", "3,5 5 6 7"}});
  const auto adjusted = [&](double score, double age, double education) {
    const NormedScore::Adjusted result = rankedBy(norms, adult(score, age, education)).adjusted.value();
    return fmt::format("{} {} {}", result.score, result.equivalentScore.value(), result.isPastCutoff);
  };
  EXPECT_EQ(adjusted(4, 64, 13), "3.5 0 true");
  EXPECT_EQ(adjusted(4, 66, 13), "4 1 false");
  EXPECT_EQ(adjusted(6, 70, 6), "7.5 4 false");
}

TEST(PublishedNorms, AreRefusedWithTheCell) {
  for (const auto& [csv, message] : std::vector<std::pair<std::string, std::string>>{
           {"age,mean,sd\n50-60,7,2\n60-69,6,2\n", "row 3: .*overlap"},
           {"age,education,mean,sd\n50-59,0-12,7,2\n50-59,12+,6,2\n", "row 3: .*overlap"},
           {"scaled,20-60,60+\n7,0-4,0-3\n10,5-9,4-9\n", R"(row 2: column "60\+": .*overlap)"},
           {"scaled,20-59\n7,0-5\n10,5-9\n", "row 3: column \"20-59\": 5 to 9 overlaps 0 to 5"},
           {"scaled,20-59\n7,5-9\n10,0-4\n", "row 3: column \"20-59\": the table runs the wrong way"},
           {"scaled,20-59\n7,0-4\n10,03-May\n", R"(row 3: column "20-59": "03-May")"},
           {"raw,scaled\n1,7\n2,100\n", "row 3: .*scaled must be from 1 to 19"},
           {"equation,sd,age\n8 - 0.1 * eta,2,20-80\n", "row 2: equation: .*eta"},
           {"equation,sd\n8 - 0.1 * age,2\n", "row 2: .*the sample's ages"},
           {"education/age,50,60\n5,1,2\n", "cut"},
           {"education/age,5,13\n50,1,2\n", "other way round"},
           {"Schooling,mean,sd\n0-8,7,2\n", "\"Schooling\" is not one of"},
           {"raw,t\n1,7\n5,10\n", "scaled scores"},
           {"age,correction,cutoffs\n50-59,1,7 6 5 4\n", "row 2: .*cutoffs: they run the wrong way"},
           {"mean,sd\n" + QString("7,2\n").repeated(2001).toStdString(), "limit of 2000 rows"}}) {
    EXPECT_THAT(errorOf([&csv] { entered(csv); }), containsPattern(message));
  }
}

TEST(PublishedNorms, APastedTableKeepsItsRowNumbersAndLosesNoCell) {
  const TableCells table = tableIn(pastedCells("Table 3\t\r\nmean\tsd\t\r\n\t\r\n7,5\t\"2\"\r\n"));
  EXPECT_THAT(table.headings, ElementsAre("mean", "sd"));
  EXPECT_THAT(table.rows, ElementsAre(testing::FieldsAre(4, ElementsAre("7,5", "2"))));
  EXPECT_EQ(errorOf([] { tableIn(pastedCells("mean\tsd\n7\t2\t9\n")); }),
            "row 2: \"9\" has no heading above it");
  EXPECT_THAT(errorOf([] { pastedCells(std::string(3000, '\n')); }), HasSubstr("2000 rows"));
}

TEST(PublishedNorms, TheWorkedCaseShowsEachStep) {
  const NormSet norms = entered("age,sex,mean,sd\n70-79,m,7,2\n");
  EXPECT_THAT(
      workedCaseText(usualCaseFor(norms.measures.at(0)), norms).join('\n').toStdString(),
      AllOf(HasSubstr("aged 70 to 79"), HasSubstr("The mean is 7, and the SD is 2."), HasSubstr("T 40")));
}

// The limits are from R's noncentral t, at z = -1 ± 1.96 × √(1 - 0.75) with n = 40.
TEST(PercentileWithError, AllowsForTheScoresOwnError) {
  const NormedScore score = rankedBy(entered("mean,sd,reliability\n7,2,0.75\n"), adult(5));
  EXPECT_NEAR(score.standing->interval.low, 8.434593, 1e-4);
  EXPECT_NEAR(score.withError.value().low, 0.6004973, 1e-4);
  EXPECT_NEAR(score.withError.value().high, 61.41136, 1e-4);
  const NormedScore reversed =
      rankedBy(entered("mean,sd,retest_r,retest_gain\n20,4,0.75,0\n", {{"measure", "capped_excess_moves"}}),
               adult(24, 65, 12, "", "capped_excess_moves"));
  EXPECT_NEAR(reversed.withError.value().low, 0.6004973, 1e-4);
  EXPECT_NEAR(reversed.withError.value().high, 61.41136, 1e-4);
  EXPECT_FALSE(rankedBy(entered("mean,sd\n7,2\n"), adult(5)).withError);
}

TEST(PercentileWithError, OfAbilityIsTakenAtItsOwnInterval) {
  Assessment session = adult(0, 65, 12, "", "ability");
  session.model = defaultModel()->name;
  session.abilityInterval = {-2, 1.5};
  const Interval limits =
      rankedBy(entered("mean,sd,reliability\n0.5,2,0.99\n", {{"measure", "ability"}}), session)
          .withError.value();
  EXPECT_NEAR(limits.low, 4.838594, 1e-4);
  EXPECT_NEAR(limits.high, 79.56533, 1e-4);
}

TEST(PublishedNorms, ASampleOfThousandsIsNotTakenForAFew) {
  for (const char* csv : {"n;mean;sd\n5,000;7;2\n", "n;mean;sd\n5.000;7;2\n"}) {
    EXPECT_THAT(errorOf([&] { entered(csv); }), HasSubstr("thousands")) << csv;
  }
}

}  // namespace
}  // namespace towerlab::test
