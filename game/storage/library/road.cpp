#include "game/storage/library/road.hpp"

#include "game/system/folder_listing.hpp"

namespace clew {

std::vector<ListedLevel> roadIn(std::span<const Chapter> chapters) {
    std::vector<ListedLevel> road;
    for (const Chapter& chapter : chapters) {
        if (chapter.location == Chapter::Location::campaign && !chapter.isSide)
            std::ranges::copy_if(chapter.levels, std::back_inserter(road),
                                 [](const ListedLevel& level) { return !level.isOptional; });
    }
    return road;
}

std::vector<ListedLevel> levelsAfter(const Source& level, const Chapter& chapter) {
    const auto found = std::ranges::find_if(
        chapter.levels, [&](const ListedLevel& listed) { return listed.source.isSameLevel(level); });
    if (found == chapter.levels.end()) return {};
    std::vector<ListedLevel> rest(found + 1, chapter.levels.end());
    if (!found->isOptional || !std::ranges::all_of(rest, &ListedLevel::isOptional))
        std::erase_if(rest, [](const ListedLevel& listed) { return listed.isOptional; });
    return rest;
}

WaysOn waysOnFrom(const Chapter& chapter, std::span<const Chapter> campaign) {
    WaysOn ways;
    const auto here = std::ranges::find(campaign, realPath(chapter.folder),
                                        [](const Chapter& other) { return realPath(other.folder); });
    if (here == campaign.end()) return ways;
    for (const Chapter& later : std::span(here + 1, campaign.end())) {
        if (later.levels.empty()) continue;
        if (later.isSide && !ways.side) ways.side = later;
        if (later.isSide) continue;
        ways.road = later;
        break;
    }
    return ways;
}

} // namespace clew
