#include "engine/generators/room_grid.hpp"

#include <algorithm>

namespace clew {

RoomGrid::RoomGrid(Size rooms, Style style)
    : states_(rooms, State::outside), maze_(Maze::closed(squaresFor(rooms, style), style)) {
    for (int row = 0; row < rooms.rows; ++row) std::ranges::fill(states_.row(row), State::untouched);
    if (style == Style::blocks) {
        maze_.setStart(blockOf(room({0, 0})));
        maze_.setFinish(blockOf(room(rooms.last())));
        maze_.setSolid(maze_.start(), false);
        maze_.setSolid(maze_.finish(), false);
    }
}

void RoomGrid::clear() {
    if (maze_.style() == Style::walls) {
        maze_ = Maze::open(size());
    } else {
        for (const Square square : everySquare(maze_.size()).grown(-1)) maze_.setSolid(square, false);
    }
}

void RoomGrid::build(Place room, Direction side) {
    if (maze_.style() == Style::walls) {
        maze_.setOpen(rooms().squareOf(room), side, false);
        return;
    }
    const Square wall = clew::next(blockOf(room), side);
    for (const Square block :
         {wall, clew::next(wall, turnedLeft(side)), clew::next(wall, turnedRight(side))}) {
        maze_.setSolid(block, true);
    }
}

} // namespace clew
