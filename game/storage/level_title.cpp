#include "game/storage/level_title.hpp"

#include "game/storage/level_card.hpp"

namespace clew {

std::string quickTitleOf(const ListedLevel& level) {
    if (effortToRead(level.source.file) == Effort::quick) return readCard(level, {}).title;
    return level.listed.title.empty() ? level.source.file.filename().string() : level.listed.title;
}

} // namespace clew
