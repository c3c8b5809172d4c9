#pragma once

#include <string>

#include "stats/norms/norm_set.h"
#include "store/access.h"
#include "store/sessions/history_reading.h"

namespace towerlab {

/// Newest first. Empty if there is no database yet.
std::vector<NormSet> storedNormSets(const DatabaseAccess& access);

NormSet readNormFile(const std::string& path);
void writeNormFile(const std::string& path, const NormSet& norms);
/// `name` is a file, or the title of one of `stored`.
NormSet findNormSet(const std::string& name, std::span<const NormSet> stored);
/// The same, but as it would be without the person whose history it is.
NormSet findNormSetFor(const std::string& name, const History& history);

/// Throws if the database has another with that title, unless it `replaces` that. Both return warnings.
std::vector<std::string> addNormSet(const DatabaseAccess& access, const NormSet& norms, bool replaces);
std::vector<std::string> removeNormSet(const DatabaseAccess& access, const std::string& title);

/// By family, the highest scores that the user's own and the shipped protocols allow.
using TestLimits = std::map<std::string, Assessment>;
TestLimits knownTestLimits();

/// Throws for a published figure that the test cannot give, and notes what kind of task the norms are of.
void fitToTest(NormSet& norms, const Assessment& test);

}  // namespace towerlab
