#include "game/model/editing/cell_strokes.hpp"

#include <algorithm>

namespace clew {
namespace {

/// A point that the pointer passed over.
struct CellSample {
    MazePoint point;
    Square cell;
    const CellSide* nearestSide;
};

const CellSide& sideNearestTo(MazePoint point, const Tiling& tiling, Square cell) {
    return *std::ranges::min_element(tiling.sidesOf(cell), {},
                                     [&](const CellSide& side) { return side.curve.distanceTo(point); });
}

/// Close together however fast the pointer went. Those outside the maze are left out.
std::vector<CellSample> samplesAlong(const Tiling& tiling, const std::vector<MazePoint>& path) {
    constexpr double stride = 0.05;
    std::vector<CellSample> samples;
    for (MazePoint from = path.front(); const MazePoint to : path) {
        const int strides = 1 + static_cast<int>((to - from).length() / stride);
        for (int taken = 1; taken <= strides; ++taken) {
            const MazePoint point = from + (to - from) * (1.0 * taken / strides);
            if (const std::optional<Square> cell = tiling.cellAt(point))
                samples.push_back({point, *cell, &sideNearestTo(point, tiling, *cell)});
        }
        from = to;
    }
    return samples;
}

bool isSamePost(MazePoint one, MazePoint other) {
    return (one - other).length() < 0.01;
}

/// Each with the post at its other end.
std::vector<std::pair<WallNumber, MazePoint>> wallsAtPost(const Tiling& tiling, MazePoint post) {
    std::vector<std::pair<WallNumber, MazePoint>> walls;
    for (const MazePoint aside : {MazePoint{0.2, 0.1},
                                  {-0.1, 0.2},
                                  {-0.2, -0.1},
                                  {0.1, -0.2},
                                  {0.2, -0.1},
                                  {0.1, 0.2},
                                  {-0.2, 0.1},
                                  {-0.1, -0.2}}) {
        const std::optional<Square> cell = tiling.cellAt(post + aside);
        for (const CellSide& side : cell ? tiling.sidesOf(*cell) : std::span<const CellSide>()) {
            if (isSamePost(side.curve.from, post)) walls.emplace_back(side.wall, side.curve.to);
            if (isSamePost(side.curve.to, post)) walls.emplace_back(side.wall, side.curve.from);
        }
    }
    return walls;
}

/// The posts that the pointer passed. It must be plainly nearer to the next, so a click that slips is still a
/// click.
std::vector<MazePoint> postsPassed(const Tiling& tiling, std::span<const CellSample> samples) {
    constexpr double plainlyNearer = 0.2;
    std::vector<MazePoint> posts;
    for (const CellSample& sample : samples) {
        const auto distanceTo = [&](MazePoint post) { return (post - sample.point).length(); };
        MazePoint nearest = sample.nearestSide->curve.from;
        for (const CellSide& side : tiling.sidesOf(sample.cell))
            nearest = std::ranges::min({nearest, side.curve.from, side.curve.to}, {}, distanceTo);
        if (posts.empty() || distanceTo(nearest) < distanceTo(posts.back()) - plainlyNearer)
            posts.push_back(nearest);
    }
    return posts;
}

/// An unbroken line of walls through those posts. Between two that no wall joins, it takes the walls that
/// bring it nearest.
std::vector<WallNumber> wallsRunAlong(const Tiling& tiling, std::span<const CellSample> samples) {
    constexpr int mostWallsBetween = 4;
    const std::vector<MazePoint> posts = postsPassed(tiling, samples);
    std::vector<WallNumber> walls;
    for (MazePoint here = posts.front(); const MazePoint goal : posts) {
        for (int laid = 0; laid < mostWallsBetween && !isSamePost(here, goal); ++laid) {
            const std::vector<std::pair<WallNumber, MazePoint>> onward = wallsAtPost(tiling, here);
            const auto [wall, end] =
                std::ranges::min(onward, {}, [&](const auto& one) { return (one.second - goal).length(); });
            walls.push_back(wall);
            here = end;
        }
        here = goal;
    }
    return walls;
}

/// The pointer enters a cell when it is well inside, so a shaky hand or a cut corner digs no branch. One that
/// runs along a wall is never well inside, so it also enters when it has left the last cell well behind.
std::vector<Square> cellsEntered(const Tiling& tiling, std::span<const CellSample> samples) {
    constexpr double wellInside = 0.14;
    constexpr double wellBehind = 0.45;
    std::vector<Square> cells{samples.front().cell};
    for (const auto& [point, cell, nearestSide] : samples) {
        if (cell != cells.back() &&
            (nearestSide->curve.distanceTo(point) >= wellInside ||
             sideNearestTo(point, tiling, cells.back()).curve.distanceTo(point) >= wellBehind))
            cells.push_back(cell);
    }
    return cells;
}

/// The wall between two neighbours, or two walls round a corner. None if the cells are further apart.
std::vector<WallNumber> wallsBetween(const Tiling& tiling, Square from, Square to) {
    if (const auto side = tiling.sideTowards(from, to)) return {tiling.sidesOf(from)[*side].wall};
    for (const CellSide& first : tiling.sidesOf(from)) {
        if (const auto second = first.beyond ? tiling.sideTowards(*first.beyond, to) : std::nullopt)
            return {first.wall, tiling.sidesOf(*first.beyond)[*second].wall};
    }
    return {};
}

std::vector<WallNumber> wallsCrossed(const Tiling& tiling, std::span<const Square> cells) {
    std::vector<WallNumber> walls;
    for (std::size_t i = 1; i < cells.size(); ++i)
        std::ranges::copy(wallsBetween(tiling, cells[i - 1], cells[i]), std::back_inserter(walls));
    return walls;
}

std::vector<WallNumber> wallsRound(const Tiling& tiling, std::span<const Square> cells) {
    std::vector<WallNumber> walls;
    for (const Square cell : cells)
        std::ranges::transform(tiling.sidesOf(cell), std::back_inserter(walls), &CellSide::wall);
    return walls;
}

} // namespace

std::vector<WallEdit> wallEditsOf(const GraphMaze& maze, const Stroke& stroke) {
    const Tiling& tiling = maze.tiling();
    const std::vector<CellSample> samples = samplesAlong(tiling, stroke.path);
    const bool carves = stroke.tool == Tool::carve;
    if (samples.empty() || (!carves && stroke.tool != Tool::wall)) return {};

    std::vector<WallNumber> walls =
        carves ? (stroke.erases ? wallsRound : wallsCrossed)(tiling, cellsEntered(tiling, samples))
               : wallsRunAlong(tiling, samples);
    bool adds = carves == stroke.erases;
    if (walls.empty()) { // a click: it opens the nearest wall, or with the Wall tool toggles it
        walls = {samples.front().nearestSide->wall};
        adds = adds && maze.isOpen(walls.front());
    }
    std::vector<WallEdit> edits;
    for (const WallNumber wall : walls) {
        if (tiling.walls()[wall].beyond) edits.push_back({wall, adds});
    }
    return edits;
}

} // namespace clew
