#include "game/model/play/review.hpp"

#include "engine/maze/flood.hpp"
#include "game/model/play/ways.hpp"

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

/// Slower, but it knows bridges and cells.
Grid<int> distancesByWays(const Level& level) {
    Grid<int> distances(level.maze.size(), -1);
    distances[level.maze.finish()] = 0;
    std::vector<Square> found{level.maze.finish()};
    for (std::size_t i = 0; i < found.size(); ++i) {
        for (const Way& way : waysFrom(level, found[i])) {
            if (distances[way.to] >= 0) continue;
            distances[way.to] = distances[found[i]] + 1;
            found.push_back(way.to);
        }
    }
    return distances;
}

} // namespace

std::vector<Square> wrongTurns(const Level& level, const Moves& route, const Progress& progress) {
    const Grid<int> distances =
        level.graph || level.isPuzzle() ? distancesByWays(level) : distancesToFinish(level.maze, progress);
    std::vector<Square> turns;
    Square square = level.maze.start();
    bool straying = false;
    for (const Move move : route) {
        const std::vector<Way> ways = waysFrom(level, square);
        const Square to = std::ranges::find(ways, move, &Way::move)->to;
        const bool further = distances[to] > distances[square];
        square = to;
        if (further && !straying) turns.push_back(square);
        straying = further;
    }
    return turns;
}

} // namespace clew
