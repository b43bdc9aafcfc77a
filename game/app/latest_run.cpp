#include "game/app/latest_run.hpp"

#include "game/shell/work.hpp"
#include "game/storage/library/moved_level.hpp"
#include "game/system/folder_listing.hpp"
#include "game/ui/widgets/dialog.hpp"

namespace clew {

void continueLatestRun(Context& context, const StartPlay& play) {
    const SavedRun* latest = context.profile.runs().latest();
    if (latest == nullptr) return;
    const auto forgetRun = [&context, fingerprint = latest->fingerprint] {
        context.profile.runs().forget(fingerprint);
    };
    const auto checkUnchanged = [&context, forgetRun,
                                 fingerprint = latest->fingerprint](const PreparedLevel& level) {
        if (level.fingerprint == fingerprint) return;
        forgetRun();
        context.ui.notify("This maze has changed since you left it, so that run cannot go on");
    };

    if (latest->source.file.empty()) {
        play(ListedLevel{latest->source}, checkUnchanged);
        return;
    }
    if (isThere(latest->source.file)) {
        play(listingOf(latest->source, context.folders, context.warn), checkUnchanged);
        return;
    }
    const auto search = [&context, play, forgetRun, run = *latest, folders = context.folders,
                         recent =
                             context.profile.settings().recentFiles](const Progress& progress) -> Action {
        if (const std::optional<LoadedLevel> found = findMovedLevel(run, folders, recent, progress))
            return [play, found] { play(*found, {}); };
        return [&context, forgetRun, file = run.source.file] {
            context.ui.open<Dialog>(
                DialogSpec{.title = "The maze cannot be found",
                           .text = file.string() +
                                   " is no longer there. Open it from where it is now, and the run goes on.",
                           .choices = {{"OK"}, {"Forget the run", forgetRun}}});
        };
    };
    runWork(context.ui, "Looking for " + latest->title, Workload::slow, search);
}

} // namespace clew
