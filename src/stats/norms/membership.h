#pragma once

#include "stats/norms/norm_set.h"
#include "stats/study.h"

// Nobody is compared with a sample that they are in.

namespace towerlab {

/// Gives `members` its salt and its digests. All else in it, and the measures of `norms`, must be complete.
void addDigests(Membership& members, const NormSet& norms, const Study& study);

bool haveMembers(std::span<const NormSet> sets);

/// The set as it would have been built without one person, and for use with their sessions alone. `sessions`
/// are all of theirs, as they are stored: not filtered, and not de-identified. If the person is a member who
/// cannot be taken out, its refusalReason() says why. A set with no members stays as it is.
NormSet withoutPerson(const NormSet& norms, std::span<const Assessment> sessions);
std::vector<NormSet> withoutPerson(std::span<const NormSet> sets, std::span<const Assessment> sessions);

}  // namespace towerlab
