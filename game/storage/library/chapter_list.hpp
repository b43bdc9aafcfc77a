#pragma once

#include "engine/level/details.hpp"
#include "game/model/level.hpp"

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace clew {

inline constexpr const char* chapterListName = "chapter.json";

/// What a folder's chapter.json says: a title, an order, and for each level whatever its file leaves unsaid.
struct ChapterList {
    struct Entry {
        std::string file; ///< From the folder.
        Details details = {};
        std::optional<std::size_t> position =
            {}; ///< In the file's own list. None for a level that is not in it yet.
        bool drawsPicture = false;
        std::string json = {}; ///< All that the list says of it, so that it can go into another list whole.
        bool isOptional = false;
    };

    std::string title;
    std::string about;
    std::string scene;
    std::string ending; ///< A line for the chapter's end.
    std::vector<Entry> entries;
    bool isSide = false;               ///< It branches off the road.
    std::vector<std::string> chapters; ///< In My mazes: the order of the folders inside it.
    std::vector<std::string> mistakes; ///< In plain words. All that is sound is read in spite of them.
};

/// Empty if the folder has none.
ChapterList readChapterList(const std::filesystem::path& folder);

/// Whether the text of a list has an entry for this file. False if it is no list.
bool listNamesFile(const std::string& text, const std::string& file);

/// What the list beside a file says of it.
ListedLevel listingBesideFile(const Source& source);

/// Stores the texts, the scene and the order, and keeps all else that the file says, but for the entry that
/// was at the position `dropped`. Throws FileError.
void writeChapterList(const std::filesystem::path& folder, const ChapterList& list,
                      std::optional<std::size_t> dropped = {});

/// The `json` of an entry, with another title.
std::string retitledEntry(const std::string& json, const std::string& title);

/// The files that the text of a list names. None if it is no list.
std::vector<std::string> filesNamedIn(const std::string& text);

/// Adds to a folder's list what the text of another list says of its levels. `renamed` has the new name of
/// each file that has one. A level that the two list differently is listed both ways. False if there was
/// nothing to add. Throws FileError.
bool mergeChapterList(const std::filesystem::path& folder, const std::string& text,
                      const std::map<std::string, std::string>& renamed);

/// The mistakes in what a list says of a level that show only once the level is read. `par` is none if it has
/// no win.
std::vector<std::string> mistakesInListing(const std::filesystem::path& file, const Level& level,
                                           const Details& listed, std::optional<std::size_t> par);

} // namespace clew
