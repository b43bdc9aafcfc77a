#include "game/app/next_level.hpp"

#include "game/shell/work.hpp"
#include "game/storage/library/level_card.hpp"
#include "game/storage/library/library.hpp"
#include "game/storage/library/road.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace clew {

void goToLevelAfter(Context& context, const Source& current) {
    const Chapter chapter = readChapter(current.folder, context.folders, context.warn);
    const std::vector<ListedLevel> rest = levelsAfter(current, chapter);
    const bool isQuick = std::ranges::all_of(
        rest, [](const ListedLevel& level) { return workloadToRead(level.source.file) == Workload::quick; });
    const Destination end = chapter.hasEnding() ? Destination(ToEnding{chapter.folder}) : mapShowing(current);

    const auto search = [&context, rest, end,
                         played = context.profile.levelsPlayed()](const Progress& progress) -> Action {
        std::vector<std::string> skipped;
        for (const ListedLevel& level : rest) {
            progress(0);
            if (readCard(level, played).problem.empty()) break;
            skipped.push_back(level.source.file.filename());
        }
        return
            [&context, skipped, where = skipped.size() < rest.size() ? ToPlay{rest[skipped.size()]} : end] {
                context.go(where);
                if (!skipped.empty())
                    context.ui.notify(fmt::format("Skipped {}. The map says why", fmt::join(skipped, ", ")));
            };
    };
    runWork(context.ui, "The next level", isQuick ? Workload::quick : Workload::slow, search);
}

} // namespace clew
