#pragma once

#include "engine/maze/maze.hpp"

#include <cmath>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace clew {

/// A point of the maze, in squares from its top-left corner. The middle of square (0, 0) is (0.5, 0.5).
struct Spot {
    double x = 0;
    double y = 0;

    static Spot middleOf(Square square) { return {square.column + 0.5, square.row + 0.5}; }
    Square square() const { return {static_cast<int>(std::floor(x)), static_cast<int>(std::floor(y))}; }
};

enum class Tool : std::uint8_t { wall, carve, line, room, select, start, finish };
enum class Mirror : std::uint8_t { off, leftRight, topBottom, both };

/// One drag with a tool. A click, or a hovering pointer, is a stroke of one spot.
struct Stroke {
    Tool tool = Tool::wall;
    bool erases = false;
    Mirror mirror = Mirror::off;
    std::vector<Spot> path;
};

/// The smallest edit: one side of a square or, with no side, one block, made wall or open.
struct Dab {
    Square square;
    std::optional<Direction> side;
    bool wall = true;
};

/// Tells each dab of a stroke with a drawing tool. The preview and the edit both come from here, so a
/// click does exactly what hovering showed.
void forEachDab(const Maze& maze, const Stroke& stroke, const std::function<void(const Dab&)>& visit);

/// A dab and its mirror images, leaving out any on the outer wall or that would bury an end.
void forEachImage(const Maze& maze, const Dab& dab, Mirror mirror,
                  const std::function<void(const Dab&)>& visit);

void applyDab(Maze& maze, const Dab& dab);

} // namespace clew
