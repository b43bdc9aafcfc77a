#include "engine/maze/analysis.hpp"

#include "engine/containers/queue.hpp"
#include "engine/solvers/catalogue.hpp"

#include <algorithm>
#include <cmath>

namespace clew {
namespace {

/// Marks and queues the neighbours of `place` that are not marked yet.
void spread(const Maze& maze, Place place, Grid<Flag>& marked, Queue<Place>& waiting) {
    for (Sides open = maze.sides(place); !open.empty(); open = open.withoutFirst()) {
        const Place neighbour = maze.layout().next(place, open.first());
        if (marked[neighbour] == Flag::no) waiting.push(neighbour);
        marked[neighbour] = Flag::yes;
    }
}

void flood(const Maze& maze, Square origin, Grid<Flag>& marked, Queue<Place>& waiting) {
    marked[origin] = Flag::yes;
    waiting.push(maze.layout().placeOf(origin));
    while (!waiting.empty()) spread(maze, waiting.pop(), marked, waiting);
}

void countSquares(const Maze& maze, Analysis& analysis) {
    Grid<Flag> marked = analysis.reachable;
    Queue<Place> waiting;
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
        if (marked[square] == Flag::no) {
            ++regions;
            flood(maze, square, marked, waiting);
        }
    }
    // A region with no loop is a tree, which has one opening fewer than it has squares.
    analysis.loops = openSides / 2 - (squares - regions);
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

/// Corridor squares off the route but near it: where a player goes wrong. An open floor misleads nobody.
std::int64_t countLures(const Maze& maze, const Route& route, int reach) {
    Grid<Flag> marked(maze.size());
    Queue<Place> waiting;
    Square square = maze.start();
    marked[maze.finish()] = Flag::yes; // the game ends there, so nothing beyond it is a lure
    for (const Direction move : route) {
        marked[square] = Flag::yes;
        waiting.push(maze.layout().placeOf(square));
        square = next(square, move);
    }
    std::int64_t lures = 0;
    for (int distance = 0; distance <= reach; ++distance) {
        for (std::size_t left = waiting.size(); left > 0; --left) {
            const Place place = waiting.pop();
            if (distance > 0 && maze.sides(place).count() <= 2) ++lures;
            spread(maze, place, marked, waiting);
        }
    }
    return lures;
}

double rateDifficulty(const Maze& maze, const Route& route) {
    const int squaresToARoom = maze.style() == Style::blocks ? 2 : 1;
    const std::int64_t lures = countLures(maze, route, 20 * squaresToARoom);
    const double effort = static_cast<double>(std::ssize(route) + 2 * lures) / squaresToARoom;
    return std::min(5.0, 1 + std::log(std::max(1.0, effort / 20)) / std::log(3.0));
}

} // namespace

Grid<Flag> reachableFrom(const Maze& maze, Square origin) {
    Grid<Flag> marked(maze.size());
    Queue<Place> waiting;
    flood(maze, origin, marked, waiting);
    return marked;
}

Analysis analyse(const Maze& maze, const Progress& progress) {
    Analysis analysis{.shortest = shortestRoute(maze, [&](double share) { progress(0.3 * share); }),
                      .reachable = reachableFrom(maze, maze.start())};
    progress(0.6);
    countSquares(maze, analysis);
    progress(0.9);
    if (analysis.shortest) {
        analysis.decisions = countDecisions(maze, *analysis.shortest);
        analysis.difficulty = rateDifficulty(maze, *analysis.shortest);
    }
    return analysis;
}

} // namespace clew
