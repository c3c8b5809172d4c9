#include "support/sessions.h"

namespace towerlab::test {
namespace {

std::string oneDisk(std::string_view settings = "") {
  return trialsJson(R"({"id": "t", "disks": 1})", settings);
}

TEST(PressScript, WarnsOfRowsThatAreLeftOver) {
  EXPECT_THAT(playScript(protocolFrom(oneDisk()), scriptFrom("A C B B | A")).warnings,
              ElementsAre("row 4: trial 1 had ended; ignored 2 rows from here on",
                          "row 6: trial 2 was never presented; ignored 1 row from here on"));
}

TEST(PressScript, WhenRowsRunOutTheLimitEndsTheTrialOrTheSessionIsAborted) {
  EXPECT_EQ(values(play(oneDisk(R"("time_limit_ms": 4000)"), "A pause"), Table::Trials, "outcome total_ms"),
            "outcome=time_limit total_ms=4000");
  EXPECT_EQ(cells(play(oneDisk(), "A"), Table::Sessions, "status"), "aborted");
}

TEST(PressScript, APegThatIsNotThereIsAnError) {
  EXPECT_EQ(errorOf([] { play(oneDisk(), "A D"); }), "row 3: trial 1 has no peg D");
}

}  // namespace
}  // namespace towerlab::test
