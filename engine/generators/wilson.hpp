#pragma once

#include "engine/generators/generator.hpp"

namespace clew {

/// Walks at random from an untouched room until it meets the maze, then carves the walk without its loops.
/// Every perfect maze is equally likely, except on a long thin plot (see `firstWalkSides`).
class Wilson {
public:
    static Pseudocode pseudocode() {
        return {
            "The maze begins as the top-left room",
            "From outside it, walk at random; forget loops",
            "When the walk meets the maze, carve it",
        };
    }

    Wilson(Plot& plot, Random& /*random*/)
        : exits_(plot.size()), origin_(plot.room(plot.size().last())), walker_(origin_),
          nextOrigin_(everySquare(plot.size()).begin()), untouched_(plot.size().squares() - 1),
          allowed_(firstWalkSides(plot.size())) {
        plot.touch(plot.room({0, 0}));
    }

    bool done() const { return untouched_ == 0; }

    Step step(Plot& plot, Random& random) {
        if (!carving_) {
            // Only the last way out of each room is kept, which is what erases the loops.
            exits_[walker_] = random.oneOf(Sides(plot.innerSides(walker_).bits() & allowed_.bits()));
            walker_ = plot.next(walker_, exits_[walker_]);
            carving_ = plot.isTouched(walker_);
            return {{2, "walk", "Walked at random to {}, forgetting any loop"}, walker_};
        }

        const Place room = origin_;
        --untouched_;
        origin_ = plot.next(room, exits_[room]);
        plot.touch(room);
        plot.carve(room, exits_[room]);
        if (origin_ == walker_ && !done()) beginWalk(plot);
        return {
            {3, "carve", "Carved {}, the oldest room of the walk, into the maze"}, room, Step::Paint::first};
    }

    /// The walk is not held in a container: it is read off the exits.
    static std::size_t heldCount() { return 0; }
    std::vector<ContainerContents> held(const Plot& plot) const {
        ContainerContents walk{ContainerContents::Kind::path, {origin_}};
        while (walk.places.back() != walker_) {
            walk.places.push_back(plot.next(walk.places.back(), exits_[walk.places.back()]));
        }
        std::ranges::reverse(walk.places);
        return done() ? std::vector<ContainerContents>{} : std::vector{walk};
    }

private:
    /// A free walk needs the square of a plot's length to cross it. On a long thin plot, the first walk
    /// therefore never steps away from its goal, and every later walk starts near the spine that it leaves.
    static Sides firstWalkSides(Size size) {
        if (size.columns > 4 * size.rows) return Sides::all().without(Direction::right);
        if (size.rows > 4 * size.columns) return Sides::all().without(Direction::down);
        return Sides::all();
    }

    void beginWalk(const Plot& plot) {
        while (plot.isTouched(plot.room(*nextOrigin_))) ++nextOrigin_;
        origin_ = walker_ = plot.room(*nextOrigin_);
        allowed_ = Sides::all();
        carving_ = false;
    }

    Grid<Direction> exits_;
    Place origin_; ///< The first room of the walk that is not carved yet.
    Place walker_;
    Area::Iterator nextOrigin_;
    std::int64_t untouched_;
    Sides allowed_;
    bool carving_ = false;
};

} // namespace clew
