#pragma once

#include "engine/seconds.hpp"
#include "game/model/maze_point.hpp"

#include <deque>
#include <span>
#include <vector>

namespace clew {

/// Where the Minotaur is drawn. He takes his steps one at a time, with a stop between, so that his rule can
/// be seen. If the player is quicker, he hurries: no move ever waits for him.
class MinotaurFigure {
public:
    explicit MinotaurFigure(Square square = {}) : standing_(square) {}

    MazePoint location() const;
    /// From 0 to 1: how far he is sunk on his haunches, after a stamp or in a snort.
    double crouch() const;
    bool walking() const { return !ahead_.empty(); }
    bool moving() const { return walking() || baffled_ || recoilLeft_ > 0; }
    /// The squares that he left in the latest turn, which show his way even with no animation.
    const std::vector<Square>& footprints() const { return footprints_; }

    /// If he is `baffled`, he snorts after his steps.
    void takeTurn(std::span<const Square> steps, bool baffled);

    enum class Gesture : std::uint8_t { none, stamp, snort };

    /// He begins once the ball has stopped. Gives what he has just done.
    Gesture update(Seconds elapsed, bool instantly, bool ballIsMoving);

private:
    Square standing_;
    std::deque<Square> ahead_;
    std::vector<Square> footprints_;
    double stride_ = 0; ///< How far through the next step he is.
    bool baffled_ = false;
    Seconds recoilLeft_ = 0;
};

} // namespace clew
