#include "engine/puzzle/room_plan.hpp"

namespace clew {
namespace {

/// How many walls meet at the top left corner of each square. The outer wall counts as two.
Grid<int> wallsAtCorners(const Maze& maze) {
    Grid<int> walls({maze.size().columns + 1, maze.size().rows + 1}, 2);
    for (const Square corner : Area{{1, 1}, {maze.size().columns - 1, maze.size().rows - 1}}) {
        const Sides before = maze.sides(corner - Square{1, 1});
        const Sides after = maze.sides(corner);
        walls[corner] = int{!before.has(Direction::right)} + int{!before.has(Direction::down)} +
                        int{!after.has(Direction::left)} + int{!after.has(Direction::up)};
    }
    return walls;
}

} // namespace

void RoomPlan::set(const Feature& feature, bool built) {
    for (const Fitting fitting : feature) {
        std::uint16_t& bits = fixtures_[fitting.square];
        bits = static_cast<std::uint16_t>(built ? bits | bitOf(fitting) : bits & ~bitOf(fitting));
    }
}

Maze RoomPlan::maze(Square start, Square finish) const {
    Maze maze(Style::walls, Grid<Tile>(size()), start, finish);
    const auto isFloor = [&](Square square) {
        return size().contains(square) && !has({square, Fixture::pillar});
    };
    for (const Square square : everySquare(size())) {
        if (!isFloor(square)) continue;
        const Place place = maze.layout().placeOf(square);
        if (!has({square, Fixture::rightWall}) && isFloor(next(square, Direction::right)))
            maze.carve(place, Direction::right);
        if (!has({square, Fixture::lowerWall}) && isFloor(next(square, Direction::down)))
            maze.carve(place, Direction::down);
    }
    return maze;
}

int RoomPlan::untidiness(const RoomPlan& drawn, const Maze& maze) const {
    const Grid<int> walls = wallsAtCorners(maze);
    int cost = 0;
    int bare = 0;
    for (const Square square : everySquare(size())) {
        const auto departs = [&](Fixture fixture) {
            return int{has({square, fixture}) != drawn.has({square, fixture})};
        };
        cost += 2 * (departs(Fixture::rightWall) + departs(Fixture::lowerWall)) +
                5 * departs(Fixture::pillar) + departs(Fixture::ice);

        const Sides open = maze.sides(square);
        if (open.empty()) {
            cost += has({square, Fixture::pillar}) ? 0 : 8;
            continue;
        }
        if (open.count() == 1) cost += 3;

        const int farCorner = walls[square + Square{1, 1}];
        for (const Direction side : {Direction::right, Direction::down}) {
            const Square beyond = next(square, side);
            if (!open.has(side) && farCorner == 1 && walls[beyond] == 1) cost += 6;
            if (open.has(side) && has({square, Fixture::ice}) != has({beyond, Fixture::ice})) cost += 1;
        }
        bare +=
            int{walls[square] + walls[square + Square{1, 0}] + walls[square + Square{0, 1}] + farCorner == 0};
    }
    return cost + 6 * std::max(0, bare - static_cast<int>(size().squares() / 20));
}

} // namespace clew
