#include "game/shell/opening/draft_offer.hpp"

#include "game/storage/library/edited_file.hpp"
#include "game/ui/widgets/dialog.hpp"
#include "game/view/painters/maze_painter.hpp"

#include <fmt/format.h>

namespace clew {
namespace {

std::string textOfOffer(const Draft::Content& draft) {
    const std::string& title = draft.level->details.title;
    const std::string name =
        draft.file.empty() ? (title.empty() ? "an untitled maze" : title) : draft.file.filename().string();
    std::string words =
        fmt::format("Clew stopped before {} was saved. This is the draft that it kept.", name);

    EditedFile file(draft.file);
    file.setContentHash(draft.cameFrom);
    if (file.changedOnDisk())
        words += " The file is newer: it has changed since these edits began, so a save will ask before "
                 "replacing it.";
    return words;
}

} // namespace

bool offerDraft(Context& context, const std::filesystem::path& path, const RestoreDraft& restore) {
    const std::shared_ptr<Draft> draft = Draft::takeOver(path, context.warn);
    if (!draft) return false;
    context.ui.open<Dialog>(DialogSpec{
        .title = "Restore your unsaved work?",
        .text = textOfOffer(draft->recovered()),
        .choices = {{"Restore", [=] { restore(draft); }},
                    {"Discard it", [=] { draft->discard(); }},
                    {"Later"}},
        .picture =
            [draft](Canvas& canvas, const Rect& box) {
                const Level& level = *draft->recovered().level;
                drawFramedPicture(canvas, box.inset(0, 6), planOf(level, sceneNamed(level.details.scene)));
            },
        .pictureHeight = 240});
    return true;
}

void offerDraftOf(Context& context, const std::filesystem::path& file, const RestoreDraft& restore) {
    for (const std::filesystem::path& path : Draft::list(context.folders.drafts(), file)) {
        if (offerDraft(context, path, restore)) return;
    }
}

} // namespace clew
