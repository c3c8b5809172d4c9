#include "scoring/playback.h"

#include "support/sessions.h"

namespace towerlab::test {
namespace {

Playback playbackWithout(const std::function<bool(const Event&)>& losesItsTime) {
  Session session = play(trialsJson(R"({"id": "t", "disks": 3})"), workedExamplePresses).session;
  for (Event& event : session.events) {
    event.trialTime = losesItsTime(event) ? std::nullopt : event.trialTime;
  }
  return playbackOf(session, analyse(session).attempts.at(0));
}

TEST(Playback, ShowsEveryPressOfTheWorkedExampleAtItsTime) {
  const Playback playback = playbackWithout([](const Event&) { return false; });
  const auto at = [&](int time) {
    const std::size_t frame = playback.frameAt(Millis(time));
    const Frame& shown = playback.frames.at(frame);
    return fmt::format("{} {} {}", nameOf(shown.event.kind), shown.position.text(),
                       playback.moveOfFrame(frame));
  };
  EXPECT_EQ(playback.frames.size(), 21);
  EXPECT_EQ(playback.duration, Millis(16200));
  EXPECT_EQ(at(2999), "onset [3 2 1][][] 0");
  EXPECT_EQ(at(3000), "select [3 2 1][][] 1");
  EXPECT_EQ(at(4500), "violation [3 2][1][] 2");
  EXPECT_EQ(at(7000), "put_back [3 2][1][] 2");
  EXPECT_EQ(at(99000), "move [][][3 2 1] 8");
  EXPECT_EQ(playback.frames.at(playback.frameOfMove(5)).at, Millis(10800));
}

TEST(Playback, KeepsTheRealPaceWithoutPickUpTimesAndAnEvenOneWithNone) {
  const Playback placed = playbackWithout([](const Event& event) { return event.kind == EventKind::Select; });
  EXPECT_TRUE(placed.hasRealPace);
  EXPECT_EQ(placed.frames.at(placed.frameOfMove(5)).at, Millis(10800));
  EXPECT_TRUE(std::ranges::is_sorted(placed.frames, {}, &Frame::at));
  const Playback untimed = playbackWithout([](const Event&) { return true; });
  EXPECT_FALSE(untimed.hasRealPace);
  EXPECT_EQ(untimed.duration, 20 * untimed.frames.at(1).at);
}

}  // namespace
}  // namespace towerlab::test
