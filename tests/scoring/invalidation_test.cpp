#include "scoring/measures/measures.h"
#include "support/sessions.h"

namespace towerlab::test {
namespace {

using enum Table;

std::string protocolWith(std::string_view middle) {
  return trialsJson(
      fmt::format(R"({{"id": "a", "disks": 1, "level": 1}}, {} {{"id": "c", "disks": 2, "level": 1}})",
                  middle),
      R"("attempts": 2, "pass": "optimal", "points": {"by_attempt": [2, 1]})");
}

ScoredSession withMarks(std::vector<Invalidation> marks) {
  Session session = play(protocolWith(R"({"id": "b", "disks": 1, "level": 2},)"),
                         "A C | A@9000 B@19000 B@29000 C@39000 | A C | A B A C B C")
                        .session;
  session.invalidations = std::move(marks);
  return score(session, 1);
}

TEST(Invalidation, AnInvalidTrialScoresAsIfItHadNeverBeenGiven) {
  const ScoredSession marked = withMarks({{.uuid = "1", .trial = TrialIndex{0, 1}}});
  EXPECT_EQ(sessionScores(marked.analysis),
            sessionScores(play(protocolWith(""), "A C | A B A C B C").analysis));
  EXPECT_EQ(cells(marked, Trials, "invalid"), "0 1 1 0");
  EXPECT_EQ(cells(marked, Trials, "moves"), "1 2 1 3");
}

TEST(Invalidation, AnInvalidSessionHasNoScoresUntilTheMarkIsWithdrawn) {
  const ScoredSession marked = withMarks({{.uuid = "1"}});
  EXPECT_THAT(sessionScores(marked.analysis), testing::Each(testing::Pair(testing::_, Value())));
  EXPECT_EQ(values(marked, Sessions, "invalid status"), "invalid=1 status=completed");
  EXPECT_EQ(sessionScores(withMarks({{.uuid = "2", .withdraws = "1"}, {.uuid = "1"}}).analysis),
            sessionScores(withMarks({}).analysis));
  EXPECT_THAT(errorOf([] { withMarks({{.uuid = "1", .trial = TrialIndex{0, 3}}}); }),
              HasSubstr("does not have"));
}

}  // namespace
}  // namespace towerlab::test
