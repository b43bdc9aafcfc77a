#include "game/model/play/steering.hpp"

#include <map>

namespace clew {

namespace {

/// Whether this opening is part of an open floor of two squares by two.
bool isInRoom(const Maze& maze, Square square, Direction side) {
    const auto widens = [&](Direction aside) {
        return maze.isOpen(square, aside) && maze.isOpen(next(square, aside), side) &&
               maze.isOpen(next(square, side), aside);
    };
    return maze.isOpen(square, side) && (widens(turnedLeft(side)) || widens(turnedRight(side)));
}

bool isOpenFloor(const Maze& maze, Area area, const SquareTest& known) {
    for (const Square square : area) {
        const auto isBarred = [&](Direction side) {
            return area.contains(next(square, side)) && !maze.isOpen(square, side);
        };
        if (!known(square) || isBarred(Direction::right) || isBarred(Direction::down)) return false;
    }
    return true;
}

std::optional<Route> alongCorridor(const Maze& maze, Square from, Direction first, Square to,
                                   const SquareTest& known) {
    Route route;
    Square here = from;
    for (Sides ways = Sides().with(first); ways.count() == 1;
         ways = maze.sides(here).without(opposite(route.back()))) {
        route.push_back(ways.first());
        here = next(here, route.back());
        if (here == from || !known(here)) break;
        if (here == to) return route;
    }
    return std::nullopt;
}

/// Whether a runner who crosses a room must turn `aside` here to reach something by the shortest way.
bool isInLineWithGoal(const Maze& maze, Square square, Direction aside, const SquareTest& worthStopping) {
    // While the line has open floor beside it, the next line along leads to all that this one does.
    Sides floorBeside = Sides().with(turnedLeft(aside)).with(turnedRight(aside));
    for (Square seen = square; maze.isOpen(seen, aside); seen = next(seen, aside)) {
        const Square further = next(seen, aside);
        if (worthStopping(further)) return true;
        for (const Direction side : {turnedLeft(aside), turnedRight(aside)}) {
            const bool isTurning = maze.isOpen(further, side);
            if (!isTurning || !maze.isOpen(seen, side) || !maze.isOpen(next(seen, side), aside))
                floorBeside = floorBeside.without(side);
            if (isTurning && !floorBeside.has(side)) return true;
        }
    }
    return false;
}

} // namespace

std::optional<Route> routeWithoutChoice(const Maze& maze, Square from, Square to, const SquareTest& known) {
    if (!maze.contains(to)) return std::nullopt;
    if (isOpenFloor(maze, Area::between(from, to), known)) return pulledRoute(maze, from, to);
    std::optional<Route> shortest;
    for (Sides open = maze.sides(from); !open.empty(); open = open.withoutFirst()) {
        std::optional<Route> route = alongCorridor(maze, from, open.first(), to, known);
        if (route && (!shortest || route->size() < shortest->size())) shortest = std::move(route);
    }
    return shortest;
}

std::optional<Route> shortRoute(const Maze& maze, Square from, Square to, std::size_t most,
                                const SquareTest& known) {
    std::map<Square, Route> routes{{from, {}}};
    std::vector<Square> found{from};
    for (std::size_t i = 0; i < found.size(); ++i) {
        const Square here = found[i];
        const Route& route = routes[here];
        if (here == to) return route;
        for (const Direction side : directions) {
            const Square there = next(here, side);
            if (route.size() == most || !maze.isOpen(here, side) || !known(there) || routes.contains(there))
                continue;
            routes.emplace(there, route).first->second.push_back(side);
            found.push_back(there);
        }
    }
    return std::nullopt;
}

std::optional<Direction> runningWay(const Maze& maze, Square square, Direction heading,
                                    const SquareTest& worthStopping) {
    if (std::ranges::none_of(directions, [&](Direction side) { return isInRoom(maze, square, side); })) {
        const Sides ways = maze.sides(square).without(opposite(heading));
        return ways.count() == 1 ? std::optional(ways.first()) : std::nullopt;
    }
    if (!isInRoom(maze, square, heading)) return std::nullopt;
    for (const Direction aside : {turnedLeft(heading), turnedRight(heading)}) {
        if (maze.isOpen(square, aside) && !isInRoom(maze, square, aside)) return std::nullopt;
        if (isInLineWithGoal(maze, square, aside, worthStopping)) return std::nullopt;
    }
    return heading;
}

Route pulledRoute(const Maze& maze, Square from, Square target) {
    Route route;
    for (Square here = from; here != target; here = next(here, route.back())) {
        const Direction best = towards(here, target);
        const Square inLine =
            isHorizontal(best) ? Square{here.column, target.row} : Square{target.column, here.row};
        if (maze.isOpen(here, best)) {
            route.push_back(best);
        } else if (inLine != here && maze.isOpen(here, towards(here, inLine))) {
            route.push_back(towards(here, inLine));
        } else {
            break;
        }
    }
    return route;
}

} // namespace clew
