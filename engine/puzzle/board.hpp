#pragma once

#include "engine/level/level.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace clew {

/// A square of a puzzle as one small number, in reading order.
enum class Cell : std::uint16_t {};

/// All that changes as a puzzle is played.
struct Position {
    Cell player{};
    Cell minotaur{};        ///< Means nothing if there is none.
    Switches switches = {}; ///< Those that are on.

    bool operator==(const Position&) const = default;
};

/// A level's walls and pieces, laid out for the rules to read quickly. It never changes.
class Board {
public:
    /// The level must be lawful, and within the limit for puzzles.
    Board(const Maze& maze, const Pieces& pieces);
    explicit Board(const Level& level) : Board(level.maze, level.details.pieces) {}

    Size size() const { return size_; }
    Position start() const { return start_; }
    Cell finish() const { return finish_; }
    bool hasMinotaur() const { return hasMinotaur_; }
    /// At least as many as can be reached.
    std::int64_t mostPositions() const { return mostPositions_; }

    Cell cellOf(Square square) const { return static_cast<Cell>(square.row * size_.columns + square.column); }
    Square squareOf(Cell cell) const { return {at(cell).column, at(cell).row}; }
    Cell next(Cell cell, Direction side) const {
        return static_cast<Cell>(static_cast<int>(cell) + steps_[indexOf(side)]);
    }

    Piece pieceOn(Cell cell) const { return at(cell).piece; }
    Behaviour behaviourOn(Cell cell) const { return at(cell).behaviour; }
    Switch switchOn(Cell cell) const { return at(cell).whichSwitch; }
    Cell twinOf(Cell portal) const { return at(portal).twin; }

    /// Walls, shut doors and shut gates stop both of them, and arrows stop only the player.
    bool minotaurMayGo(Cell from, Direction side, Position position) const {
        return at(from).open.has(side) && mayEnter(next(from, side), position);
    }
    bool playerMayGo(Cell from, Direction side, Position position) const {
        return at(from).withArrows.has(side) && mayEnter(next(from, side), position);
    }

private:
    struct Floor {
        std::uint16_t column = 0;
        std::uint16_t row = 0;
        Cell twin{};
        Sides open;
        Sides withArrows; ///< Less those that lead against an arrow, here or there.
        Piece piece = Piece::none;
        Behaviour behaviour = Behaviour::floor;
        Switch whichSwitch = {};
        Switches shutIfOn;
        Switches shutIfOff;
    };

    const Floor& at(Cell cell) const { return floors_[static_cast<std::size_t>(cell)]; }
    Floor& at(Square square) { return floors_[static_cast<std::size_t>(cellOf(square))]; }
    bool mayEnter(Cell cell, Position position) const {
        const std::uint32_t on = position.switches.bits();
        return ((on & at(cell).shutIfOn.bits()) | (~on & at(cell).shutIfOff.bits())) == 0;
    }
    void put(Square square, Piece piece);

    Size size_;
    std::array<int, 4> steps_;
    std::vector<Floor> floors_;
    Position start_;
    Cell finish_;
    bool hasMinotaur_ = false;
    std::int64_t mostPositions_;
};

} // namespace clew
