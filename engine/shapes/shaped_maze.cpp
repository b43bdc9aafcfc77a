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
void openWhereApart(Maze& maze, DisjointSets& parts, std::vector<Doorway> doorways, Random& random) {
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
    DisjointSets parts = partsOf(maze);
    openWhereApart(maze, parts, std::move(inner), random);
    openWhereApart(maze, parts, std::move(outer), random);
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

/// Takes each bridge's square out of `floor`. A bridge has plain floor all round it, so it cuts nothing off,
/// and the ways over and under bridges can close no loop.
Pieces bridgesOn(Grid<Flag>& floor, const Maze& maze, Random& random) {
    std::vector<Square> squares;
    for (const Square square : everySquare(maze.size())) {
        if (floor[square] == Flag::yes && !maze.isEnd(square)) squares.push_back(square);
    }
    random.shuffle(squares);
    Pieces bridges;
    for (const Square square : squares) {
        bool isClear = 10 * bridges.size() < squares.size();
        for (const Square near : Area{square, {1, 1}}.grown(1)) isClear = isClear && floor[near] == Flag::yes;
        if (!isClear) continue;
        floor[square] = Flag::no;
        bridges[square] = Piece::bridge;
    }
    return bridges;
}

} // namespace

Grid<Flag> landOf(const Stencil& shape, Size rooms) {
    if (shape.sizeFor(rooms).squares() > shapeRoomLimit)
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
    const Maze whole = generate(kind, {land.size(), recipe.seed}, progress);

    Maze maze = Maze::closed(land.size());
    const auto [start, finish] = farEndsOf(land);
    maze.setStart(start);
    maze.setFinish(finish);
    Random random(recipe.seed);
    maze = graftedWalls(maze, whole, [&](Square square) { return land[square] == Flag::yes; }, random);
    braidLand(maze, land, recipe.braid, random);
    return restyled(maze, recipe.style);
}

Level woven(const Maze& perfect, double braid, const std::string& seed) {
    Random random(seed + " woven"); // apart from the numbers that carved the maze
    Grid<Flag> floor(perfect.size());
    for (const Square square : everySquare(perfect.size()))
        floor[square] = perfect.isRock(square) ? Flag::no : Flag::yes;
    Level level{Maze::closed(perfect.size()), {.pieces = bridgesOn(floor, perfect, random)}};
    if (level.details.pieces.empty())
        throw ShapeError(
            "no bridge fits, expected room for three squares by three with no end in the middle");

    Maze& maze = level.maze;
    maze.setStart(perfect.start());
    maze.setFinish(perfect.finish());
    DisjointSets parts = partsOf(maze);
    for (const auto& [bridge, piece] : level.details.pieces) {
        for (const Direction side : directions) {
            maze.setOpen(bridge, side, true);
            parts.merge(indexOf(maze.layout().placeOf(next(bridge, side))),
                        indexOf(maze.layout().placeOf(next(bridge, opposite(side)))));
        }
    }
    std::vector<Doorway> passages;
    std::vector<Doorway> walls;
    for (const Square square : everySquare(maze.size())) {
        for (const Direction side : {Direction::right, Direction::down}) {
            if (floor[square] == Flag::yes && floor[next(square, side)] == Flag::yes)
                (perfect.isOpen(square, side) ? passages : walls).emplace_back(square, side);
        }
    }
    openWhereApart(maze, parts, std::move(passages), random);
    openWhereApart(maze, parts, std::move(walls), random);
    braidLand(maze, floor, braid, random);
    return level;
}

Maze grafted(const Maze& maze, const Maze& donor, const SquareTest& isChosen, Random& random) {
    return maze.style() == Style::walls ? graftedWalls(maze, donor, isChosen, random)
                                        : graftedBlocks(maze, donor, isChosen);
}

} // namespace clew
