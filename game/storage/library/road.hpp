#pragma once

#include "game/storage/library/library.hpp"

namespace clew {

// The road is the campaign without its side chapters and its optional levels.

std::vector<ListedLevel> roadIn(std::span<const Chapter> chapters);

/// The levels of a chapter that Next leads through after this one. It passes the optional ones by, unless
/// this is one and only they are left.
std::vector<ListedLevel> levelsAfter(const Source& level, const Chapter& chapter);

/// Where the campaign goes from the end of a chapter.
struct WaysOn {
    std::optional<Chapter> road;
    std::optional<Chapter> side; ///< If one branches off there.
};
WaysOn waysOnFrom(const Chapter& chapter, std::span<const Chapter> campaign);

} // namespace clew
