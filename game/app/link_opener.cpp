#include "game/app/link_opener.hpp"

#include "game/app/received.hpp"
#include "game/shell/maze_screen.hpp"

namespace clew {

void LinkOpener::open(const Link& link) {
    linkedFile_ = openLink(context_, link);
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
