#pragma once

#include "engine/seconds.hpp"
#include "game/model/spot.hpp"

#include <deque>
#include <span>
#include <vector>

namespace clew {

/// Where the Minotaur is drawn. He takes his steps one at a time, with a stop between, so that his rule can
/// be seen. If the player is quicker, he hurries: no move ever waits for him.
class MinotaurFigure {
public:
    explicit MinotaurFigure(Square square = {}) : standing_(square) {}

    Spot spot() const;
    bool moving() const { return !ahead_.empty(); }
    /// The squares that he left in the latest turn, which show his way even with no animation.
    const std::vector<Square>& footprints() const { return footprints_; }

    void takeTurn(std::span<const Square> steps);
    /// He begins once the ball has stopped. True if a foot has just come down.
    bool update(Seconds elapsed, bool instantly, bool ballIsMoving);

private:
    Square standing_;
    std::deque<Square> ahead_;
    std::vector<Square> footprints_;
    double stride_ = 0; ///< How far through the next step he is.
};

} // namespace clew
