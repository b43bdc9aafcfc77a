#include "game/app/link_opener.hpp"

#include "game/shell/maze_screen.hpp"
#include "game/storage/library/edited_file.hpp"
#include "game/storage/library/library.hpp"
#include "game/storage/transfer/link_check.hpp"
#include "game/ui/widgets/dialog.hpp"

#include <fmt/format.h>

namespace clew {

void LinkOpener::open(const LinkOpened& link) {
    linkedFile_.emplace();
    const std::optional<std::string>& text = link.level;
    if (const auto fault = text ? faultOfLink(*text, link.check) : "its level is incomplete or garbled") {
        showMessage(stack_, "This link is broken",
                    fmt::format("It may have been cut short on its way, so ask for it again.\n({})", *fault));
        return;
    }
    // It is written to a file, so that it has records and a run like any other level.
    const std::filesystem::path file = context_.folders.inbox() / contentHashOf(*text) / "Shared level.txt";
    std::filesystem::create_directories(file.parent_path());
    saveAtomically(file, *text);
    linkedFile_ = file;
    stack_.later([this, file] {
        context_.go(ToPlay{listingOf(Source::ofFile(file), context_.folders, context_.warn)});
    });
}

void LinkOpener::updateAddress() {
    if (!linkedFile_ || stack_.top().isOverlay()) return;
    auto* screen = dynamic_cast<MazeScreen*>(&stack_.top());
    const bool isPlaying = screen != nullptr && screen->scope() == Scope::play;
    if (isPlaying && !linkedFile_->empty() && screen->currentLevel().source.file == *linkedFile_) return;
    linkedFile_.reset();
    if (Browser* browser = stack_.host().browser()) browser->leaveLink();
}

} // namespace clew
