#pragma once

#include <map>
#include <string>
#include <vector>

namespace towerlab {

/// One run of one participant: whether PEBL took each attempt for a success, by its trial and number.
using PeblResults = std::map<std::pair<int, int>, bool>;

/// Each participant's runs in order, from the text of a summary. Throws, naming the row.
std::map<std::string, std::vector<PeblResults>> readPeblResults(const std::string& summary);

}  // namespace towerlab
