#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace towerlab {

/// Takes text piece by piece, and throws if it cannot.
using TextSink = std::function<void(std::string_view)>;

/// The file appears whole or not at all: if `write` throws, what was there before stays. A database is never
/// replaced.
void writeFile(const std::string& path, const std::function<void(const TextSink&)>& write);

/// Takes one file of a folder, by its path within that.
using FileSink =
    std::function<void(const std::string& name, const std::function<void(const TextSink&)>& write)>;

/// The same for a folder. One that is there already is replaced only if it has no file that the new one
/// lacks. Its files named in `kept` are the user's to edit, and stay as they are.
void writeFolder(const std::string& path, const std::function<void(const FileSink&)>& write,
                 std::span<const std::string_view> kept);

}  // namespace towerlab
