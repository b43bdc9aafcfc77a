#pragma once

#include "engine/level/level.hpp"
#include "engine/puzzle/state_layout.hpp"

namespace clew {

/// A level's walls and pieces, laid out for the rules to read quickly. It never changes.
class Board {
public:
    /// What the rules need to know of one square.
    struct Floor {
        std::uint16_t column = 0;
        std::uint16_t row = 0;
        Sides open;
        Sides withArrows; ///< The open sides, less those that lead against an arrow here or next door.
        Piece piece = Piece::none;
        Behaviour behaviour = Behaviour::floor;
        Place twin{}; ///< Of a portal.
        Switch whichSwitch = {};
        Switches shutIfOn;
        Switches shutIfOff;
    };

    /// The level must be lawful, and within the limit for puzzles.
    Board(const Maze& maze, const Pieces& pieces);
    explicit Board(const Level& level) : Board(level.maze, level.details.pieces) {}

    Position start() const { return start_; }
    Place finish() const { return finish_; }
    bool hasMinotaur() const { return start_.minotaur != nowhereOnBoard; }
    const StateLayout& stateLayout() const { return stateLayout_; }
    /// At least as many as can be reached.
    std::int64_t mostPositions() const { return mostPositions_; }

    const Floor& operator[](Place place) const { return floors_[place]; }
    Square squareOf(Place place) const { return {floors_[place].column, floors_[place].row}; }
    Place next(Place place, Direction side) const { return floors_.layout().next(place, side); }

    /// Walls, shut doors and shut gates stop both of them, and arrows stop only the player.
    bool minotaurMayGo(Place from, Direction side, Position position) const {
        return floors_[from].open.has(side) && mayEnter(next(from, side), position);
    }
    bool playerMayGo(Place from, Direction side, Position position) const {
        return floors_[from].withArrows.has(side) && mayEnter(next(from, side), position);
    }

private:
    bool mayEnter(Place place, Position position) const {
        const std::uint32_t on = position.switches.bits();
        return ((on & floors_[place].shutIfOn.bits()) | (~on & floors_[place].shutIfOff.bits())) == 0;
    }
    void put(Square square, const PieceInfo& info, const Pieces& pieces);

    Grid<Floor> floors_;
    Position start_;
    Place finish_;
    StateLayout stateLayout_;
    std::int64_t mostPositions_;
};

} // namespace clew
