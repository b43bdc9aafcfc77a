#pragma once

#include "game/model/level.hpp"
#include "game/shell/context.hpp"
#include "game/shell/work.hpp"

namespace clew {

struct LoadResult {
    std::shared_ptr<const Level> level;
    Action use;
};
using Loader = std::function<LoadResult(const ImportChoices&, const Progress&)>;

/// Work that reads `level` with `loader`. If it can be read in two ways the user sees both and chooses, and a
/// maze that is found in a picture is shown there first.
void runLoader(Context& context, const std::string& subject, Workload workload, const ListedLevel& level,
               const Loader& loader);

/// Reads the level, unless it is loaded already. `then` is more work, which may search it.
void withLoaded(Context& context, const std::variant<ListedLevel, LoadedLevel>& level,
                const std::function<Action(const LoadedLevel&, const Progress&)>& then);

} // namespace clew
