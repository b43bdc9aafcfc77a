#pragma once

#include "engine/level/level.hpp"

#include <filesystem>
#include <string>

namespace clew {

/// A draft of version 1 held only the maze. This gives `level` the details that its `file` has, and returns
/// the hash of what that file held when the edits began. The hash is empty if the file has been written since
/// the draft was.
std::string completeOldDraft(Level& level, const std::filesystem::path& file,
                             const std::filesystem::path& draft);

} // namespace clew
