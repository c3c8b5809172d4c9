#include "exchange/csv/press_script_csv.h"

#include "support/sessions.h"

namespace towerlab::test {
namespace {

TEST(PressScriptCsv, ReadsPegsAndCommands) {
  const PressScript script = readPressScript("Trial;At ms;Input\n1;3 000;b\n2;10;Pause\n");
  ASSERT_EQ(script.size(), 2);
  EXPECT_EQ(script[0].at, Millis(3000));
  EXPECT_EQ(script[0].input.peg, 1);
  EXPECT_EQ(script[1].trial, 2);
  EXPECT_EQ(script[1].input.action, Action::Pause);
}

TEST(PressScriptCsv, AnErrorNamesTheRowAndTheCause) {
  const auto refusal = [](const std::string& row) {
    return errorOf([&] { readPressScript("trial,at_ms,input\n1,500,A\n" + row); });
  };
  EXPECT_THAT(refusal("1,499,B"), HasSubstr("row 3: at_ms runs backwards"));
  EXPECT_THAT(refusal("1,,B"), HasSubstr("row 3: at_ms is missing"));
  EXPECT_THAT(refusal("0,600,B"), HasSubstr("row 3: trial: "));
  EXPECT_THAT(refusal("1,600,stop"), HasSubstr("row 3: input: "));
}

}  // namespace
}  // namespace towerlab::test
