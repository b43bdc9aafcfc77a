#include "game/screens/editor/remake.hpp"

#include "game/shell/work.hpp"

namespace clew {

void remake(Ui& ui, Sketch& sketch, const LevelRebuild& how) {
    const Workload workload = workloadFor(std::max(how.size.squares(), sketch.maze().size().squares()));
    runWork(ui, how.subject, workload,
            [&ui, &sketch, how, before = sketch.snapshot()](const Progress& progress) -> Action {
                const auto edit = std::make_shared<History::Edit>(
                    History::Edit::between(*before, how.make(*before, progress), how.offset));
                return [&ui, &sketch, edit, noChange = how.noChange] {
                    if (!edit->step && !noChange.empty()) ui.notify(noChange);
                    sketch.apply(std::move(*edit));
                };
            });
}

} // namespace clew
