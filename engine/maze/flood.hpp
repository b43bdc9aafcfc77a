#pragma once

#include "engine/containers/queue.hpp"
#include "engine/maze/maze.hpp"

#include <utility>

namespace clew {

/// A breadth-first flood from one or more squares: it reaches each square once, the nearest first.
/// Use it, as a loop over next(), to find distances or connections where there are no steps to show.
class Flood {
public:
    struct Arrival {
        Place place;
        int distance; ///< In moves from the nearest square where water was poured.
    };

    explicit Flood(const Maze& maze) : maze_(maze), wet_(maze.size()) {}

    void startAt(Square square) { wet(maze_.layout().placeOf(square), 0); }
    /// The water will neither enter this square nor pass through it.
    void block(Square square) { wet_[square] = Flag::yes; }

    bool spreading() const { return !front_.empty(); }

    /// Only while it is spreading.
    Arrival next() {
        const Arrival arrival = front_.pop();
        for (Sides open = maze_.sides(arrival.place); !open.empty(); open = open.withoutFirst())
            wet(maze_.layout().next(arrival.place, open.first()), arrival.distance + 1);
        return arrival;
    }

    void spreadFully() {
        while (spreading()) next();
    }

    const Grid<Flag>& reached() const { return wet_; }

private:
    void wet(Place place, int distance) {
        if (std::exchange(wet_[place], Flag::yes) == Flag::no) front_.push({place, distance});
    }

    const Maze& maze_;
    Grid<Flag> wet_;
    Queue<Arrival> front_;
};

} // namespace clew
