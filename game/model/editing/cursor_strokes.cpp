#include "game/model/editing/cursor_strokes.hpp"

namespace clew {

MazePoint cursorPointOf(const EditSession& editSession) {
    const Tool tool = editSession.stroke() ? editSession.stroke()->tool : editSession.tool;
    if (const std::optional<GraphMaze>& graph = editSession.history().level().graph) {
        // For the Wall tool it is just inside the marked side, where a click would toggle that.
        const MazePoint middle = graph->tiling().middleOf(editSession.cursor);
        return tool == Tool::wall ? middle + (editSession.markedSide().curve.middle() - middle) * 0.9
                                  : middle;
    }
    // Thin walls run from post to post, so for those the cursor stands for its top-left corner.
    const bool onPosts =
        editSession.history().maze().style() == Style::walls && (tool == Tool::wall || tool == Tool::line);
    const Square cursor = editSession.cursor;
    return onPosts ? MazePoint{cursor.column + 0.1, cursor.row + 0.05} : MazePoint::middleOf(cursor);
}

Stroke strokeAtCursor(const EditSession& editSession, bool shifted) {
    const Tool tool = editSession.tool;
    const Piece piece = editSession.piece;
    const Piece there = pieceAt(editSession.level().details.pieces, editSession.cursor);
    const bool isThere =
        there == piece || (kindOf(there) == PieceKind::portals && kindOf(piece) == PieceKind::portals);
    // A press puts a piece down, or takes away the same one.
    const bool takesAway = tool == Tool::piece && takesOnePress(editSession) && isThere;
    return {tool,
            (shifted && tool != Tool::select) || takesAway,
            editSession.mirror,
            {cursorPointOf(editSession)},
            piece};
}

bool takesOnePress(const EditSession& editSession) {
    if (editSession.history().level().graph) return editSession.tool == Tool::wall;
    // Of the pieces, only ice is spread by a stroke.
    return editSession.tool == Tool::pin ||
           (editSession.tool == Tool::piece && editSession.piece != Piece::ice);
}

} // namespace clew
