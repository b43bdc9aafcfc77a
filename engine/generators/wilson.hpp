#pragma once

#include "engine/generators/generator.hpp"

namespace clew {

/// Walks at random from an untouched room until it meets the maze, then carves the walk without its loops.
/// Every perfect maze is equally likely, except on a long thin grid (see `firstWalkSides`).
class Wilson {
public:
    static Pseudocode pseudocode() {
        return {
            "The maze begins as the top-left room",
            "From outside it, walk at random; forget loops",
            "When the walk meets the maze, carve it",
        };
    }

    Wilson(RoomGrid& roomGrid, Random& /*random*/)
        : exits_(roomGrid.size()), origin_(roomGrid.room(roomGrid.size().last())), walker_(origin_),
          nextOrigin_(everySquare(roomGrid.size()).begin()), untouched_(roomGrid.size().squares() - 1),
          allowed_(firstWalkSides(roomGrid.size())) {
        roomGrid.touch(roomGrid.room({0, 0}));
    }

    bool done() const { return untouched_ == 0; }

    Step step(RoomGrid& roomGrid, Random& random) {
        if (!carving_) {
            // Only the last way out of each room is kept, which is what erases the loops.
            exits_[walker_] = random.oneOf(Sides(roomGrid.innerSides(walker_).bits() & allowed_.bits()));
            walker_ = roomGrid.next(walker_, exits_[walker_]);
            carving_ = roomGrid.isTouched(walker_);
            return {{2, "walk", "Walked at random to {}, forgetting any loop"}, walker_};
        }

        const Place room = origin_;
        --untouched_;
        origin_ = roomGrid.next(room, exits_[room]);
        roomGrid.touch(room);
        roomGrid.carve(room, exits_[room]);
        if (origin_ == walker_ && !done()) beginWalk(roomGrid);
        return {
            {3, "carve", "Carved {}, the oldest room of the walk, into the maze"}, room, Step::Paint::first};
    }

    /// There is no container. held() finds the walk by following `exits_`.
    static std::size_t heldCount() { return 0; }
    std::vector<ContainerContents> held(const RoomGrid& roomGrid) const {
        ContainerContents walk{ContainerContents::Kind::path, {origin_}};
        while (walk.places.back() != walker_) {
            walk.places.push_back(roomGrid.next(walk.places.back(), exits_[walk.places.back()]));
        }
        std::ranges::reverse(walk.places);
        return done() ? std::vector<ContainerContents>{} : std::vector{walk};
    }

private:
    /// A random walk takes about n * n steps to cross a grid that is n rooms long. So on a long thin grid,
    /// the first walk never steps away from its goal along the long side. It leaves a corridor from end to
    /// end, and every later walk starts near that.
    static Sides firstWalkSides(Size size) {
        if (size.columns > 4 * size.rows) return Sides::all().without(Direction::right);
        if (size.rows > 4 * size.columns) return Sides::all().without(Direction::down);
        return Sides::all();
    }

    void beginWalk(const RoomGrid& roomGrid) {
        while (roomGrid.isTouched(roomGrid.room(*nextOrigin_))) ++nextOrigin_;
        origin_ = walker_ = roomGrid.room(*nextOrigin_);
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
