#pragma once

#include "engine/graph/maze_geometry.hpp"
#include "engine/maze/maze_point.hpp"
#include "engine/seconds.hpp"
#include "game/model/play/session.hpp"
#include "game/view/painters/markers.hpp"

#include <deque>

namespace clew {

/// Where a ball is drawn. It chases the square that the rules have already moved it to, faster the further
/// behind it is, so no move ever waits for it.
class Ball {
public:
    explicit Ball(Square square, MazeGeometry geometry = {})
        : geometry_(std::move(geometry)), location_(geometry_.middleOf(square)), left_(square) {}

    MazePoint location() const;
    BallPose pose() const;
    Direction heading() const { return heading_; }
    bool rolling() const { return !ahead_.empty(); }
    bool moving() const { return rolling() || bumpLeft_ > 0; }
    /// The sides of squares where the rules have laid wool that the ball has not rolled over yet.
    std::map<Square, Sides> unlaid() const;
    /// The same as a length.
    double lengthToLay() const;

    void rollTo(const Motion::Hop& hop) { ahead_.push_back(hop); }
    /// For a ball whose every step is not told: it rolls to a neighbour, and jumps to anywhere else.
    void chase(Square square);
    void bump(Direction wall);
    /// Gives the hops that it has now finished.
    std::vector<Motion::Hop> update(Seconds elapsed, bool instantly);

private:
    /// From 0 up to 1 and back, through a bump.
    double squash() const;

    MazeGeometry geometry_;
    MazePoint location_;
    double along_ = 0; ///< How far it has rolled from `left_`.
    Square left_;      ///< The last square that it was on.
    std::deque<Motion::Hop> ahead_;
    Direction heading_ = Direction::right;
    double rolled_ = 0; ///< In squares. Right and down turn it clockwise.
    Seconds bumpLeft_ = 0;
};

} // namespace clew
