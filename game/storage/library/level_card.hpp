#pragma once

#include "game/model/level.hpp"
#include "game/system/task.hpp"

#include <set>

namespace clew {

/// What a list of levels shows of one.
struct LevelCard {
    std::string title;
    std::string idea;
    std::optional<Size> size; ///< Of its drawing. None if it cannot be read.
    std::string sizeText = {};
    std::shared_ptr<const Level> picture; ///< Null then too, and if it is very large or reads in two ways.
    std::vector<LoadedLevel> finished;    ///< Each reading that has a record. Solve it to find its stars.
    std::string problem = {};             ///< Why it cannot be read, or how it reads in two ways.

    bool isBroken() const { return !size; }
};

/// `finished` has the fingerprints of all levels with a record.
LevelCard readCard(const ListedLevel& level, const std::set<std::string>& finished);

/// Only a small text file is sure to be quick: a small picture can hold a large maze, and a pipe can wait.
Workload workloadToRead(const std::filesystem::path& file);

/// The title of a level whose file is quick to read, and otherwise its listed title or its file's name.
std::string quickTitleOf(const ListedLevel& level);

} // namespace clew
