#include "support/sessions.h"

namespace towerlab::test {
namespace {

void refuseACell() {
  within("log.csv", [] {
    within("row 3", [] {
      throw Error(Cause::Ambiguous, "{} is unclear", "1.8").offering(Option::Map, "settles it", "unit=s");
    });
  });
}

TEST(Errors, ACauseAndARemedySurviveTheWayUp) {
  try {
    refuseACell();
    FAIL();
  } catch (const Error& error) {
    EXPECT_EQ(error.cause(), Cause::Ambiguous);
    EXPECT_THAT(error.notice().places, ElementsAre("log.csv", "row 3"));
    EXPECT_STREQ(error.what(), "log.csv: row 3: 1.8 is unclear");
  }
  EXPECT_EQ(errorOf(refuseACell), "log.csv: row 3: 1.8 is unclear; --map unit=s settles it");
}

TEST(Errors, AListKeepsItsOwnPlacesAndIsCut) {
  EXPECT_EQ(errorOf([] { within("study.db", [] { refuseIfAny({Notice("a").at("x"), "b", "c"}, 2); }); }),
            "x: a\nb\nand 1 more");
}

}  // namespace
}  // namespace towerlab::test
