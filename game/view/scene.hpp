#pragma once

#include "engine/maze/stretches.hpp"
#include "engine/puzzle/board.hpp"
#include "game/model/play/lantern.hpp"
#include "game/model/trace.hpp"
#include "game/ui/color.hpp"

#include <functional>
#include <vector>

namespace clew {

/// A line on the floor.
struct Strand {
    const Trace* trace;
    Color color;
    double width; ///< As a share of a square.
    bool glows = false;
};

/// A maze and what lies on its floor.
struct Scene {
    const Maze& maze;
    /// An opaque colour for a square's floor, or no colour.
    std::function<Color(Square)> tint = {};
    std::vector<Strand> strands = {};
    /// With fog, what has not been seen is not drawn.
    const Grid<Sight>* sight = nullptr;
    /// Draws the walls inside rock too, for those who are about to carve it.
    bool showsGrid = false;

    /// Null for none. Landmarks are left to the caller.
    const Pieces* pieces = nullptr;
    /// How the doors, keys and gates stand. With one, the Minotaur is left to the caller too.
    std::optional<Position> position = {};

    /// A square that is walled in is floor all the same if it has a piece.
    bool isRock(Square square) const {
        return maze.isRock(square) && (pieces == nullptr || !pieces->contains(square));
    }
    bool isSeen(Square square) const { return sight == nullptr || (*sight)[square] != Sight::unseen; }

    /// A thin wall is drawn where it faces a floor that has been seen.
    bool showsWall(Square square, Direction side) const {
        return facesFloor(maze, square, side, [this](Square at) { return isSeen(at) && !isRock(at); });
    }
};

inline Scene sceneOf(const Level& level) {
    return {.maze = level.maze, .pieces = level.details.pieces.empty() ? nullptr : &level.details.pieces};
}

} // namespace clew
