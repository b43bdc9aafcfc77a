#include "engine/shapes/shaped_maze.hpp"

#include "engine/maze/connected_parts.hpp"
#include "engine/maze/restyle.hpp"
#include "engine/shapes/join_islands.hpp"
#include "engine/text/wording.hpp"

#include <optional>

namespace clew {
namespace {

using SquareTest = std::function<bool(Square)>;
using Doorway = std::pair<Square, Direction>;

/// Opens those that join two parts, in a random order.
void openWhereApart(Maze& maze, std::vector<Doorway> doorways, Random& random) {
    DisjointSets parts = partsOf(maze);
    random.shuffle(doorways);
    for (const auto& [square, side] : doorways) {
        if (parts.merge(indexOf(maze.layout().placeOf(square)),
                        indexOf(maze.layout().placeOf(next(square, side)))))
            maze.setOpen(square, side, true);
    }
}

Maze graftedWalls(const Maze& before, const Maze& donor, const SquareTest& isChosen, Random& random) {
    Maze maze = before;
    std::vector<Doorway> inner;
    std::vector<Doorway> outer;
    for (const Square square : everySquare(maze.size())) {
        if (!isChosen(square)) continue;
        for (const Direction side : directions) {
            const Square beyond = next(square, side);
            if (!maze.contains(beyond)) continue;
            const bool isInner = isChosen(beyond);
            if (isInner ? square < beyond && !donor.isOpen(square, side) : !before.isRock(beyond))
                (isInner ? inner : outer).emplace_back(square, side);
            maze.setOpen(square, side, isInner && donor.isOpen(square, side));
        }
    }
    openWhereApart(maze, std::move(inner), random);
    openWhereApart(maze, std::move(outer), random);
    return maze;
}

/// grafted() for block mazes. The edge of the chosen area becomes wall, and joinIslands() cuts doors in it.
Maze graftedBlocks(Maze maze, const Maze& donor, const SquareTest& isChosen) {
    const auto isWithin = [&](Square square) { return maze.contains(square) && isChosen(square); };
    Grid<Flag> floor(maze.size());
    for (const Square square : everySquare(maze.size())) {
        const bool isDeep =
            std::ranges::all_of(directions, [&](Direction side) { return isWithin(next(square, side)); });
        if (maze.isEnd(square) ||
            (isChosen(square) ? isDeep && !donor.isSolid(square) : !maze.isSolid(square)))
            floor[square] = Flag::yes;
    }
    joinIslands(floor, [&](Square square) {
        return isChosen(square) &&
               (everySquare(maze.size()).grown(-1).contains(square) || !maze.isSolid(square));
    });
    for (const Square square : everySquare(maze.size())) maze.setSolid(square, floor[square] == Flag::no);
    return maze;
}

/// Of the squares that lie furthest out in each of eight directions, the two that are furthest apart.
std::pair<Square, Square> farEndsOf(const Grid<Flag>& land) {
    std::vector<std::pair<Square, Square>> pairs;
    for (const Square way : {Square{1, 1}, Square{1, -1}, Square{1, 0}, Square{0, 1}}) {
        const auto along = [&](Square square) { return square.column * way.column + square.row * way.row; };
        std::optional<std::pair<Square, Square>> ends;
        for (const Square square : everySquare(land.size())) {
            if (land[square] == Flag::no) continue;
            if (!ends) ends.emplace(square, square);
            if (along(square) < along(ends->first)) ends->first = square;
            if (along(square) >= along(ends->second)) ends->second = square;
        }
        if (ends) pairs.push_back(*ends);
    }
    return *std::ranges::max_element(
        pairs, {}, [](const auto& ends) { return squaredDistance(ends.first, ends.second); });
}

/// This does not call braid(), which prefers walls between two dead ends.
/// That would change the maze that an existing seed gives.
void braidLand(Maze& maze, const Grid<Flag>& land, double share, Random& random) {
    std::vector<Square> deadEnds;
    for (const Square square : everySquare(maze.size())) {
        if (maze.sides(square).count() == 1) deadEnds.push_back(square);
    }
    random.shuffle(deadEnds);
    auto toRemove = static_cast<std::int64_t>(share * static_cast<double>(deadEnds.size()));
    for (const Square square : deadEnds) {
        Sides walls;
        for (const Direction side : directions) {
            const Square beyond = next(square, side);
            if (maze.contains(beyond) && land[beyond] == Flag::yes && !maze.isOpen(square, side))
                walls = walls.with(side);
        }
        if (toRemove <= 0 || maze.sides(square).count() > 1 || walls.empty()) continue;
        const Direction side = random.oneOf(walls);
        toRemove -= maze.sides(next(square, side)).count() == 1 ? 2 : 1;
        maze.setOpen(square, side, true);
    }
}

} // namespace

Grid<Flag> landOf(const Stencil& shape, Size rooms) {
    if (rooms.squares() > shapeRoomLimit)
        throw ShapeError(fmt::format("a shape has at most {} rooms", grouped(shapeRoomLimit)));
    Grid<Flag> land = shape.fittedTo(rooms);
    joinIslands(land, [](Square) { return true; });
    return land;
}

Maze generateInShape(const Stencil& shape, const GeneratorKind& kind, const Recipe& recipe,
                     const Progress& progress) {
    return generateOnLand(landOf(shape, recipe.rooms), kind, recipe, progress);
}

// Not every generator can keep to an outline, so it fills the rectangle, and the shape is cut out of that.
Maze generateOnLand(const Grid<Flag>& land, const GeneratorKind& kind, const Recipe& recipe,
                    const Progress& progress) {
    const Maze whole = generate(kind, {recipe.rooms, recipe.seed}, progress);

    Maze maze = Maze::closed(recipe.rooms);
    const auto [start, finish] = farEndsOf(land);
    maze.setStart(start);
    maze.setFinish(finish);
    Random random(recipe.seed);
    maze = graftedWalls(maze, whole, [&](Square square) { return land[square] == Flag::yes; }, random);
    braidLand(maze, land, recipe.braid, random);
    return restyled(maze, recipe.style);
}

Maze grafted(const Maze& maze, const Maze& donor, const SquareTest& isChosen, Random& random) {
    return maze.style() == Style::walls ? graftedWalls(maze, donor, isChosen, random)
                                        : graftedBlocks(maze, donor, isChosen);
}

} // namespace clew
