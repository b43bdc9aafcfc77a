#pragma once

#include "game/model/level.hpp"
#include "game/storage/folders.hpp"

#include <optional>
#include <string>
#include <vector>

namespace clew {

/// A folder of mazes. Its levels have everything but their maze, which is read when it is wanted.
struct Chapter {
    std::string title;
    std::string about;
    std::vector<LoadedLevel> levels;
    bool shipped = false; ///< Part of the campaign.
};

/// The campaign's chapters, then "My mazes", then each folder inside that.
std::vector<Chapter> readLibrary(const Folders& folders, const Warn& warn);

/// A folder's maze files, in the order and with the titles and rules of its chapter.json, if it has one.
Chapter readChapter(const std::filesystem::path& folder, const Warn& warn);

/// A maze file on its own: plain play, named after the file.
LoadedLevel levelOfFile(const std::filesystem::path& file, std::optional<HeaderOrder> header = {});

/// The level with its maze read from its source. Throws FileError or FormatError.
LoadedLevel withMaze(LoadedLevel level);

struct LevelPosition {
    std::size_t chapter;
    std::size_t level;
};

/// Where a level is. It goes by the last two parts of the path too, in case the game has been moved.
std::optional<LevelPosition> findLevel(const std::vector<Chapter>& library,
                                       const std::filesystem::path& file);

} // namespace clew
