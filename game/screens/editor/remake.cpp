#include "game/screens/editor/remake.hpp"

#include "game/shell/work.hpp"

namespace clew {

void remake(Ui& ui, EditSession& editSession, const LevelRebuild& how) {
    const Workload workload = workloadFor(std::max(how.size.squares(), editSession.maze().size().squares()));
    runWork(ui, how.subject, workload,
            [&ui, &editSession, how, before = editSession.snapshot()](const Progress& progress) -> Action {
                const auto edit = std::make_shared<History::Edit>(
                    History::Edit::between(*before, how.make(*before, progress), how.offset));
                return [&ui, &editSession, edit, noChange = how.noChange] {
                    if (!edit->step && !noChange.empty()) ui.notify(noChange);
                    editSession.apply(std::move(*edit));
                };
            });
}

} // namespace clew
