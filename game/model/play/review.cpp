#include "game/model/play/review.hpp"

#include "engine/maze/flood.hpp"

namespace clew {
namespace {

Grid<int> distancesToFinish(const Maze& maze, const Progress& progress) {
    Grid<int> distances(maze.size());
    Flood flood(maze);
    flood.startAt(maze.finish());
    for (std::int64_t done = 0; flood.spreading(); ++done) {
        if (done % 100'000 == 0)
            progress(static_cast<double>(done) / static_cast<double>(maze.size().squares()));
        const auto [place, distance] = flood.next();
        distances[place] = distance;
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
