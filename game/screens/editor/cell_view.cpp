#include "game/screens/editor/cell_view.hpp"

#include "game/model/editing/cell_strokes.hpp"
#include "game/model/editing/cursor_strokes.hpp"
#include "game/view/painters/graph_painter.hpp"
#include "game/view/painters/markers.hpp"

namespace clew {
namespace {

/// A cell that is walled in is plainly cut off, and needs none.
void drawCrossesOnCells(Canvas& canvas, const Projection& view, const EditorView& editor) {
    if (editor.findings == nullptr || view.squareSize < leastSizeForDetail) return;
    const GraphMaze& maze = editor.editSession.history().level().graph.value();
    for (const Square cell : maze.tiling().names()) {
        if (editor.isCutOff(cell) && maze.openSides(cell) > 0)
            canvas.icon(Icon::cross, view.middleOf(cell), view.squareSize * 0.24, canvas.theme().finish);
    }
}

void drawCellPreview(Canvas& canvas, const Projection& view, const GraphMaze& maze, const Stroke& stroke) {
    const std::optional<Square> cell = maze.tiling().cellAt(stroke.path.front());
    if (!cell) return;
    if (stroke.tool == Tool::start) drawStart(canvas, view, *cell, 0.55);
    if (stroke.tool == Tool::finish) drawFinish(canvas, view, *cell, 0.55);
    for (const WallEdit& edit : wallEditsOf(maze, stroke)) {
        // What will be built is filled, and what will go is hollow. The accent would be lost on a wall.
        const std::span curve(&maze.tiling().walls()[edit.wall].curve, 1);
        const double width = std::max(0.26, 7 / view.squareSize);
        drawCurves(canvas, view, curve, width, canvas.theme().rival);
        if (!edit.adds) drawCurves(canvas, view, curve, width / 3, white);
    }
}

} // namespace

void drawCellMarks(Canvas& canvas, const Projection& view, const EditorView& editor) {
    const EditSession& editSession = editor.editSession;
    const GraphMaze& maze = editSession.level().graph.value();
    drawCrossesOnCells(canvas, view, editor);
    if (editor.hover && !editSession.stroke())
        drawCellPreview(canvas, view, maze, editSession.strokeAt(*editor.hover, false));
    if (!editor.showsCursor) return;
    if (!editor.hover && !editSession.stroke() && editSession.tool == Tool::wall)
        drawCellPreview(canvas, view, maze, strokeAtCursor(editSession, false));
    const Point centre = view.middleOf(editSession.cursor);
    const double size = markerSize(view, 0.72);
    if (!editor.hover) canvas.ring(centre, size + 3, 5.5, white);
    canvas.ring(centre, size, 2.5, canvas.theme().rival.faded(editor.hover ? 0.3 : 1));
}

} // namespace clew
