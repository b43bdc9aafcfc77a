#include "game/model/editing/history.hpp"

namespace clew {

void History::commit(Maze edited, Square offset) {
    if (edited == maze_) return;
    // All that can run out of memory comes first, so that a failure loses nothing.
    Edit edit{Change(maze_, edited, offset), Change(edited, maze_, Square{} - offset)};
    steps_.insert(steps_.begin() + static_cast<std::ptrdiff_t>(position_), std::move(edit));

    if (saved_ > position_) saved_.reset(); // it was among the steps that can no longer be redone
    ++position_;
    steps_.erase(steps_.begin() + static_cast<std::ptrdiff_t>(position_), steps_.end());
    maze_ = std::move(edited);
    ++revision_;
}

void History::undo() {
    if (!canUndo()) return;
    steps_[position_ - 1].back.applyTo(maze_);
    --position_;
    ++revision_;
}

void History::redo() {
    if (!canRedo()) return;
    steps_[position_].forward.applyTo(maze_);
    ++position_;
    ++revision_;
}

std::size_t History::tilesStored() const {
    std::size_t tiles = 0;
    for (const Edit& edit : steps_) tiles += edit.forward.tilesStored() + edit.back.tilesStored();
    return tiles;
}

} // namespace clew
