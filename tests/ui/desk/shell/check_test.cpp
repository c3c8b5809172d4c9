#include <QApplication>
#include <QMouseEvent>

#include "operations/computer_check.h"
#include "operations/computer_findings.h"
#include "support/desk_driver.h"
#include "ui/testing/input/input_clock.h"

namespace towerlab::test {

namespace {

class Check : public DeskDriver {
 protected:
  /// Each press has a stamp that is `lag` old, with these marks in it.
  std::string resultWith(int lag, std::uint64_t marks) {
    launch();
    chooseFromMenu("showData");
    clickButton("checkComputerButton");
    QWidget& pad = shown("pressPad");
    for (int press = 0; press < ComputerCheck::pressesNeeded; ++press) {
      QMouseEvent event(QEvent::MouseButtonPress, {9, 9}, {9, 9}, Qt::LeftButton, Qt::LeftButton, {});
      event.setTimestamp((std::chrono::floor<Millis>(steadyNow()).count() - (press % 2 == 0 ? 0 : lag)) |
                         marks);
      QApplication::sendEvent(&pad, &event);
    }
    settle();
    clickButton("saveCheckButton");
    chooseFile(path("check"));
    return read("check.txt");
  }
};

TEST_F(Check, MeasuresEachPartAndSavesTheResult) {
  EXPECT_THAT(resultWith(30, 0),
              testing::AllOf(HasSubstr("Input: Good\n20 of 20 presses (mouse)"),
                             HasSubstr("It moves in steps of 0.0"), HasSubstr("a scale of 100%"),
                             HasSubstr("19 are drawn within"), HasSubstr("19 are saved within")));
  EXPECT_THAT(files(), ElementsAre(testing::Key("check.txt")));
}

TEST_F(Check, NoticesPressesThatHaveNoTimeOfTheirOwn) {
  EXPECT_THAT(
      resultWith(30, stampOfHandling),
      testing::AllOf(HasSubstr("Follow the advice"), HasSubstr("Input: Needs attention\n0 of 20 presses")));
}

TEST(CheckFindings, AdviseOnEachFaultAndOnNothingElse) {
  const ComputerCheck good{.presses = {{Device::Touch, 35}},
                           .screen = {1366, 768},
                           .paints = {5},
                           .clockStep = 0.001,
                           .wakeDelays = {15},
                           .commits = {20},
                           .freeBytes = 9'000'000'000};
  const auto advised = [&](const std::function<void(ComputerCheck&)>& spoil) {
    ComputerCheck check = good;
    spoil(check);
    QString subjects;
    for (const CheckFinding& finding : findingsOf(check)) {
      subjects += finding.advice.isEmpty() ? QString() : finding.subject;
    }
    return subjects.toStdString();
  };
  EXPECT_EQ(advised([](ComputerCheck& /*check*/) {}), "");
  EXPECT_EQ(advised([](ComputerCheck& check) { check.clockStep = 15.6; }), "Clock");
  EXPECT_EQ(advised([](ComputerCheck& check) { check.presses = {{Device::Mouse, 0.4}}; }), "Input");
  EXPECT_EQ(advised([](ComputerCheck& check) { check.paints = {80}; }), "Screen");
  EXPECT_EQ(advised([](ComputerCheck& check) { check.freeBytes = 1'000'000; }), "Disk");
}

}  // namespace
}  // namespace towerlab::test
