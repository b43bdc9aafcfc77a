#include "game/model/editing/edit_session.hpp"

#include "game/model/editing/cell_cursor.hpp"
#include "game/model/editing/cell_strokes.hpp"
#include "game/model/editing/reshape.hpp"
#include "game/system/task.hpp"

namespace clew {
namespace {

void placePortals(Level& level, Square one, Square other) {
    if (one == other || !hasRoomFor(level.maze, one, Piece::portal1) ||
        !hasRoomFor(level.maze, other, Piece::portal1))
        return;
    Pieces pieces = level.details.pieces;
    for (const Square end : {one, other}) removePiece(pieces, end);
    const std::optional<Piece> portal = unusedPortal(pieces);
    if (!portal) return;
    pieces[one] = pieces[other] = *portal;
    level.details.pieces = std::move(pieces);
}

bool placeEnd(Level& level, Tool end, Square square) {
    Maze& maze = level.maze;
    if (square == (end == Tool::start ? maze.finish() : maze.start())) return false;
    if (kindOf(pieceAt(level.details.pieces, square))) removePiece(level.details.pieces, square);
    if (end == Tool::start) {
        maze.setStart(square);
    } else {
        maze.setFinish(square);
    }
    settleEnds(maze);
    return true;
}

} // namespace

void EditSession::takeToolsOf(const EditSession& other) {
    tool = other.tool;
    piece = other.piece;
    if (history_.level().graph) putSquareToolsAway();
}

void EditSession::putSquareToolsAway() {
    if (!worksOnCells(tool)) tool = Tool::wall;
    selection_ = {};
    pins_ = {};
}

const std::shared_ptr<const Level>& EditSession::snapshot() const {
    // In a large maze only the outline of a selection follows a drag, so that the window keeps up.
    const bool previews = drag() || paste_
                              ? workloadFor(history_.maze().size().squares()) == Workload::quick
                              : stroke_ && stroke_->tool != Tool::select && stroke_->tool != Tool::pin;
    if (!previews) return history_.snapshot();
    if (!preview_)
        preview_ = shared(paste_   ? selectedPart().previewOfPaste(paste_->copied, paste_->at)
                          : drag() ? selectedPart().previewOfMove(*drag())
                                   : afterStroke());
    return preview_;
}

std::optional<Square> EditSession::drag() const {
    if (!dragsSelection_) return std::nullopt;
    const Square offset = stroke_->path.back().square() - stroke_->path.front().square();
    return offset != Square{} ? std::optional(offset) : std::nullopt;
}

Level EditSession::afterStroke() const {
    Level edited = history_.level();
    if (stroke_->tool == Tool::start || stroke_->tool == Tool::finish)
        placeEnd(edited, stroke_->tool, edited.geometry().nearestSquare(stroke_->path.back()));
    if (edited.graph) {
        for (const WallEdit& edit : wallEditsOf(*edited.graph, *stroke_))
            edited.graph->setOpen(edit.wall, !edit.adds);
        return edited;
    }
    if (stroke_->placesPortals())
        placePortals(edited, stroke_->path.front().square(), stroke_->path.back().square());
    forEachEdit(history_.maze(), *stroke_,
                [&](const SquareEdit& squareEdit) { applyEdit(edited, squareEdit); });
    return tidied(history_.maze(), std::move(edited));
}

const Selection& EditSession::selection() const {
    if (!paste_ && (!stroke_ || stroke_->tool != Tool::select)) return selection_;
    if (!selectionPreview_)
        selectionPreview_ = paste_ ? paste_->copied.selection.fittedAt(paste_->at, history_.maze().size())
                                   : selectionAfterStroke();
    return *selectionPreview_;
}

Pins EditSession::pins() const {
    Pins pins = pins_;
    if (stroke_ && stroke_->tool == Tool::pin)
        forEachEdit(history_.maze(), *stroke_, [&](const SquareEdit& squareEdit) { pins.apply(squareEdit); });
    return pins;
}

Selection EditSession::selectionAfterStroke() const {
    const Size size = history_.maze().size();
    if (dragsSelection_)
        return selection_.fittedAt(selection_.bounds().first + drag().value_or(Square{}), size);

    const Area area =
        Area::between(size.clamp(stroke_->path.front().square()), size.clamp(stroke_->path.back().square()));
    if (stroke_->erases) return selection_.without(area);
    return addsToSelection_ ? selection_.with(area) : Selection(area);
}

Stroke EditSession::strokeAt(MazePoint location, bool erases) const {
    const auto isOn = [&](Square end) {
        // Near a square's edge, the user is aiming at the wall there, and not at S or F.
        const MazePoint middle = history_.level().geometry().middleOf(end);
        return !erases && std::hypot(location.x - middle.x, location.y - middle.y) < 0.34;
    };
    // A corridor, a room, a selection, a piece or a pin may well begin on an end, so those tools leave it
    // there.
    Tool used = tool;
    if (tool != Tool::carve && tool != Tool::room && tool != Tool::select && tool != Tool::piece &&
        tool != Tool::pin) {
        if (isOn(history_.maze().start())) used = Tool::start;
        if (isOn(history_.maze().finish())) used = Tool::finish;
    }
    return {used, erases, mirror, {location}, piece};
}

void EditSession::begin(Stroke stroke, bool adds) {
    end();
    addsToSelection_ = adds;
    dragsSelection_ = stroke.tool == Tool::select && !adds && !stroke.erases &&
                      selection_.contains(stroke.path.front().square());
    if (stroke.placesPortals() && lonePortal_)
        stroke.path.insert(stroke.path.begin(), MazePoint::middleOf(*lonePortal_));
    // A stroke that begins on a pin takes pins out.
    if (stroke.tool == Tool::pin) {
        bool isPinned = false;
        forEachEdit(history_.maze(), stroke,
                    [&](const SquareEdit& squareEdit) { isPinned = isPinned || pins_.has(squareEdit); });
        stroke.erases = stroke.erases || isPinned;
    }
    stroke_ = std::move(stroke);
}

std::optional<Square> EditSession::lonePortal() const {
    return tool == Tool::piece && kindOf(piece) == PieceKind::portals ? lonePortal_ : std::nullopt;
}

void EditSession::extend(MazePoint location) {
    if (!stroke_) return;
    stroke_->path.push_back(location);
    preview_.reset();
    selectionPreview_.reset();
}

void EditSession::end() {
    if (!stroke_) return;
    try {
        applyStroke();
    } catch (...) {
        abandon(); // a stroke that there is no memory for must not block saving the rest
        throw;
    }
    abandon();
}

void EditSession::applyStroke() {
    if (dragsSelection_) {
        if (drag()) rearrange(selectedPart().moved(*drag()));
    } else if (stroke_->tool == Tool::select) {
        selection_ = selectionAfterStroke();
        lifted_.reset();
    } else if (stroke_->tool == Tool::pin) {
        pins_ = pins();
    } else if (const Square at = stroke_->path.back().square();
               stroke_->placesPortals() && at == stroke_->path.front().square()) {
        // The first click places one portal of a pair, and a second click on the same square cancels it.
        lonePortal_ = !lonePortal_ && hasRoomFor(history_.maze(), at, stroke_->piece) ? std::optional(at)
                                                                                      : std::nullopt;
    } else {
        replace(afterStroke());
    }
}

void EditSession::hold(Paste paste) {
    end();
    abandon();
    paste_ = std::move(paste);
}

void EditSession::movePaste(Square to) {
    if (paste_ && paste_->at != to) hold({std::move(paste_->copied), to});
}

std::optional<EditSession::Paste> EditSession::takePaste() {
    std::optional<Paste> held = std::move(paste_);
    abandon();
    return held;
}

void EditSession::abandon() {
    stroke_.reset();
    paste_.reset();
    preview_.reset();
    selectionPreview_.reset();
    dragsSelection_ = false;
}

void EditSession::moveCursor(Direction direction) {
    const Level& now = history_.level();
    if (!now.graph) {
        cursor = now.maze.size().clamp(next(cursor, direction));
    } else if (const CellSide* side = sideForArrow(now.graph->tiling(), cursor, direction)) {
        cursor = *side->beyond;
    }
}

const CellSide& EditSession::markedSide() const {
    return sideAfterTurns(history_.level().graph.value().tiling(), cursor, sideTurns);
}

void EditSession::toggleWall(Direction side) {
    end();
    if (const std::optional<GraphMaze>& graph = history_.level().graph) {
        Level edited = history_.level();
        if (const CellSide* crossed = sideForArrow(graph->tiling(), cursor, side))
            edited.graph->setOpen(crossed->wall, !graph->isOpen(crossed->wall));
        replace(std::move(edited));
        return;
    }
    const Maze& maze = history_.maze();
    SquareEdit squareEdit = maze.style() == Style::walls ? SquareEdit{cursor, side, maze.isOpen(cursor, side)}
                                                         : SquareEdit{next(cursor, side), std::nullopt,
                                                                      maze.isPath(next(cursor, side))};
    if (tool == Tool::pin) {
        squareEdit.adds = !pins_.has(squareEdit);
        forEachImage(maze, squareEdit, mirror, [&](const SquareEdit& image) { pins_.apply(image); });
        return;
    }
    Level edited = history_.level();
    forEachImage(maze, squareEdit, mirror, [&](const SquareEdit& image) { applyEdit(edited, image); });
    replace(tidied(maze, std::move(edited)));
}

bool EditSession::putEnd(Tool end, Square square) {
    this->end();
    Level edited = history_.level();
    if (!placeEnd(edited, end, square)) return false;
    replace(tidied(history_.maze(), std::move(edited)));
    return true;
}

void EditSession::replace(Level level) {
    apply(History::Edit::between(history_.level(), std::move(level)));
}

void EditSession::amendDetails(const Level& first, Details details) {
    if (details == level().details) return;
    Level amended{first.maze, std::move(details), first.graph};
    makeLawful(amended);
    if (amended.details == level().details) return;
    if (level().details != first.details) undo(); // the step so far
    replace(std::move(amended));
}

void EditSession::apply(History::Edit edit) {
    abandon();
    settle(history_.commit(std::move(edit)));
}

void EditSession::undo() {
    end();
    settle(history_.undo());
}

void EditSession::redo() {
    end();
    settle(history_.redo());
}

void EditSession::settle(Square offset) {
    lifted_.reset();
    lonePortal_.reset();
    const Size size = history_.maze().size();
    pins_.follow(offset, size);
    cursor = size.clamp(cursor);
    if (history_.level().graph) {
        putSquareToolsAway();
        if (!history_.level().isPath(cursor)) cursor = history_.maze().start();
    }
    if (selection_.bounds().within(size) != selection_.bounds()) selection_ = {};
}

void EditSession::select(Selection selection) {
    end();
    selection_ = std::move(selection);
    lifted_.reset();
}

void EditSession::rearrange(Rearrangement rearrangement) {
    apply(std::move(rearrangement.edit));
    lifted_ = std::move(rearrangement.lifted);
    if (lifted_) selection_ = lifted_->clipping.squares();
}

} // namespace clew
