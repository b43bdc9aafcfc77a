#include "game/shell/sharing/copy_link.hpp"

#include "engine/formats/catalogue.hpp"
#include "engine/formats/section.hpp"
#include "game/storage/transfer/link_check.hpp"
#include "game/view/scenery/scene.hpp"

namespace clew {

void copyLink(Ui& ui, const LoadedLevel& level) try {
    constexpr std::size_t longestText =
        45'000; // in a link it is a third more, and Safari's limit is near 80,000
    // The link is all that travels, so it must say what the level's name and its chapter said.
    Level whole = *level.content;
    whole.details.title = asOneLine(level.title());
    whole.details.scene = sceneOf(level).name;
    const std::string text = writeLevel(whole);
    if (text.size() > longestText) {
        ui.notify("Too large for a link. Download it in the editor");
        return;
    }
    ui.host().setClipboard(ui.host().browser()->linkTo(text, linkCheckOf(text)));
    ui.notify("The link is on the clipboard");
} catch (const FormatError& failure) {
    ui.notify(failure.what());
}

} // namespace clew
