#pragma once

#include <span>

#include "puzzle/problem.h"

namespace towerlab {

/// A short problem on the board of the first of `taken`, for practice or a demonstration. It is none of them,
/// in any form. Throws if the board is so small that there is no such problem.
Problem warmUpProblem(std::span<const Problem> taken);

}  // namespace towerlab
