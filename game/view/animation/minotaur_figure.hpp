#pragma once

#include "engine/maze/maze_point.hpp"
#include "engine/seconds.hpp"

#include <deque>
#include <optional>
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
    bool moving() const {
        return walking() || baffled_ || recoilLeft_ > 0 || startleLeft_ > 0 || pawingLeft_ > 0;
    }
    /// The squares that he left in the latest turn, which show his way even with no animation.
    const std::vector<Square>& footprints() const { return footprints_; }

    /// The square of the thread that stopped him in the latest turn.
    std::optional<Square> fence() const { return fence_; }
    /// The side where that thread is, once he has come up to it.
    std::optional<Direction> pawsTowards() const;
    /// From -1 to 1: which of his hooves is forward, and how far.
    double pawing() const;
    /// Whether the latest turn took the thread from before him. It shows even with no animation.
    bool hasNoticed() const { return hasNoticed_; }
    /// From 0 up to 1 and back, through his jump of surprise.
    double startle() const;

    /// If he is `baffled`, he snorts after his steps. If that is because of a `fence`, he paws at it too.
    void takeTurn(std::span<const Square> steps, bool baffled, std::optional<Square> fence = {});
    /// He starts, before he takes the steps of this turn.
    void notice();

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
    std::optional<Square> fence_;
    Seconds pawingLeft_ = 0;
    bool hasNoticed_ = false;
    Seconds startleLeft_ = 0;
};

} // namespace clew
