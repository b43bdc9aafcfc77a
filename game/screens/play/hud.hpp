#pragma once

#include "game/model/play/session.hpp"
#include "game/storage/profile/profile.hpp"
#include "game/ui/ui.hpp"

// What play shows round the maze. It is all drawn from the session, and changes nothing.

namespace clew {

std::string subtitleOf(const PlaySession& session);

struct ScoresShown {
    bool clock;
    bool par;
};
ScoresShown scoresShownIn(const PreparedLevel& level, Scores setting);

/// The moves, the par or the target, and the time.
void drawScores(Canvas& canvas, Rect box, const Run& run, ScoresShown shown);

/// Of the row of links, which is 0 on a level with no thread.
double linkRowHeight(const PreparedLevel& level, const Rect& window);
/// Every link of the thread: solid if it is left, and hollow if it is laid.
void drawLinkRow(Canvas& canvas, const Rect& box, const Run& run);

} // namespace clew
