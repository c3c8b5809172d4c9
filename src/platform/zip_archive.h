#pragma once

#include <QByteArray>

#include <functional>
#include <map>
#include <string>
#include <vector>

namespace towerlab {

/// A zip archive of these files, each with its path, made in memory.
std::string zipArchive(const std::vector<std::pair<std::string, QByteArray>>& files);

/// The files of an archive whose paths are wanted, by path. Throws if it is damaged, or they unpack to more
/// than the limit.
std::map<std::string, QByteArray> unzip(QByteArray archive,
                                        const std::function<bool(const std::string&)>& isWanted,
                                        std::int64_t maxMegabytes);

}  // namespace towerlab
