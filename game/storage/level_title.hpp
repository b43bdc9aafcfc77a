#pragma once

#include "game/model/level.hpp"

namespace clew {

/// The title of a level whose file is quick to read, and otherwise its listed title or its file's name.
std::string quickTitleOf(const ListedLevel& level);

} // namespace clew
