#pragma once

#include "game/shell/context.hpp"

namespace clew {

/// Asks for a title, makes the chapter, and gives `then` its folder.
void askNewChapter(Context& context, const std::function<void(const std::filesystem::path&)>& then);

} // namespace clew
