#include "ui/desk/shell/background.h"

#include <QTest>

#include <future>
#include <thread>

#include "support/desk_driver.h"

namespace towerlab::test {
namespace {

class Answers : public DeskDriver {
 protected:
  void ask(Background& background, QObject* receiver, int number) {
    background.run(
        receiver,
        [number] {
          if (number < 0) {
            throw Error("failed");
          }
          return number;
        },
        [this](int result) { heard.push_back(result); },
        [this, number](const QString& /*cause*/) { heard.push_back(number); });
  }

  std::vector<int> heard;
};

TEST_F(Answers, NoneReachesAPageThatHasGoneOrBeenLeft) {
  Background background;
  QObject staying;
  QObject left;
  QObject part(&left);
  auto deleted = std::make_unique<QObject>();
  for (int number = 0; QObject * receiver : {&left, &part, deleted.get(), &staying}) {
    ask(background, receiver, ++number);
    ask(background, receiver, -number);
  }
  deleted.reset();
  background.forget(&left);
  ASSERT_TRUE(QTest::qWaitFor([&] { return background.isIdle(); }));
  EXPECT_THAT(heard, ElementsAre(4, -4));
}

TEST_F(Answers, WhatACallbackHoldsIsDestroyedOnTheWindowsThread) {
  QObject page;
  std::thread::id destroyedOn;
  std::promise<void> asked;
  {
    Background background;
    std::shared_ptr<void> held(nullptr, [&](void* /*nothing*/) { destroyedOn = std::this_thread::get_id(); });
    background.run(
        &page,
        [&asked] {
          asked.get_future().wait();
          return true;
        },
        [held = std::move(held)](bool /*result*/) { ADD_FAILURE(); }, {});
    asked.set_value();
  }
  EXPECT_EQ(destroyedOn, std::this_thread::get_id());
}

TEST_F(Answers, NoneComesUpOnAParticipantsScreen) {
  launch();
  // Each of these two would end in a message: there is no session to study yet.
  const auto askForStudy = [] { shown("deskWindow").findChild<QAction*>("studyView")->trigger(); };
  askForStudy();
  chooseFromMenu("freePlay");
  EXPECT_EQ(findShown("messageBox"), nullptr);
  QTest::mousePress(&shown("handOverButton"), Qt::LeftButton);
  wait(2000);
  ASSERT_TRUE(QTest::qWaitFor([] { return findShown("messageBox") != nullptr; }));
  shown<QDialog>("messageBox").accept();

  askForStudy();
  clickButton("tryItButton");
  EXPECT_EQ(findShown("messageBox"), nullptr);
  EXPECT_EQ(findShown("deskWindow"), nullptr);
}

}  // namespace
}  // namespace towerlab::test
