#pragma once

#include "game/model/play/session.hpp"
#include "game/shell/maze_screen.hpp"

namespace clew {

/// What decides the keys or the buttons that play offers.
struct PlayOffer {
    const PlaySession& session;
    bool runsByDefault;
    bool hasGhost;
    bool returnsBelow; ///< There is no pause menu.
    const Camera& camera;
};

/// Along the bottom of a window with a keyboard. Those near the end are the first to go if it is narrow.
std::vector<KeyHint> keysOfPlay(const PlayOffer& offer, double width, Ui& ui);
std::vector<KeyHint> buttonsOfPlay(const PlayOffer& offer);
/// That a level can come to have: the first, Undo, Redo, Hint, Nudge, Restart, Zoom, Menu, and perhaps Ghost.
inline int mostButtonsOfPlay(bool hasGhost) {
    return hasGhost ? 9 : 8;
}

} // namespace clew
