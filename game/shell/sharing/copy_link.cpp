#include "game/shell/sharing/copy_link.hpp"

#include "engine/formats/catalogue.hpp"
#include "engine/formats/section.hpp"
#include "game/shell/sharing/share_check.hpp"
#include "game/storage/transfer/link_check.hpp"
#include "game/view/scenery/scene.hpp"

namespace clew {

void copyLinkTo(Ui& ui, const std::string& text) {
    ui.host().setClipboard(ui.host().browser()->linkTo(text, linkCheckOf(text)));
    ui.notify("The link is on the clipboard");
}

void copyLink(Ui& ui, const LoadedLevel& level) try {

    // The link is all that travels, so it must say what the level's name and its chapter said.
    Level whole = *level.content;
    whole.details.title = asOneLine(level.title());
    whole.details.scene = sceneOf(level).name;
    const std::string text = writeLevel(whole);
    if (text.size() > longestLinkedText) {
        ui.notify("Too large for a link. Download it in the editor");
        return;
    }
    shareAfterCheck(ui, {level}, [&ui, text] { copyLinkTo(ui, text); });
} catch (const FormatError& failure) {
    ui.notify(failure.what());
}

} // namespace clew
