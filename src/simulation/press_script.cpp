#include "simulation/press_script.h"

#include <map>
#include <span>

namespace towerlab {
namespace {

class Player {
 public:
  Player(const std::shared_ptr<const Protocol>& protocol, std::uint32_t seed) : state_(protocol, seed) {}

  ScriptResult play(const PressScript& script) {
    std::map<int, std::vector<ScriptRow>> rowsByTrial;
    for (const ScriptRow& row : script) {
      rowsByTrial[row.trial].push_back(row);
    }
    give({Action::Begin}, Millis(0));
    int trial = 0;
    while (state_.phase != Phase::Ended) {
      if (state_.phase == Phase::OnScreen) {
        const auto end = state_.screenEnd();
        give({end ? Action::Tick : Action::PassScreen}, end.value_or(state_.shownAt + minScreenTime));
      } else {
        ++trial;
        playTrial(trial, rowsByTrial[trial]);
        rowsByTrial.erase(trial);
      }
    }
    for (const auto& [number, rows] : rowsByTrial) {
      warnOfUnused(rows, "was never presented");
    }
    return std::move(result_);
  }

 private:
  void playTrial(int number, std::span<const ScriptRow> rows) {
    const Millis onset = state_.latest;
    give({Action::Onset}, onset);
    for (; !rows.empty(); rows = rows.subspan(1)) {
      const ScriptRow& row = rows.front();
      if (state_.phase == Phase::Solving) {
        give({Action::Tick},
             std::min(onset + row.at, state_.deadline().value_or(onset + row.at) + Millis(1)));
      }
      if (state_.phase != Phase::Solving) {
        warnOfUnused(rows, "had ended");
        return;
      }
      if (row.input.peg && *row.input.peg >= state_.play.position.pegCount()) {
        throw Error("row {}: trial {} has no peg {}", row.row, number, pegName(*row.input.peg));
      }
      give(row.input, onset + row.at);
    }
    if (state_.phase == Phase::Solving) {
      runOut(number);
    }
  }

  void runOut(int number) {
    give({Action::Resume}, state_.latest);
    if (const auto deadline = state_.deadline()) {
      give({Action::Tick}, *deadline + Millis(1));
    } else {
      result_.warnings.push_back(fmt::format(
          "the rows for trial {} ran out and it has no time limit, so the session was aborted", number));
      give({Action::Abort}, state_.latest);
    }
  }

  void warnOfUnused(std::span<const ScriptRow> rows, std::string_view why) {
    result_.warnings.push_back(fmt::format("row {}: trial {} {}; ignored {} from here on", rows.front().row,
                                           rows.front().trial, why, plural(rows.size(), "row")));
  }

  void give(const Input& input, Millis time) {
    for (Event& event : advance(state_, input, time)) {
      result_.events.push_back(std::move(event));
    }
  }

  SessionState state_;
  ScriptResult result_;
};

}  // namespace

ScriptResult playScript(const std::shared_ptr<const Protocol>& protocol, const PressScript& script,
                        std::uint32_t seed) {
  return Player(protocol, seed).play(script);
}

}  // namespace towerlab
