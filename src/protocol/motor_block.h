#pragma once

#include <vector>

#include "protocol/protocol.h"

namespace towerlab {

/// Ties each trial of a motor block to the test trial that it replays, among the blocks since the last motor
/// block. A block with no trials gets one for each of those, with `settings`.
void linkMotorBlock(Block& block, const std::vector<Block>& earlier, const Settings& settings);

}  // namespace towerlab
