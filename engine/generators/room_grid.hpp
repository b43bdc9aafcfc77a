#pragma once

#include "engine/maze/maze.hpp"

namespace clew {

/// The size in squares of a maze of so many rooms. Blocks need a square between rooms, and a border.
constexpr Size squaresFor(Size rooms, Style style) {
    return style == Style::walls ? rooms : Size{2 * rooms.columns + 1, 2 * rooms.rows + 1};
}

/// What a generator works on: a grid of rooms with walls between them. In the wall style a room is a square,
/// and in the block style it is every second square. This class hides that from the generators.
class RoomGrid {
public:
    /// Walls everywhere, and every room untouched.
    RoomGrid(Size rooms, Style style);

    const Maze& maze() const { return maze_; }
    Maze takeMaze() { return std::move(maze_); }

    const Layout& rooms() const { return states_.layout(); }
    Size size() const { return states_.size(); }
    /// From 1, in reading order.
    std::uint32_t numberOf(Square room) const {
        return static_cast<std::uint32_t>(room.row * size().columns + room.column + 1);
    }
    Place room(Square square) const { return rooms().placeOf(square); }
    Place next(Place room, Direction side) const { return rooms().next(room, side); }
    /// Where a room is in the maze.
    Place inMaze(Place room) const {
        return maze_.style() == Style::walls ? room : maze_.layout().placeOf(blockOf(room));
    }

    /// The room on a square of the maze or, for a passage between blocks, the one above it or to its left.
    Square roomAt(Square square) const {
        return maze_.style() == Style::walls ? square : Square{(square.column - 1) / 2, (square.row - 1) / 2};
    }

    Sides openSides(Place room) const { return maze_.sides(inMaze(room)); }
    bool isTouched(Place room) const { return states_[room] == State::touched; }
    Sides untouchedSides(Place room) const { return sidesTo(room, State::untouched); }
    Sides touchedSides(Place room) const { return sidesTo(room, State::touched); }
    /// The sides that are not the outer wall.
    Sides innerSides(Place room) const { return Sides(~sidesTo(room, State::outside).bits()); }

    void touch(Place room) {
        states_[room] = State::touched;
        if (maze_.style() == Style::blocks) maze_.setSolid(blockOf(room), false);
    }

    /// Opens the wall on that side, touches the room beyond, and returns that room.
    Place carve(Place room, Direction side) {
        const Place beyond = next(room, side);
        touch(beyond);
        if (maze_.style() == Style::walls) {
            maze_.carve(room, side);
        } else {
            maze_.setSolid(clew::next(blockOf(room), side), false);
        }
        return beyond;
    }

    /// Takes away every wall but the outer one, for a generator that builds walls.
    void clear();
    void build(Place room, Direction side);

private:
    enum class State : std::uint8_t { outside, untouched, touched };

    Square blockOf(Place room) const {
        const Square square = rooms().squareOf(room);
        return {2 * square.column + 1, 2 * square.row + 1};
    }

    Sides sidesTo(Place room, State state) const {
        unsigned sides = 0;
        for (const Direction side : directions)
            sides |= unsigned{states_[next(room, side)] == state} << indexOf(side);
        return Sides(sides);
    }

    Grid<State> states_;
    Maze maze_;
};

} // namespace clew
