#pragma once

#include "game/model/trail.hpp"

namespace clew {

/// The loose wool behind the ball. It is one strand: going back over it winds it in, so its only ends are
/// where it began and the ball.
class Wool {
public:
    explicit Wool(const Level& level) : trail_(Trail::in(level)) {}

    const Trail& trail() const { return trail_; }

    /// The ball rolls to a neighbour. True if there is now wool where there was none.
    bool follow(Square from, Square to);
    /// All of it goes.
    void cut();

    /// How many changes it has had. revertTo() takes back the later ones.
    std::size_t changes() const { return changes_.size(); }
    void revertTo(std::size_t changes);

private:
    struct Length {
        Square from;
        Square to;
        bool isLowest; ///< No earlier length lies under it.
    };
    struct Change {
        Length length;
        bool wasLaid;
    };

    void push(Square from, Square to);
    Length pop();

    Trail trail_;
    std::vector<Length> strand_;
    std::vector<Change> changes_;
};

} // namespace clew
