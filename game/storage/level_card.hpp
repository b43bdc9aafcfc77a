#pragma once

#include "game/model/level.hpp"
#include "game/model/play/terms.hpp"
#include "game/system/task.hpp"

#include <map>
#include <set>

namespace clew {

/// What a list of levels shows of one.
struct LevelCard {
    std::string title;
    std::string idea;
    std::optional<Size> size;             ///< None if it cannot be read.
    std::shared_ptr<const Level> picture; ///< Null then too, and if it is very large or reads in two ways.
    std::map<std::string, Terms> terms;   ///< By fingerprint, for each reading of it that has been finished.
};

/// `finished` has the fingerprints of all levels with a record. Only those are worth solving.
LevelCard readCard(const ListedLevel& level, const std::set<std::string>& finished, const Progress& progress);

/// Only a small text file is sure to be quick: a small picture can hold a large maze, and a pipe can wait.
Effort effortToRead(const std::filesystem::path& file);

} // namespace clew
