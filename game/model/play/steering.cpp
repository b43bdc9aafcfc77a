#include "game/model/play/steering.hpp"
#include "engine/level/weave.hpp"
#include "game/model/play/ways.hpp"

#include <map>
#include <utility>

namespace clew {

namespace {

/// Four squares round a bridge may all be open to each other, and yet be no room.
bool mayHaveRooms(const Level& level) {
    return !level.graph && !isWeave(level.details);
}

std::vector<Way> waysOn(const Level& level, Square square, Square before) {
    std::vector<Way> ways = waysFrom(level, square);
    std::erase_if(ways, [&](const Way& way) { return way.to == before; });
    return ways;
}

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

std::optional<Moves> alongCorridor(const Level& level, Square from, const Way& first, Square to,
                                   const SquareTest& known) {
    Moves moves;
    Square here = from;
    for (std::vector<Way> ways{first}; ways.size() == 1;) {
        const Way way = ways.front();
        moves.push_back(way.move);
        if (way.to == from || !known(way.to)) break;
        if (way.to == to || way.bridges.contains(to)) return moves;
        ways = waysOn(level, way.to, std::exchange(here, way.to));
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

std::optional<Moves> routeWithoutChoice(const Level& level, Square from, Square to, const SquareTest& known) {
    const Maze& maze = level.maze;
    if (!level.isPath(to)) return std::nullopt;
    const bool isInLine = from.column == to.column || from.row == to.row;
    if (!level.graph && (isInLine || mayHaveRooms(level)) &&
        isOpenFloor(maze, Area::between(from, to), known)) {
        Moves moves = pulledRoute(level, from, to);
        if (!moves.empty() || from == to) return moves; // or else it is a bridge beside the ball
    }
    if (from == to) return Moves{};

    std::optional<Moves> shortest;
    for (const Way& way : waysFrom(level, from)) {
        std::optional<Moves> moves = alongCorridor(level, from, way, to, known);
        if (moves && (!shortest || moves->size() < shortest->size())) shortest = std::move(moves);
    }
    return shortest;
}

std::optional<Moves> shortRoute(const Level& level, Square from, Square to, std::size_t most,
                                const SquareTest& known) {
    std::map<Square, Moves> routes{{from, {}}};
    std::vector<Square> found{from};
    for (std::size_t i = 0; i < found.size(); ++i) {
        const Square here = found[i];
        const Moves& route = routes[here];
        if (here == to) return route;
        for (const Way& way : waysFrom(level, here)) {
            if (route.size() == most || !known(way.to) || routes.contains(way.to)) continue;
            routes.emplace(way.to, route).first->second.push_back(way.move);
            found.push_back(way.to);
        }
    }
    return std::nullopt;
}

std::optional<Move> runningWay(const Level& level, Square square, Square before,
                               const SquareTest& worthStopping) {
    const Maze& maze = level.maze;
    if (!mayHaveRooms(level) ||
        std::ranges::none_of(directions, [&](Direction side) { return isInRoom(maze, square, side); })) {
        const std::vector<Way> ways = waysOn(level, square, before);
        return ways.size() == 1 ? std::optional(ways.front().move) : std::nullopt;
    }
    const Direction heading = towards(before, square);
    if (!isInRoom(maze, square, heading)) return std::nullopt;
    for (const Direction aside : {turnedLeft(heading), turnedRight(heading)}) {
        if (maze.isOpen(square, aside) && !isInRoom(maze, square, aside)) return std::nullopt;
        if (isInLineWithGoal(maze, square, aside, worthStopping)) return std::nullopt;
    }
    return heading;
}

Moves pulledRoute(const Level& level, Square from, Square target) {
    const MazeGeometry geometry = level.geometry();
    const auto distanceOf = [&](Square square) {
        return (geometry.middleOf(square) - geometry.middleOf(target)).length();
    };
    Moves moves;
    for (Square here = from;;) {
        const std::vector<Way> ways = waysFrom(level, here);
        // Sideways first, of two that are as good.
        const auto best = std::ranges::min_element(
            ways, {}, [&](const Way& way) { return std::pair(distanceOf(way.to), std::abs(way.heading.y)); });
        if (best == ways.end() || distanceOf(best->to) > distanceOf(here) - 1e-9) return moves;
        moves.push_back(best->move);
        here = best->to;
    }
}

} // namespace clew
