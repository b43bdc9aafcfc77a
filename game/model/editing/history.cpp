#include "game/model/editing/history.hpp"

namespace clew {

History::Edit History::Edit::between(const Level& before, Level after, Square offset) {
    if (after == before) return {};
    Step step{Change(before, after, offset), Change(after, before, Square{} - offset)};
    return {shared(std::move(after)), std::move(step)};
}

Square History::commit(Edit edit) {
    if (!edit.step) return {};
    // What can run out of memory comes first, so that a failure loses nothing.
    steps_.insert(steps_.begin() + static_cast<std::ptrdiff_t>(position_), std::move(*edit.step));

    if (saved_ > position_) saved_.reset(); // it was among the steps that can no longer be redone
    ++position_;
    steps_.erase(steps_.begin() + static_cast<std::ptrdiff_t>(position_), steps_.end());
    level_ = std::move(edit.result);
    ++revision_;
    return steps_.back().forward.offset();
}

Square History::undo() {
    if (!canUndo()) return {};
    level_ = shared(steps_[position_ - 1].back.appliedTo(*level_));
    --position_;
    ++revision_;
    return steps_[position_].back.offset();
}

Square History::redo() {
    if (!canRedo()) return {};
    level_ = shared(steps_[position_].forward.appliedTo(*level_));
    ++position_;
    ++revision_;
    return steps_[position_ - 1].forward.offset();
}

std::size_t History::tilesStored() const {
    std::size_t tiles = 0;
    for (const Step& step : steps_) tiles += step.forward.tilesStored() + step.back.tilesStored();
    return tiles;
}

} // namespace clew
