#pragma once

#include "game/storage/edited_file.hpp"

namespace clew {

/// What a link carries before its level's text. Without it, a link that was cut short could still hold a
/// maze.
inline std::string linkCheckOf(std::string_view level) {
    return contentHashOf(level).substr(8);
}

} // namespace clew
