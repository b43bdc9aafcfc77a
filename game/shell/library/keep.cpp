#include "game/shell/library/keep.hpp"

#include "game/shell/work.hpp"
#include "game/storage/library/inbox.hpp"
#include "game/storage/library/keeping.hpp"
#include "game/system/folder_listing.hpp"

namespace clew {

Action keepAction(Context& context, const LoadedLevel& level) {
    if (!needsKeeping(level.source, context.folders)) return {};
    return [&context, level] {
        runWork(context.ui, "Not kept", Workload::quick, [&](const Progress&) -> Action {
            keepLevel(level, context.folders);
            const bool isPack = level.source.kind == Source::Kind::chapter && isThere(level.source.folder);
            return [&ui = context.ui, words = isPack ? "The pack is now in your library"
                                                     : level.title() + " is now in My mazes"] {
                ui.notify(words);
            };
        });
    };
}

} // namespace clew
