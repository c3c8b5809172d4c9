#include "support/sessions.h"

namespace towerlab::test {
namespace {

constexpr Peg a = 0;
constexpr Peg b = 1;
constexpr Peg c = 2;

/// A trial just after its onset, with disk 2 under disk 1 on A, and disk 3 on B.
class Responses {
 public:
  explicit Responses(std::string_view settings = "", Millis guard = {})
      : state_(protocolFrom(
                   trialsJson(R"({"id": "t", "start": "[2 1][3][]", "goal": "[][][3 2 1]"})", settings)),
               0, guard) {
    for (const Action action : {Action::Begin, Action::PassScreen, Action::Onset}) {
      advance(state_, {action}, time_ += Millis(1000));
    }
  }

  /// The kind of the event that it makes, or its violation, or why it was ignored.
  std::string to(Action action, std::optional<Peg> peg, std::optional<Method> method, int after = 1000,
                 Device device = Device::Touch) {
    const std::vector<Event> events =
        advance(state_, {action, peg, {.device = device, .method = method}}, time_ += Millis(after));
    if (events.empty()) {
      return "nothing";
    }
    const Event& event = events.front();
    if (event.reason) {
      return std::string(nameOf(*event.reason));
    }
    return std::string(event.violation ? nameOf(*event.violation) : nameOf(event.kind));
  }
  std::string press(Peg peg, int after = 1000) { return to(Action::Press, peg, Method::Press, after); }
  std::string drop(std::optional<Peg> peg) { return to(Action::Release, peg, Method::Drag); }
  std::string lift(Peg peg) { return to(Action::Release, peg, Method::Press); }
  std::string key(Peg peg) { return to(Action::Press, peg, Method::Keys); }
  std::string secondFinger(Peg peg) { return to(Action::ExtraTouch, peg, std::nullopt); }

 private:
  SessionState state_;
  Millis time_{};
};

using Names = std::vector<std::string>;

TEST(Response, ByDefaultEveryMethodWorksAndTheyMix) {
  Responses r;
  EXPECT_EQ((Names{r.press(a), r.lift(a), r.key(c), r.press(c), r.drop(a), r.press(a), r.drop(a), r.press(b),
                   r.drop(a)}),
            (Names{"select", "nothing", "move", "select", "move", "select", "put_back", "select",
                   "larger_on_smaller"}));
  EXPECT_EQ((Names{r.press(a), r.drop(std::nullopt), r.press(c)}), (Names{"select", "off_target", "move"}));
}

TEST(Response, AMethodThatIsNotAllowedIsLoggedAndIgnored) {
  Responses keys(R"("inputs": ["keys"])");
  EXPECT_EQ((Names{keys.press(a), keys.key(a), keys.press(c), keys.key(c)}),
            (Names{"not_allowed", "select", "not_allowed", "move"}));
  Responses presses(R"("inputs": ["press"])");
  EXPECT_EQ((Names{presses.key(a), presses.press(a), presses.to(Action::DragCovered, a, Method::Drag),
                   presses.drop(c), presses.press(c)}),
            (Names{"not_allowed", "select", "nothing", "not_allowed", "move"}));
  Responses drags(R"("inputs": ["drag"])");
  EXPECT_EQ((Names{drags.press(a), drags.lift(a), drags.press(a), drags.drop(std::nullopt), drags.press(a),
                   drags.drop(c)}),
            (Names{"select", "put_back", "select", "put_back", "select", "move"}));
}

TEST(Response, DraggingACoveredPieceIsAViolation) {
  Responses r;
  EXPECT_EQ((Names{r.press(a), r.to(Action::DragCovered, a, Method::Drag), r.drop(c), r.press(a)}),
            (Names{"select", "covered_piece", "nothing", "select"}));
}

TEST(Response, ASecondFingerCountsOnlyIfTheProtocolSaysSo) {
  Responses lenient;
  EXPECT_EQ((Names{lenient.press(a), lenient.secondFinger(b), lenient.drop(c)}),
            (Names{"select", "extra_touch", "move"}));
  Responses strict(R"("count_extra_touches": true)");
  EXPECT_EQ(
      (Names{strict.secondFinger(b), strict.press(a), strict.secondFinger(a), strict.secondFinger(c),
             strict.to(Action::ExtraTouch, b, std::nullopt, 10, Device::Mouse), strict.secondFinger(b),
             strict.drop(c)}),
      (Names{"extra_touch", "select", "extra_touch", "extra_touch", "extra_touch", "two_pieces", "nothing"}));
}

TEST(Response, TheTremorGuardIgnoresOnlyAQuickRepeatOnTheSamePeg) {
  Responses r("", Millis(300));
  EXPECT_EQ((Names{r.press(a), r.press(a, 200), r.press(a, 99), r.press(a, 1), r.press(b, 1), r.press(c, 1),
                   r.press(c, 299)}),
            (Names{"select", "tremor", "tremor", "put_back", "select", "move", "tremor"}));
  Responses dragged(R"("inputs": ["drag"])", Millis(300));
  EXPECT_EQ((Names{dragged.press(a), dragged.to(Action::Release, a, Method::Press, 30), dragged.press(a, 30),
                   dragged.drop(c)}),
            (Names{"select", "tremor", "not_allowed", "move"}));
  Responses unguarded;
  EXPECT_EQ((Names{unguarded.press(a), unguarded.press(a, 0)}), (Names{"select", "put_back"}));
}

}  // namespace
}  // namespace towerlab::test
