#include "scoring/playback.h"

namespace towerlab {
namespace {

constexpr Millis evenPace{500};

void setTimes(Playback& playback, std::optional<Millis> total) {
  std::vector<Frame>& frames = playback.frames;
  const auto presses = std::span(frames).subspan(1);
  playback.hasRealPace = total && std::ranges::all_of(presses, [](const Frame& frame) {
                           return frame.event.trialTime || frame.event.kind == EventKind::Select;
                         });
  for (std::size_t i = 1; i < frames.size(); ++i) {
    const Millis before = frames[i - 1].at;
    if (!playback.hasRealPace) {
      frames[i].at = before + evenPace;
      continue;
    }
    // A pick-up with no time is shown shortly before what follows it.
    const Millis next = (i + 1 < frames.size() ? frames[i + 1].event.trialTime : total).value_or(before);
    frames[i].at =
        std::max(before, frames[i].event.trialTime.value_or(std::max(next - evenPace, (before + next) / 2)));
  }
  playback.duration = std::max(frames.back().at, playback.hasRealPace ? *total : Millis(0));
}

}  // namespace

std::size_t Playback::frameAt(Millis time) const {
  return std::ranges::upper_bound(frames, std::max(time, Millis(0)), {}, &Frame::at) - frames.begin() - 1;
}

std::size_t Playback::frameOfMove(int move) const {
  return std::ranges::lower_bound(frames, std::min(move, frames.back().movesMade), {}, &Frame::movesMade) -
         frames.begin();
}

int Playback::moveOfFrame(std::size_t frame) const {
  const Frame& shown = frames.at(frame);
  const bool leadsUp = frame > 0 && shown.event.kind != EventKind::Move;
  return std::min(shown.movesMade + (leadsUp ? 1 : 0), frames.back().movesMade);
}

Playback playbackOf(const Session& session, const Attempt& attempt) {
  Playback playback;
  Play play = Play::begin(attempt.play.problem);
  for (const Event& event : std::span(session.events).subspan(attempt.firstEvent, attempt.eventCount)) {
    if (event.kind == EventKind::Onset || isResponse(event.kind)) {
      play.apply(event);
      const bool holdsPiece = play.held && *play.held >= 0 && *play.held < play.position.pegCount() &&
                              play.position.height(*play.held) > 0;
      playback.frames.push_back({.event = event,
                                 .position = play.position,
                                 .lifted = holdsPiece ? play.held : std::nullopt,
                                 .movesMade = play.moves});
    }
  }
  setTimes(playback, attempt.total);
  return playback;
}

}  // namespace towerlab
