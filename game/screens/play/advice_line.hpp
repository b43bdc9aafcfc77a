#pragma once

#include "game/model/play/session.hpp"
#include "game/ui/drawing/canvas.hpp"
#include "game/ui/ui.hpp"

namespace clew {

// The line above the maze: the hint in words, the news of a race, a tip, or the level's idea.

/// What takes a lost puzzle back to where it can be won. A controller has no button of its own for that.
inline Command commandToRecover(const Ui& ui) {
    return ui.usingPad() ? Command::nudge : Command::undoToWinnable;
}

/// In a room of that width. It is 0 only if the level never has that line, so that the maze does not jump
/// when it appears.
double adviceHeight(const PreparedLevel& level, double width, const Rect& window);

struct AdviceSubject {
    const PlaySession& session;
    const std::optional<Turn>& reply; ///< The turn that the player is looking at.
    bool mayEarnLaurel;
};

struct Advice {
    std::string text;
    Color Theme::* color = &Theme::dimText;
    bool isNews = false;       ///< It is of the position, and not a tip that stays.
    std::string spoken = text; ///< For a screen reader. Empty if it changes too often to be said.
};

Advice adviceOf(const AdviceSubject& subject, Ui& ui);
void drawAdvice(Canvas& canvas, const Rect& box, const AdviceSubject& subject, Ui& ui);

} // namespace clew
