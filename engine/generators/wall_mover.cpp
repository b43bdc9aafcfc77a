#include "engine/generators/wall_mover.hpp"

#include "engine/maze/flood.hpp"

#include <algorithm>

namespace clew {

void WallMove::applyTo(Maze& maze) const {
    maze.setOpen(opened.square, opened.side, true);
    maze.setOpen(closed.square, closed.side, false);
}

void WallMove::takeBackFrom(Maze& maze) const {
    WallMove{closed, opened}.applyTo(maze);
}

WallMover::WallMover(const Maze& maze)
    : maze_(maze), distances_(maze.size(), unreached), route_{maze.finish()} {
    Flood flood(maze);
    for (flood.startAt(maze.start()); flood.spreading();) {
        const auto [place, distance] = flood.next();
        distances_[place] = distance;
    }
    while (route_.back() != maze.start()) route_.push_back(next(route_.back(), towardsStart(route_.back())));
}

Direction WallMover::towardsStart(Square square) const {
    Sides open = maze_.sides(square);
    while (distances_[next(square, open.first())] >= distances_[square]) open = open.withoutFirst();
    return open.first();
}

std::optional<WallMove> WallMover::anyMove(Random& random) const {
    const Square onRoute = route_[random.below(route_.size())];
    const Square nearRoute = onRoute + Square{random.below(5) - 2, random.below(5) - 2};
    const Square anywhere{random.below(maze_.size().columns), random.below(maze_.size().rows)};
    const WallSide opened{random.coin() ? nearRoute : anywhere, random.oneOf(Sides::all())};
    const auto isReached = [&](Square square) {
        return maze_.contains(square) && distances_[square] != unreached;
    };
    if (!isReached(opened.square) || !isReached(opened.beyond()) || maze_.isOpen(opened.square, opened.side))
        return std::nullopt;

    // The loop runs back from both sides of the wall to where their ways to S meet.
    std::vector<WallSide> loop;
    for (Square further = opened.square, nearer = opened.beyond(); further != nearer;
         further = loop.back().beyond()) {
        if (distances_[further] < distances_[nearer]) std::swap(further, nearer);
        loop.push_back({further, towardsStart(further)});
    }
    return WallMove{opened, loop[random.below(loop.size())]};
}

} // namespace clew
