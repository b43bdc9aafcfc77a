#include "game/shell/sharing/share_pack.hpp"

#include "engine/text/wording.hpp"
#include "game/shell/opening/file_browser.hpp"
#include "game/shell/sharing/copy_link.hpp"
#include "game/shell/sharing/picture_saving.hpp"
#include "game/shell/sharing/share_check.hpp"
#include "game/shell/work.hpp"
#include "game/storage/library/own_chapters.hpp"
#include "game/storage/transfer/pack.hpp"
#include "game/system/folder_listing.hpp"
#include "game/ui/widgets/dialog.hpp"

#include <fmt/format.h>

namespace clew {
namespace {

void savePackAs(Ui& ui, const std::filesystem::path& path, const std::string& text) {
    askBeforeReplacing(ui, path, [=, &ui] {
        runWork(ui, path.filename(), Workload::quick, [&](const Progress&) -> Action {
            saveAtomically(path, text);
            return [&ui, path] { ui.notify("Saved " + path.string()); };
        });
    });
}

void offerPack(Context& context, const Chapter& chapter, const std::string& text) {
    Ui& ui = context.ui;
    const std::string name = fileStemFor(chapter.title, "pack") + Pack::extension;
    const Action copy = [&ui, text] {
        ui.host().setClipboard(text);
        ui.notify("The pack is on the clipboard");
    };
    DialogSpec spec{
        .title = "Share " + chapter.title,
        .text = fmt::format(
            "A pack is one text file, here of {}. A friend opens it, drops it on Clew or pastes it there.",
            counted(std::ssize(chapter.levels), "level")),
        .choices = {{"Copy as text", copy, text.size() <= Host::clipboardLimit}, {"Cancel"}},
        .width = 620};
    if (Browser* browser = ui.host().browser()) {
        const bool fits = text.size() <= longestLinkedText;
        if (!fits) spec.text += " It is too large for a link.";
        spec.choices.insert(spec.choices.begin(),
                            {{"Download", [=] { browser->download(name, text); }},
                             {"Copy link", [&ui, text] { copyLinkTo(ui, text); }, fits}});
    } else {
        const BrowseRequest request{
            "Save the pack", "Save", homeFolder(), name,
            [&ui, text](const std::filesystem::path& path) { savePackAs(ui, path, text); }};
        spec.choices.insert(spec.choices.begin(), Choice{"Save a file", [&context, request] {
                                                             context.open<FileBrowser>(request);
                                                         }});
    }
    ui.open<Dialog>(spec);
}

} // namespace

void sharePack(Context& context, const Chapter& chapter) {
    shareAfterCheck(context.ui, {chapter.levels.begin(), chapter.levels.end()}, [&context, chapter] {
        runWork(context.ui, chapter.title, Workload::slow, [&context, chapter](const Progress&) -> Action {
            return [&context, chapter, text = writePack(packOf(chapter.folder))] {
                offerPack(context, chapter, text);
            };
        });
    });
}

} // namespace clew
