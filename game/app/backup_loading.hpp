#pragma once

#include "game/shell/context.hpp"

namespace clew {

/// Adds a backup to what is stored, runs `then`, and tells the user what was loaded and what was not.
void loadBackup(Context& context, const std::filesystem::path& file, const Action& then);

} // namespace clew
