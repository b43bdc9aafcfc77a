#pragma once

#include "game/shell/context.hpp"
#include "game/storage/transfer/link_check.hpp"

namespace clew {

/// Plays the first level of a pack that has not been finished. `subject` names it in any failure.
void openPack(Context& context, const std::string& subject, const std::function<std::string()>& readText);

/// Plays the level of a link, or opens its pack. Returns the level's file, and otherwise an empty path.
std::filesystem::path openLink(Context& context, const Link& link);

/// Opens whatever the text is or holds: a pack, a link, a code, a copied result or a maze.
void openPasted(Context& context, const std::string& text);

} // namespace clew
