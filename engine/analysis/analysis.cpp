#include "engine/analysis/analysis.hpp"

#include "engine/analysis/graph_analysis.hpp"
#include "engine/analysis/maze_effort.hpp"
#include "engine/containers/disjoint_sets.hpp"
#include "engine/level/weave.hpp"
#include "engine/maze/flood.hpp"
#include "engine/solvers/catalogue.hpp"

namespace clew {
namespace {

/// `flood` has spread from the start, and goes on into each region that is cut off.
void countSquares(const Maze& maze, Flood& flood, Analysis& analysis) {
    std::int64_t squares = 0;
    std::int64_t openSides = 0;
    std::int64_t regions = 1;
    for (const Square square : everySquare(maze.size())) {
        if (maze.isRock(square)) continue;
        const int open = maze.sides(square).count();
        ++squares;
        openSides += open;
        if (open == 1 && !maze.isEnd(square)) ++analysis.deadEnds;
        if (analysis.reachable[square] == Flag::no) ++analysis.unreachable;
        if (flood.reached()[square] == Flag::no) {
            ++regions;
            flood.startAt(square);
            flood.spreadFully();
        }
    }
    // A region with no loop is a tree, which has one opening fewer than it has squares.
    analysis.loops = openSides / 2 - (squares - regions);
}

/// Counts dead ends and loops again, with a bridge as no place to stop or turn.
void countOverBridges(const Level& level, Analysis& analysis) {
    const Maze& maze = level.maze;
    const auto numberOf = [&](Square square) { return indexOf(maze.layout().placeOf(square)); };
    DisjointSets parts(maze.layout().places());
    analysis.deadEnds = 0;
    analysis.loops = 0;
    for (const Square square : everySquare(maze.size())) {
        if (pieceAt(level.details.pieces, square) == Piece::bridge) continue;
        int ways = 0;
        for (const Direction side : directions) {
            const std::optional<Square> landing = landingOf(level, square, side);
            if (!landing) continue;
            ++ways;
            if (square < *landing && !parts.merge(numberOf(square), numberOf(*landing))) ++analysis.loops;
        }
        if (ways == 1 && !maze.isEnd(square)) ++analysis.deadEnds;
    }
}

std::int64_t countDecisions(const Maze& maze, const Route& route) {
    std::int64_t decisions = 0;
    Square square = maze.start();
    for (const Direction move : route) {
        const int waysOn = maze.sides(square).count() - (square == maze.start() ? 0 : 1);
        if (waysOn > 1) ++decisions;
        square = next(square, move);
    }
    return decisions;
}

} // namespace

Grid<Flag> reachableFrom(const Maze& maze, Square origin) {
    Flood flood(maze);
    flood.startAt(origin);
    flood.spreadFully();
    return flood.reached();
}

Analysis analyse(const Maze& maze, const Progress& progress) {
    std::optional<Route> shortest = shortestRoute(maze, [&](double share) { progress(0.3 * share); });
    Flood flood(maze);
    flood.startAt(maze.start());
    flood.spreadFully();
    Analysis analysis{.shortest = std::move(shortest), .reachable = flood.reached()};
    progress(0.6);
    countSquares(maze, flood, analysis);
    progress(0.9);
    if (analysis.shortest) {
        analysis.decisions = countDecisions(maze, *analysis.shortest);
        analysis.effort = effortOf(maze, analysis.shortest->size());
        analysis.difficulty = analysis.effort.difficulty();
    }
    return analysis;
}

Analysis analyse(const Level& level, const Progress& progress) {
    if (level.graph) return analyseGraph(level);
    Analysis analysis = analyse(level.maze, progress);
    if (!level.isPuzzle()) return analysis;

    countOverBridges(level, analysis);
    analysis.isWeave = isWeave(level.details);

    Flood flood(level.maze);
    for (flood.startAt(level.maze.start()); flood.spreading();) {
        const Piece piece = pieceAt(level.details.pieces, level.maze.layout().squareOf(flood.next().place));
        if (kindOf(piece) != PieceKind::portals) continue;
        for (const Square twin : squaresOf(level.details.pieces, piece)) flood.startAt(twin);
    }
    analysis.reachable = flood.reached();
    analysis.unreachable = 0;
    for (const Square square : everySquare(level.maze.size())) {
        if (!level.maze.isRock(square) && analysis.reachable[square] == Flag::no) ++analysis.unreachable;
    }
    return analysis;
}

} // namespace clew
