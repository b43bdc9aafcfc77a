#pragma once

#include "engine/puzzle/board.hpp"

namespace clew {

/// A Board for a search on a thread. The rules ask a dozen times in the turns from one position whether a
/// square has thread. This walks the thread once, and then looks each answer up.
class MarkedBoard : public Board {
public:
    explicit MarkedBoard(const Board& board)
        : Board(board), marks_(board.size()), usesMarks_(board.movesOneSquare()) {}

    /// Only turns from this position may then be played.
    void mark(const Position& from) {
        if (!usesMarks_) return;
        // Raising the floor wipes every older mark at once.
        floor_ += Details::longestThread + 1;
        std::uint32_t mark = floor_ + static_cast<std::uint32_t>(from.thread.links());
        Place place = from.player;
        marks_[place] = mark;
        from.thread.forEachLink([&, layout = marks_.layout()](Direction laid) {
            place = layout.next(place, opposite(laid));
            marks_[place] = --mark;
        });
    }

    bool hasThreadOn(Place place, const Position& now) const {
        if (!usesMarks_) return Board::hasThreadOn(place, now);
        return marks_[place] - floor_ < static_cast<std::uint32_t>(now.thread.links());
    }

private:
    Grid<std::uint32_t> marks_; ///< `floor_`, plus the number of links between the square and the anchor.
    std::uint32_t floor_ = 0;
    bool usesMarks_; ///< A slide lays thread on squares with no mark, and a link over a bridge is longer.
};

} // namespace clew
