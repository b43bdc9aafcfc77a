#include "game/model/editing/selected_part.hpp"

#include "game/model/editing/reshape.hpp"

namespace clew {
namespace {

FloatingSelection lift(const SelectedPart& part) {
    if (part.lifted) return *part.lifted;
    FloatingSelection fresh{*part.level, Clipping(*part.level, part.selection, true)};
    clearSquares(fresh.under, part.selection);
    return fresh;
}

FloatingSelection shifted(FloatingSelection lifted, Square offset) {
    lifted.clipping.moveTo(lifted.clipping.squares().bounds().first + offset, lifted.under.maze.size());
    return lifted;
}

Level stamped(const Level& before, const FloatingSelection& lifted) {
    Level level = lifted.under;
    lifted.clipping.stampOn(level);
    return tidied(before.maze, std::move(level));
}

Rearrangement putDown(const Level& before, FloatingSelection lifted) {
    History::Edit edit = History::Edit::between(before, stamped(before, lifted));
    return {std::move(edit), std::make_shared<const FloatingSelection>(std::move(lifted))};
}

FloatingSelection heldOver(const Level& level, const SelectedPart& copied, Square square) {
    FloatingSelection result{level, Clipping(*copied.level, copied.selection, false)};
    result.clipping.moveTo(square, level.maze.size());
    return result;
}

bool fitsWhenReoriented(const SelectedPart& part, Reorientation reorientation) {
    const Size size = part.selection.bounds().size;
    return reorientation != Reorientation::clockwise ||
           part.level->maze.contains(Size{size.rows, size.columns}.last());
}

} // namespace

Rearrangement SelectedPart::erased() const {
    Level edited = *level;
    clearSquares(edited, selection);
    return {History::Edit::between(*level, tidied(level->maze, std::move(edited))), nullptr};
}

Rearrangement SelectedPart::moved(Square offset) const {
    return selection.empty() ? Rearrangement{} : putDown(*level, shifted(lift(*this), offset));
}

Level SelectedPart::previewOfMove(Square offset) const {
    return stamped(*level, shifted(lift(*this), offset));
}

bool SelectedPart::canReorient(Reorientation reorientation) const {
    return selection.empty() || fitsWhenReoriented(*this, reorientation) ||
           selection.bounds() == everySquare(level->maze.size());
}

Rearrangement SelectedPart::reoriented(Reorientation reorientation) const {
    if (selection.empty() || !canReorient(reorientation)) return {};
    FloatingSelection result = lift(*this);
    result.clipping.reorient(reorientation);
    if (!fitsWhenReoriented(*this, reorientation))
        result.under = withMaze(result.under,
                                Maze::closed(result.clipping.squares().bounds().size, level->maze.style()));
    return putDown(*level, shifted(std::move(result), {}));
}

Rearrangement SelectedPart::pasted(const SelectedPart& copied, Square square) const {
    return putDown(*level, heldOver(*level, copied, square));
}

Level SelectedPart::previewOfPaste(const SelectedPart& copied, Square square) const {
    return stamped(*level, heldOver(*level, copied, square));
}

} // namespace clew
