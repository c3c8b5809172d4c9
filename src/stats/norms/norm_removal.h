#pragma once

#include "stats/norms/norm_set.h"

namespace towerlab {

/// What buildNorms() would have given without the member who entered by these sessions. `second` is null if
/// they had none. Throws, with a clause that says why, if it would have given nothing.
NormSet withoutMember(const NormSet& norms, const Membership& members, const Assessment& first,
                      const Assessment* second);

}  // namespace towerlab
