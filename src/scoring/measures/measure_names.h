#pragma once

#include <string_view>

// The measures that some code needs in particular. Their declarations use these, so the two cannot differ.

namespace towerlab::measures {

constexpr std::string_view meanPlanning = "planning_ms_mean";
constexpr std::string_view minMoves = "min_moves";
constexpr std::string_view netEfficiency = "net_efficiency";
constexpr std::string_view optimal = "optimal";
constexpr std::string_view outcome = "outcome";
constexpr std::string_view pauseThreshold = "pause_threshold_ms";
constexpr std::string_view planning = "planning_ms";
constexpr std::string_view solved = "solved";
constexpr std::string_view thinkTime = "think_ms";
constexpr std::string_view timePerMove = "time_per_move_ms";
constexpr std::string_view toPeg = "to";
constexpr std::string_view trials = "trials";
constexpr std::string_view trialsPlanned = "trials_planned";
constexpr std::string_view trialsTimed = "trials_timed";

}  // namespace towerlab::measures
