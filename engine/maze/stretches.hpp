#pragma once

#include "engine/maze/maze.hpp"

// For drawing, on screen and on paper: one long stroke is far cheaper than many short ones, and has no seams.

namespace clew {

/// Calls `visit(first, length, value)` for each stretch of squares with one value, along every row of the
/// area or down every column. Stretches of the default value, such as false or no colour, are left out.
void forEachStretch(Area area, Direction along, const auto& valueAt, const auto& visit) {
    using Value = decltype(valueAt(Square{}));
    const bool inRows = along == Direction::right;
    const int lines = inRows ? area.size.rows : area.size.columns;
    const int length = inRows ? area.size.columns : area.size.rows;

    for (int line = 0; line < lines; ++line) {
        const Square first = next(area.first, inRows ? Direction::down : Direction::right, line);
        int begun = 0;
        Value current{};
        for (int i = 0; i <= length; ++i) {
            const Value value = i < length ? valueAt(next(first, along, i)) : Value{};
            if (value == current) continue;
            if (current != Value{}) visit(next(first, along, begun), i - begun, current);
            begun = i;
            current = value;
        }
    }
}

/// Calls `visit(first, side, length)` for each straight wall in and round the area: `length`
/// squares from `first` have it on their top, or on their left. `isWall(square, side)` is asked of
/// squares just outside too.
void forEachWall(Area area, const auto& isWall, const auto& visit) {
    const auto walk = [&](Direction side, Direction along, Size withFarEdge) {
        forEachStretch(
            {area.first, withFarEdge}, along, [&](Square square) { return isWall(square, side); },
            [&](Square first, int length, bool) { visit(first, side, length); });
    };
    walk(Direction::up, Direction::right, {area.size.columns, area.size.rows + 1});
    walk(Direction::left, Direction::down, {area.size.columns + 1, area.size.rows});
}

/// A thin wall is drawn only beside floor that shows, so that a shaped maze has an outline
/// and its rock is blank.
bool facesFloor(const Maze& maze, Square square, Direction side, const auto& showsFloor) {
    const auto isFloor = [&](Square at) { return maze.contains(at) && showsFloor(at); };
    return !maze.isOpen(square, side) && (isFloor(square) || isFloor(next(square, side)));
}

} // namespace clew
