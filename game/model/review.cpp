#include "game/model/review.hpp"

#include "engine/containers/queue.hpp"

namespace clew {
namespace {

/// The moves from each square to F, plus one, so that 0 is "not reached".
Grid<int> distancesToFinish(const Maze& maze, const Progress& progress) {
    Grid<int> distances(maze.size());
    Queue<Place> waiting;
    distances[maze.finish()] = 1;
    waiting.push(maze.layout().placeOf(maze.finish()));
    for (std::int64_t done = 0; !waiting.empty(); ++done) {
        if (done % 100'000 == 0)
            progress(static_cast<double>(done) / static_cast<double>(maze.size().squares()));
        const Place place = waiting.pop();
        for (const Direction side : directions) {
            const Place neighbour = maze.layout().next(place, side);
            if (!maze.sides(place).has(side) || distances[neighbour] != 0) continue;
            distances[neighbour] = distances[place] + 1;
            waiting.push(neighbour);
        }
    }
    return distances;
}

} // namespace

std::vector<Square> wrongTurns(const Maze& maze, const Route& route, const Progress& progress) {
    const Grid<int> distances = distancesToFinish(maze, progress);
    std::vector<Square> turns;
    Square square = maze.start();
    bool straying = false;
    for (const Direction move : route) {
        const bool further = distances[next(square, move)] > distances[square];
        square = next(square, move);
        if (further && !straying) turns.push_back(square);
        straying = further;
    }
    return turns;
}

} // namespace clew
