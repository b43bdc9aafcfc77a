#pragma once

#include "game/model/editing/edit_session.hpp"
#include "game/model/editing/inspector.hpp"
#include "game/ui/widgets/controls.hpp"

namespace clew {

/// The editor's room between the tabs and the keys.
struct EditorLayout {
    Rect maze;
    Rect tools = maze.cutLeft(maze.width >= 1000 ? 168 : 142, maze.width >= 1000 ? 16 : 10);
    Rect side = maze.cutRight(tools.width > 150 ? 220 : 176, tools.width > 150 ? 16 : 10);
    Rect threadBar = {};
    Rect solutionBar = {};

    /// A puzzle has a bar above it and one below. So has any level while pieces are in hand, so that the
    /// first does not move the maze.
    static EditorLayout of(const Rect& body, const EditSession& editSession) {
        EditorLayout layout{body};
        if (editSession.tool == Tool::piece || editSession.history().level().isPuzzle()) {
            layout.threadBar = layout.maze.cutTop(38, 8);
            layout.solutionBar = layout.maze.cutBottom(92, 8);
        }
        return layout;
    }
};

/// The buttons of both panels do what `actionFor` says their keys do.
using CommandActions = std::function<Action(Command)>;

/// With the Pieces tool, its lower part is the palette.
void drawToolPanel(Canvas& canvas, Controls& controls, Rect box, const EditSession& editSession,
                   const Bindings& bindings, const CommandActions& actionFor,
                   const std::function<void(Piece)>& choosePiece);

/// "Shortest that wins: 6", or why that is not known.
std::string wordsOnShortestThread(const Inspector& inspector);

/// The thread's length, with the shortest that wins beside it. A length of 0 is no thread.
void drawThreadBar(Canvas& canvas, Controls& controls, Rect box, const Level& level,
                   const Inspector& inspector, const std::function<void(int)>& setLinks);

/// Returns the room that is left above its buttons.
Rect drawSidePanel(Canvas& canvas, Controls& controls, Rect box, const CommandActions& actionFor,
                   bool inBrowser);

} // namespace clew
