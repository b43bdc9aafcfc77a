#include "game/shell/sharing/share_check.hpp"

#include "game/model/play/playable_kinds.hpp"
#include "game/shell/work.hpp"
#include "game/storage/library/level_card.hpp"
#include "game/storage/library/library.hpp"
#include "game/ui/widgets/dialog.hpp"

namespace clew {
namespace {

/// Empty if there is nothing to warn of.
std::string warningAbout(const SharedLevel& level, const Progress& progress) {
    const auto* listed = std::get_if<ListedLevel>(&level);
    if (listed != nullptr && !readCard(*listed, {}).problem.empty())
        return listed->source.file.filename().string() + " does not open as it stands.\n";
    const LoadedLevel loaded = listed != nullptr ? load(*listed) : std::get<LoadedLevel>(level);
    const Outcome outcome = bestWin(*loaded.content, progress).outcome;
    if (outcome == Outcome::found) return "";
    return loaded.title() +
           (outcome == Outcome::noPath ? " cannot be won.\n" : " has no win that a search could find.\n");
}

} // namespace

void shareAfterCheck(Ui& ui, const std::vector<SharedLevel>& levels, const Action& share) {
    // A browser lets a page use the clipboard only straight after a click.
    const auto* only = levels.size() == 1 ? std::get_if<LoadedLevel>(&levels.front()) : nullptr;
    const Workload workload = only != nullptr ? playableOf(only->content)->workloadToSolve() : Workload::slow;
    runWork(ui, "Checking before sharing", workload,
            [&ui, levels, share](const Progress& progress) -> Action {
                std::string warnings;
                for (double done = 0; const SharedLevel& level : levels) {
                    const double before = done++ / static_cast<double>(levels.size());
                    progress(before);
                    warnings += warningAbout(level, [&](double) { progress(before); });
                }
                if (warnings.empty()) return share;
                warnings.pop_back();
                return [&ui, warnings, share] {
                    ui.open<Dialog>(DialogSpec{.title = "Share it as it is?",
                                               .text = warnings,
                                               .choices = {{"Cancel"}, {"Share it anyway", share}}});
                };
            });
}

} // namespace clew
