#pragma once

#include "game/model/play/session.hpp"
#include "game/ui/ui.hpp"

// What play shows round the maze. It is all drawn from the session, and changes nothing.

namespace clew {

/// What takes a lost puzzle back to where it can be won. A controller has no button of its own for that.
inline Command commandToRecover(const Ui& ui) {
    return ui.usingPad() ? Command::nudge : Command::undoToWinnable;
}

std::string subtitleOf(const PlaySession& session);

/// The moves, the par or the target, and the time.
void drawScores(Canvas& canvas, Rect box, const Run& run);

/// Whether the level ever has a line above the maze, so that the maze does not jump when one appears.
bool needsAdviceLine(const PreparedLevel& level);
void drawAdvice(Canvas& canvas, const Rect& box, const PlaySession& session, Ui& ui);

/// Of the row of links, which is 0 on a level with no thread.
double linkRowHeight(const PreparedLevel& level);
/// Every link of the thread: solid if it is left, and hollow if it is laid.
void drawLinkRow(Canvas& canvas, const Rect& box, const Run& run);

} // namespace clew
