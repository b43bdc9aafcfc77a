#pragma once

#include "game/model/spot.hpp"
#include "game/ui/geometry.hpp"

#include <deque>

namespace clew {

/// Where a ball is drawn. It chases the square that the rules have already moved it to, faster the further
/// behind it is, so no move ever waits for it.
class Ball {
public:
    explicit Ball(Square square) : spot_(Spot::middleOf(square)) {}

    Spot spot() const;
    bool moving() const { return !ahead_.empty() || bumpLeft_ > 0; }

    /// With `jumps`, it is there at once when its turn comes.
    void rollTo(Square square, bool jumps = false) { ahead_.push_back({square, jumps}); }
    /// For a ball whose every step is not told: it rolls to a neighbour, and jumps to anywhere else.
    void chase(Square square);
    void bump(Direction wall);
    void update(Seconds elapsed, bool instantly);

private:
    struct Goal {
        Square square;
        bool jumps;
    };

    Spot spot_;
    std::deque<Goal> ahead_;
    Direction bumped_ = Direction::up;
    Seconds bumpLeft_ = 0;
};

} // namespace clew
