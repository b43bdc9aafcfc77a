#include "game/shell/library/new_chapter.hpp"

#include "engine/formats/section.hpp"
#include "game/shell/work.hpp"
#include "game/storage/library/own_chapters.hpp"
#include "game/ui/widgets/dialog.hpp"

namespace clew {

void askNewChapter(Context& context, const std::function<void(const std::filesystem::path&)>& then) {
    const auto title = std::make_shared<TextField>();
    const auto make = [&context, title, then] {
        runWork(context.ui, "New chapter", Workload::quick, [&](const Progress&) -> Action {
            return [then, folder = makeChapter(asOneLine(title->text()), context.folders)] { then(folder); };
        });
    };
    context.ui.open<Dialog>(
        DialogSpec{.title = "New chapter",
                   .text = "A chapter is a folder of levels, inside My mazes.",
                   .rows = {{.label = "Title", .field = title, .align = Align::left}},
                   .choices = {{"Make it", make}, {"Cancel"}},
                   .problem = [title] { return asOneLine(title->text()).empty() ? "It needs a title." : ""; },
                   .valueShare = 0.78});
}

} // namespace clew
