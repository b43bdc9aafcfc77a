#pragma once

#include "engine/formats/reading.hpp"

#include <span>

namespace clew::cli {

/// A file, and what its chapter's list says of it.
struct LevelFile {
    std::string file;
    Details listed;

    /// Throws Failure.
    Level read(ReadOptions options) const;
};

/// The files named, and for a folder, its levels in the order of play. Throws Failure.
std::vector<LevelFile> levelsIn(std::span<const std::string> paths);

} // namespace clew::cli
