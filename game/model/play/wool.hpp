#pragma once

#include "game/model/trail.hpp"

namespace clew {

/// The loose wool behind the ball. It is one strand: going back over it winds it in, so its only ends are
/// where it began and the ball.
class Wool {
public:
    explicit Wool(Size size) : trail_(size) {}

    const Trail& trail() const { return trail_; }

    /// The ball leaves `from`. True if there is now wool where there was none.
    bool follow(Square from, Direction side);
    /// All of it goes.
    void cut();

    /// How many changes it has had. revertTo() takes back the later ones.
    std::size_t changes() const { return changes_.size(); }
    void revertTo(std::size_t changes);

private:
    struct Length {
        Square from;
        Direction side;
        bool isLowest; ///< No earlier length lies under it.
    };
    struct Change {
        Length length;
        bool wasLaid;
    };

    void push(const Length& length);
    Length pop();

    Trail trail_;
    std::vector<Length> strand_;
    std::vector<Change> changes_;
};

} // namespace clew
