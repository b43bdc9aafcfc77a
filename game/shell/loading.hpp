#pragma once

#include "game/model/level.hpp"
#include "game/shell/work.hpp"

namespace clew {

struct Loaded {
    std::shared_ptr<const Level> level;
    Action use;
};
using Loader = std::function<Loaded(std::optional<HeaderOrder>, const Progress&)>;

/// Work that reads a level. If it can be read in two ways, the user sees both and chooses.
void runLoader(Stage& stage, const std::string& subject, Effort effort, Loader loader);

/// Reads the level, unless it is loaded already. `then` is more work, which may search it.
void withLoaded(Stage& stage, const std::variant<ListedLevel, LoadedLevel>& level,
                const std::function<Action(const LoadedLevel&, const Progress&)>& then);

} // namespace clew
