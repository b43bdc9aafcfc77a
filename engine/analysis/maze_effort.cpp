#include "engine/analysis/maze_effort.hpp"

#include "engine/analysis/plain_player.hpp"

#include <algorithm>

namespace clew {
namespace {

class MazeWorld {
public:
    using Spot = Place;

    explicit MazeWorld(const Maze& maze)
        : maze_(maze), finish_(maze.layout().placeOf(maze.finish())), known_(maze.size()) {}

    Place start() const { return maze_.layout().placeOf(maze_.start()); }
    bool isWon(Place place) const { return place == finish_; }
    std::int64_t distanceLeft(Place place) const {
        return squaredDistance(maze_.layout().squareOf(place), maze_.finish());
    }
    /// On an open floor of blocks, a move may also end beside where the last began. That is no way round.
    bool leadsBack(Place place, Place before) const {
        if (place == before || maze_.style() == Style::walls) return place == before;
        return gridDistance(maze_.layout().squareOf(place), maze_.layout().squareOf(before)) <= 2;
    }
    bool isKnown(Place place) const { return known_[place] == Flag::yes; }
    void setKnown(Place place, bool known) { known_[place] = known ? Flag::yes : Flag::no; }

    void forEachMove(Place from, const auto& visit) const {
        if (maze_.style() == Style::walls) {
            forEachStep(from, visit);
            return;
        }
        // On an open floor two pairs of steps lead to the same square, and they are one move.
        std::array<Place, 10> ends{from}; // itself, eight squares and F
        std::size_t count = 1;
        const auto visitOnce = [&](Place to) {
            if (std::ranges::count(std::span(ends).first(count), to) > 0) return;
            ends[count++] = to;
            visit(to);
        };
        forEachStep(from, [&](Place to) { isWon(to) ? visitOnce(to) : forEachStep(to, visitOnce); });
    }

private:
    void forEachStep(Place from, const auto& visit) const {
        for (Sides open = maze_.sides(from); !open.empty(); open = open.withoutFirst())
            visit(maze_.layout().next(from, open.first()));
    }

    const Maze& maze_;
    Place finish_;
    Grid<Flag> known_;
};

} // namespace

Effort effortOf(const Maze& maze, std::size_t par) {
    // One try is enough, since two moves in a maze seldom look equally good.
    MazeWorld world(maze);
    Random ties(0);
    const std::size_t moves = maze.style() == Style::blocks ? (par + 1) / 2 : par;
    return PlainPlayer(world, ties).play(static_cast<std::int64_t>(moves));
}

} // namespace clew
