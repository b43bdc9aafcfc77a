#include "game/screens/editor/editor_view.hpp"

#include "engine/text/wording.hpp"
#include "game/screens/editor/cell_view.hpp"
#include "game/view/painters/markers.hpp"
#include "game/view/painters/maze_painter.hpp"
#include "game/view/painters/move_painter.hpp"
#include "game/view/painters/piece_painter.hpp"
#include "game/view/painters/stage_painter.hpp"

namespace clew {
namespace {

void drawDetails(Canvas& canvas, const Projection& view, const EditorView& editor,
                 const Selection& selection) {
    const Theme& theme = canvas.theme();
    const Maze& maze = editor.editSession.maze();
    const Color faint = mix(theme.floor, theme.wall, 0.3);
    for (const Square square : view.squaresIn(canvas.clip())) {
        const Rect box = view.rectOf(square);
        if (editor.isCutOff(square))
            canvas.icon(Icon::cross, box.centre(), view.squareSize * 0.24, theme.finish);
        // Ice covers the floor, and its shade with it.
        if (editor.findings != nullptr && editor.findings->isReachedInVain(square) &&
            pieceAt(editor.editSession.level().details.pieces, square) == Piece::ice)
            canvas.rounded(box.inset(view.squareSize * 0.18), 4, theme.start.faded(0.5));

        // A dot on each bare post, to draw by.
        const Square diagonal = square - Square{1, 1};
        const bool isBare = maze.isOpen(square, Direction::up) && maze.isOpen(square, Direction::left) &&
                            maze.isOpen(diagonal, Direction::right) && maze.isOpen(diagonal, Direction::down);
        if (isBare && theme.flat)
            canvas.fill(Rect::around({box.x, box.y}, view.squareSize < 24 ? 2 : 3), faint);

        for (const Direction side : directions) {
            if (!selection.contains(square) || selection.contains(next(square, side))) continue;
            const Rect edge = wallRect(canvas, view, square, side);
            canvas.fill(Rect::around(edge.centre(), isHorizontal(side) ? 2 : view.squareSize * 0.6,
                                     isHorizontal(side) ? view.squareSize * 0.6 : 2),
                        theme.rival);
        }
    }
}

void drawMirrorLines(Canvas& canvas, const Projection& view, Mirror mirror) {
    const Rect whole = view.whole();
    const Color color = canvas.theme().rival.faded(0.6);
    if (mirror == Mirror::leftRight || mirror == Mirror::both)
        canvas.fill(Rect::around(whole.centre(), 1.5, whole.height + 20), color);
    if (mirror == Mirror::topBottom || mirror == Mirror::both)
        canvas.fill(Rect::around(whole.centre(), whole.width + 20, 1.5), color);
}

/// On the middle of a wall, or in the corner of a square that no other mark uses.
void drawPin(Canvas& canvas, const Projection& view, Square square, std::optional<Direction> side,
             double opacity = 1) {
    const Point offset = side ? unitTowards(*side) * 0.5 : Point{-0.28, 0.28};
    const Point centre = view.middleOf(square) + offset * view.squareSize;
    const double size = std::clamp(view.squareSize * 0.3, 6.0, 20.0);
    canvas.icon(Icon::diamond, centre, size + 5, white.faded(opacity));
    canvas.icon(Icon::diamond, centre, size, canvas.theme().rival.faded(opacity));
}

void drawPins(Canvas& canvas, const Projection& view, const Pins& pins) {
    for (const WallSide& wall : pins.walls()) drawPin(canvas, view, wall.square, wall.side);
    for (const Square square : pins.squares()) drawPin(canvas, view, square, std::nullopt);
}

void drawPreview(Canvas& canvas, const Projection& view, const Maze& maze, const Stroke& stroke) {
    const Theme& theme = canvas.theme();
    const Square square = stroke.path.front().square();
    if (stroke.tool == Tool::start) drawStart(canvas, view, square, 0.55);
    if (stroke.tool == Tool::finish) drawFinish(canvas, view, square, 0.55);
    if (stroke.tool != Tool::wall && stroke.tool != Tool::line && stroke.tool != Tool::room &&
        stroke.tool != Tool::pin)
        canvas.outline(view.rectOf(square).inset(2), 4, 1.5, theme.text.faded(0.6));
    if (stroke.placesPortals() && hasRoomFor(maze, square, stroke.piece))
        drawPiece(canvas, view.middleOf(square), view.squareSize, stroke.piece, {}, 0.55);
    forEachEdit(maze, stroke, [&](const SquareEdit& squareEdit) {
        if (stroke.tool == Tool::pin) {
            drawPin(canvas, view, squareEdit.square, squareEdit.side, 0.55);
            return;
        }
        if (squareEdit.piece) {
            drawPiece(canvas, view.middleOf(squareEdit.square), view.squareSize, *squareEdit.piece, {}, 0.55);
            return;
        }

        const Rect box = squareEdit.side
                             ? wallRect(canvas, view, squareEdit.square, *squareEdit.side).inset(-1)
                             : view.rectOf(squareEdit.square);
        // What will be built is filled, and what will go is only outlined.
        if (squareEdit.adds) {
            canvas.rounded(box, 4, theme.accent.faded(0.75));
        } else {
            canvas.outline(box.inset(-1), 4, 2, theme.accent);
        }
    });
}

void drawPuzzleFindings(Canvas& canvas, const Projection& view, const FloorPlan& plan,
                        const EditorView& editor) {
    const Theme& theme = canvas.theme();
    const Inspector::Findings& findings = *editor.findings;
    const Board& board = *findings.board;
    const SolutionPlayer& player = editor.player;
    const Color gold = mix(theme.floor, goldOf(theme), 0.85);
    if (const std::optional<Position> position = player.position()) {
        const Stage& stage = player.stages()[player.stage()];
        if (editor.showsSolution) {
            drawMoves(canvas, view, plan, strokesOf(board, stage.from, stage.moves),
                      colorOfMoves(theme, plan));
            drawGoal(canvas, view, *findings.playable, stage, *position);
        }
        drawBall(canvas, view.middleOf(board.squareOf(position->player)), markerSize(view, 0.64));
        if (board.hasMinotaur())
            drawMinotaur(canvas, view.middleOf(board.squareOf(position->minotaur)), view.squareSize);
        return;
    }

    // The player is empty while a new analysis runs, and the old line stays on show.
    const Moves& moves = player.length() > 0 ? player.moves() : findings.survey.answer.moves;
    if (editor.showsSolution && !editor.editSession.stroke())
        drawMoves(canvas, view, plan, strokesOf(board, board.start(), moves), gold);
    if (view.squareSize < leastSizeForDetail) return;
    for (const Square square : findings.survey.idle.pieces) {
        if (!editor.editSession.level().details.pieces.contains(square)) continue;
        const double size = std::clamp(view.squareSize * 0.26, 8.0, 18.0);
        const Point corner = view.middleOf(square) + Point{0.28, -0.28} * view.squareSize;
        canvas.disc(corner, size, theme.panel);
        canvas.icon(Icon::cross, corner, size * 0.6, theme.text);
    }
}

FloorPlan planOfEditor(const Theme& theme, const EditorView& editor) {
    const EditSession& editSession = editor.editSession;
    const Selection& selection = editSession.selection();
    FloorPlan plan = planOf(editSession.level(), editor.scene);
    plan.showsGrid = true;
    plan.position = editor.player.position();
    if (plan.position && editor.findings != nullptr && editor.findings->board)
        plan.thread = editor.findings->board->squaresOfThread(*plan.position);
    const bool anyCutOff = editor.findings != nullptr && editor.findings->analysis.unreachable > 0;
    const bool hasReach = editor.findings != nullptr && editor.findings->survey.reach;
    if (anyCutOff || hasReach || !selection.empty()) {
        plan.tint = [&theme, &editor, &selection](Square square) {
            if (selection.contains(square)) return theme.rival.faded(0.3);
            if (editor.findings != nullptr && editor.findings->isReachedInVain(square))
                return theme.start.faded(0.35);
            return editor.isCutOff(square) ? theme.finish.faded(0.2) : Color{};
        };
    }
    // Gold would be lost on a light floor, so in a scene it is amber.
    if (editor.showsSolution && editor.findings != nullptr) {
        plan.trails.push_back(
            {&editor.findings->solution,
             mix(theme.floor, theme.flat ? theme.accent : rgb(0xe06a00), editSession.stroke() ? 0.4 : 0.85),
             0.07});
    }
    return plan;
}

} // namespace

void drawEditorView(Canvas& canvas, const Projection& view, const EditorView& editor) {
    const Canvas::Clip clip(canvas, view.viewport.inset(5));
    if (canvas.clip().empty()) return;
    // A scene's floor is light, so the marks on it are those of the light theme.
    const Canvas::Retheme onTheFloor(canvas,
                                     canvas.theme().flat ? canvas.theme() : themes.at(themeIndex("light")));
    const Theme& theme = canvas.theme();
    const EditSession& editSession = editor.editSession;
    const Maze& maze = editSession.maze();
    const Selection& selection = editSession.selection();

    const FloorPlan plan = planOfEditor(theme, editor);
    drawPlan(canvas, view, plan);
    if (plan.graph != nullptr) {
        drawEnds(canvas, view, plan);
        drawCellMarks(canvas, view, editor);
        return;
    }
    if (view.squareSize >= leastSizeForDetail) {
        drawDetails(canvas, view, editor, selection);
    } else if (!selection.empty()) {
        canvas.outline(view.rectOf(selection.bounds()), 0, 1.5, theme.rival);
    }
    drawMirrorLines(canvas, view, editSession.mirror);
    // Without fog a landmark is plain floor. One under an end shows at its corner.
    const Details& details = editSession.level().details;
    drawLandmarks(canvas, view, details.pieces, [&](Square) { return details.challenge.fog; });
    drawEnds(canvas, view, plan);
    for (const Square end : {maze.start(), maze.finish()}) {
        if (pieceAt(details.pieces, end) == Piece::landmark)
            canvas.icon(Icon::star, view.middleOf(end) + Point{1, -1} * markerSize(view, 0.28),
                        markerSize(view, 0.36), theme.wall);
    }

    if (editor.findings != nullptr && editor.findings->board && editSession.level().isPuzzle())
        drawPuzzleFindings(canvas, view, plan, editor);
    drawPins(canvas, view, editSession.pins());
    if (const std::optional<Square> lone = editSession.lonePortal()) {
        drawPiece(canvas, view.middleOf(*lone), view.squareSize, editSession.piece, {}, 0.7);
        canvas.outline(view.rectOf(*lone).inset(2), 6, 2, theme.rival);
    }
    if (editor.hover && !editSession.stroke() && !editSession.isPasting() &&
        maze.contains(editor.hover->square()))
        drawPreview(canvas, view, maze, editSession.strokeAt(*editor.hover, false));
    if (!editor.showsCursor) return;
    const Rect cursor = Rect::around(view.middleOf(editSession.cursor), markerSize(view, 0.86));
    if (!theme.flat && !editor.hover)
        canvas.outline(cursor.inset(-1.5), 6.5, 5.5, white); // for where it is on rock
    canvas.outline(cursor, 5, 2.5, theme.accent.faded(editor.hover ? 0.3 : 1));
}

void drawBypassMarks(Canvas& canvas, Controls* controls, const Projection& view, Inspector& inspector) {
    const Rect room = view.viewport.inset(5);
    const double size = std::clamp(view.squareSize * 0.36, 12.0, 28.0);
    for (std::size_t index = 0; const Bypass& bypass : inspector.bypasses()) {
        const Action play = [&inspector, which = index++] { inspector.playBypass(which); };
        const Point centre =
            view.middleOf(bypass.piece) - Point{1, 1} * std::max(view.squareSize * 0.3, size * 0.6);
        if (!room.inset(size / 2).contains(centre)) continue;
        const bool hovered = controls != nullptr &&
                             controls
                                 ->add({.box = Rect::around(centre, size),
                                        .press = play,
                                        .focusable = false,
                                        .tip = fmt::format("A win of {} never stops here. Click to play it.",
                                                           counted(std::ssize(bypass.moves), "move"))})
                                 .hovered;
        canvas.disc(centre, size + (hovered || &bypass == inspector.bypassOnShow() ? 7 : 3), white);
        canvas.disc(centre, size, themes.at(themeIndex("light")).finish);
        canvas.text("!", Rect::around(centre, size), {size * 0.75, true}, white, Align::centre);
    }
}

} // namespace clew
