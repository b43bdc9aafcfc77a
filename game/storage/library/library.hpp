#pragma once

#include "game/model/level.hpp"
#include "game/storage/folders.hpp"
#include "game/storage/library/chapter_list.hpp"

#include <span>
#include <vector>

namespace clew {

/// A folder of levels.
struct Chapter {
    enum class Location : std::uint8_t {
        campaign,
        myMazes,
        inMyMazes,  ///< A folder inside My mazes.
        openedPack, ///< In the inbox.
        outside     ///< A folder anywhere else.
    };

    std::filesystem::path folder;
    Location location = Location::outside;
    std::string title;
    std::string about;
    std::vector<ListedLevel> levels;
    std::string scene;
    std::string ending;
    bool isSide = false; ///< It branches off the road.

    /// My mazes is a loose collection, so it has no ending screen.
    bool hasEnding() const { return location != Location::myMazes; }
    /// Those that finish it: all but the optional ones, unless there are no others.
    std::vector<ListedLevel> mainLevels() const;
    bool isOwn() const { return location == Location::myMazes || location == Location::inMyMazes; }
};

/// The campaign's chapters, then "My mazes", then each folder inside that, then the packs that have been
/// opened and not kept.
std::vector<Chapter> readLibrary(const Folders& folders, const Warn& warn);

std::vector<Chapter> readCampaign(const Folders& folders, const Warn& warn);
/// Those of the campaign's chapters among these, in order.
std::vector<ListedLevel> campaignLevelsIn(std::span<const Chapter> chapters);

/// A folder's maze files, in the order of its chapter.json if it has one.
Chapter readChapter(const std::filesystem::path& folder, const Folders& folders, const Warn& warn);

/// The chapters in a folder outside the library: the folder itself if it has levels, or else its subfolders.
std::vector<Chapter> readOutsideChapters(const std::filesystem::path& folder, const Folders& folders,
                                         const Warn& warn);

/// My mazes, or a chapter in it that the map shows.
bool isOwnChapter(const std::filesystem::path& folder, const Folders& folders);

/// The folders inside My mazes, in the user's order.
std::vector<std::filesystem::path> ownChapterFolders(const Folders& folders);

/// A path for the user to read. One in the library begins "My mazes" or "Campaign", and has titles for its
/// chapters.
std::string placeNameOf(const std::filesystem::path& path, const Folders& folders);

/// Warns of the mistakes in a folder's list, if there are any.
void reportMistakes(const std::filesystem::path& folder, const std::vector<std::string>& mistakes,
                    const Warn& warn);

/// A folder's list with an entry for every level, in the order of play.
ChapterList completeListOf(const std::filesystem::path& folder);

/// A file's level, or a chapter's, as it is listed now.
ListedLevel listingOf(const Source& source, const Folders& folders, const Warn& warn);

/// Reads its file, or makes it from its date or its code. Throws FileError or FormatError.
LoadedLevel load(const ListedLevel& level, const Progress& progress = ignoreProgress);

} // namespace clew
