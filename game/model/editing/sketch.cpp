#include "game/model/editing/sketch.hpp"

#include "game/model/editing/reshape.hpp"

namespace clew {
namespace {

bool placeEnd(Maze& maze, Tool end, Square square) {
    if (square == (end == Tool::start ? maze.finish() : maze.start())) return false;
    if (end == Tool::start) {
        maze.setStart(square);
    } else {
        maze.setFinish(square);
    }
    settleEnds(maze);
    return true;
}

/// The nearest corner that keeps a clipping inside, or at the top left if it is the larger.
Square fitted(Area clipping, Size size) {
    return Size{std::max(1, size.columns - clipping.size.columns + 1),
                std::max(1, size.rows - clipping.size.rows + 1)}
        .clamp(clipping.first);
}

} // namespace

const Maze& Sketch::maze() const {
    if (!stroke_) return history_.maze();
    if (!preview_) preview_ = afterStroke();
    return *preview_;
}

Maze Sketch::afterStroke() const {
    if (dragsSelection_ && dragOffset() != Square{}) return withBorderKept(moved(dragOffset()).together());
    Maze edited = history_.maze();
    if (stroke_->tool == Tool::start || stroke_->tool == Tool::finish) {
        placeEnd(edited, stroke_->tool, edited.size().clamp(stroke_->path.back().square()));
    }
    forEachDab(history_.maze(), *stroke_, [&](const Dab& dab) { applyDab(edited, dab); });
    return withBorderKept(std::move(edited));
}

Maze Sketch::withBorderKept(Maze edited) const {
    const Maze& before = history_.maze();
    if (edited.style() != Style::blocks || edited.size() != before.size() ||
        everySquare(before.size()).grown(-1).empty())
        return edited;
    std::vector<Square> border;
    const Square last = before.size().last();
    for (const Area side : {Area::between({}, {last.column, 0}), Area::between({}, {0, last.row}),
                            Area::between({last.column, 0}, last), Area::between({0, last.row}, last)}) {
        for (const Square square : side) border.push_back(square);
    }
    if (!std::ranges::all_of(border,
                             [&](Square square) { return before.isSolid(square) || before.isEnd(square); }))
        return edited;
    for (const Square square : border) edited.setSolid(square, !edited.isEnd(square));
    return edited;
}

const Selection& Sketch::selection() const {
    if (!stroke_ || stroke_->tool != Tool::select) return selection_;
    if (!selectionPreview_) selectionPreview_ = selectionAfterStroke();
    return *selectionPreview_;
}

Selection Sketch::selectionAfterStroke() const {
    const Size size = history_.maze().size();
    if (dragsSelection_) {
        Selection dragged = selection_;
        dragged.moveTo(fitted({selection_.bounds().first + dragOffset(), selection_.bounds().size}, size));
        return dragged;
    }
    const Area area =
        Area::between(size.clamp(stroke_->path.front().square()), size.clamp(stroke_->path.back().square()));
    if (stroke_->erases) return selection_.without(area);
    return addsToSelection_ ? selection_.with(area) : Selection().with(area);
}

Stroke Sketch::strokeAt(Spot spot, bool erases) const {
    const auto isOn = [&](Square end) {
        // Near a square's edge, the pointer is after the wall there.
        const Spot middle = Spot::middleOf(end);
        return !erases && std::hypot(spot.x - middle.x, spot.y - middle.y) < 0.34;
    };
    // A corridor, a room or a selection often begins on an end, so those tools leave it where it is.
    Tool used = tool;
    if (tool != Tool::carve && tool != Tool::room && tool != Tool::select) {
        if (isOn(history_.maze().start())) used = Tool::start;
        if (isOn(history_.maze().finish())) used = Tool::finish;
    }
    return {used, erases, mirror, {spot}};
}

void Sketch::begin(Stroke stroke, bool adds) {
    end();
    addsToSelection_ = adds;
    dragsSelection_ = stroke.tool == Tool::select && !adds && !stroke.erases &&
                      selection_.contains(stroke.path.front().square());
    stroke_ = std::move(stroke);
}

void Sketch::extend(Spot spot) {
    if (!stroke_) return;
    stroke_->path.push_back(spot);
    preview_.reset();
    selectionPreview_.reset();
}

void Sketch::end() {
    if (!stroke_) return;
    try {
        applyStroke();
    } catch (...) {
        abandon(); // a stroke that there is no memory for must not block saving the rest
        throw;
    }
    abandon();
}

void Sketch::applyStroke() {
    if (dragsSelection_) {
        if (dragOffset() != Square{}) putDown(moved(dragOffset()));
    } else if (stroke_->tool == Tool::select) {
        selection_ = selectionAfterStroke();
        lifted_.reset();
    } else {
        replace(afterStroke());
    }
}

void Sketch::abandon() {
    stroke_.reset();
    preview_.reset();
    selectionPreview_.reset();
    dragsSelection_ = false;
}

void Sketch::toggleWall(Direction side) {
    end();
    Maze edited = history_.maze();
    const Dab dab = edited.style() == Style::walls
                        ? Dab{cursor, side, edited.isOpen(cursor, side)}
                        : Dab{next(cursor, side), std::nullopt, edited.isPath(next(cursor, side))};
    forEachImage(history_.maze(), dab, mirror, [&](const Dab& image) { applyDab(edited, image); });
    replace(withBorderKept(std::move(edited)));
}

bool Sketch::putEnd(Tool end, Square square) {
    this->end();
    Maze edited = history_.maze();
    if (!placeEnd(edited, end, square)) return false;
    replace(withBorderKept(std::move(edited)));
    return true;
}

void Sketch::replace(Maze maze, Square offset) {
    abandon();
    history_.commit(std::move(maze), offset);
    settle();
}

void Sketch::undo() {
    end();
    history_.undo();
    settle();
}

void Sketch::redo() {
    end();
    history_.redo();
    settle();
}

void Sketch::settle() {
    lifted_.reset();
    const Size size = history_.maze().size();
    cursor = size.clamp(cursor);
    if (selection_.bounds().within(size) != selection_.bounds()) selection_ = {};
}

void Sketch::select(Selection selection) {
    end();
    selection_ = std::move(selection);
    lifted_.reset();
}

std::optional<Clipping> Sketch::copy() const {
    if (selection_.empty()) return std::nullopt;
    return Clipping(history_.maze(), selection_, false);
}

void Sketch::eraseSelection() {
    end();
    Maze edited = history_.maze();
    clearSquares(edited, selection_);
    replace(withBorderKept(std::move(edited)));
}

void Sketch::paste(Clipping clipping, Square square) {
    end();
    clipping.moveTo(square);
    putDown({history_.maze(), std::move(clipping)});
    tool = Tool::select;
}

void Sketch::moveSelection(Square offset) {
    end();
    if (!selection_.empty()) putDown(moved(offset));
}

bool Sketch::turnSelection(Turn turn) {
    end();
    if (selection_.empty()) return true;
    Lifted turned = lifted();
    turned.clipping.turn(turn);
    const Size size = turned.clipping.squares().bounds().size;
    if (!turned.under.contains(size.last())) {
        if (selection_.bounds() != everySquare(turned.under.size())) return false;
        turned.under = Maze::closed(size, turned.under.style());
    }
    putDown(std::move(turned));
    return true;
}

Maze Sketch::Lifted::together() const {
    Maze maze = under;
    clipping.stampOn(maze);
    return maze;
}

Sketch::Lifted Sketch::lifted() const {
    if (lifted_) return *lifted_;
    Lifted fresh{history_.maze(), Clipping(history_.maze(), selection_, true)};
    clearSquares(fresh.under, selection_);
    return fresh;
}

Sketch::Lifted Sketch::moved(Square offset) const {
    Lifted result = lifted();
    const Area bounds = result.clipping.squares().bounds();
    result.clipping.moveTo(fitted({bounds.first + offset, bounds.size}, result.under.size()));
    return result;
}

void Sketch::putDown(Lifted lifted) {
    lifted.clipping.moveTo(fitted(lifted.clipping.squares().bounds(), lifted.under.size()));
    history_.commit(withBorderKept(lifted.together()));
    cursor = history_.maze().size().clamp(cursor);
    selection_ = lifted.clipping.squares();
    lifted_ = std::move(lifted);
}

} // namespace clew
