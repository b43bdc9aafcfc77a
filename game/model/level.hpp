#pragma once

#include "engine/level/level.hpp"
#include "game/model/source.hpp"
#include "game/system/files.hpp"

#include <memory>
#include <string>

namespace clew {

/// What a chapter adds to the look of a level. It is no part of the level, so no save writes it.
struct ChapterLook {
    std::string scene;         ///< For a level that names none.
    bool drawsPicture = false; ///< Its route does, and is shown off after a win.
};

/// A level that has not been read from its file yet, or made from its date or its code.
struct ListedLevel {
    Source source;
    Details listed = {};    ///< What its chapter's list says of it.
    std::string place = {}; ///< Such as "Chapter 1 · level 2 of 8".
    ChapterLook look = {};
    bool isOptional = false; ///< Play and Next pass it by.
};

/// A level in memory, as it passes between play, the editor and the Lab.
struct LoadedLevel {
    std::shared_ptr<const Level> content;
    Source source = Source::fresh();
    std::string name = {}; ///< Stands in for a title. It is the file's name, if there is a file.
    std::string place = {};
    FileStamp stamp = {}; ///< Of the file as it was read.
    ChapterLook look = {};

    const Maze& maze() const { return content->maze; }
    std::shared_ptr<const Maze> sharedMaze() const { return {content, &content->maze}; }
    const Details& details() const { return content->details; }
    const std::string& title() const { return details().title.empty() ? name : details().title; }
};

inline std::shared_ptr<const Level> shared(Level level) {
    return std::make_shared<const Level>(std::move(level));
}

} // namespace clew
