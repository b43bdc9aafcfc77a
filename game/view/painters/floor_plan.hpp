#pragma once

#include "engine/maze/maze_point.hpp"
#include "engine/maze/stretches.hpp"
#include "engine/puzzle/board.hpp"
#include "game/model/play/lantern.hpp"
#include "game/model/trail.hpp"
#include "game/ui/drawing/canvas.hpp"
#include "game/view/scenery/scene.hpp"

#include <algorithm>
#include <functional>
#include <set>
#include <vector>

namespace clew {

/// A line on the floor.
struct DrawnTrail {
    const Trail* trail;
    Color color;
    double width; ///< As a share of a square.
    bool glows = false;
    /// Null, or the sides of squares that it has not been seen to reach yet.
    const std::map<Square, Sides>* unlaid = nullptr;
    double unlaidLength = 0; ///< The same in a round or hexagonal maze: so much of its end.

    Sides sides(Square square) const {
        const Sides all = trail->sides(square);
        if (all.empty() || unlaid == nullptr) return all;
        const auto found = unlaid->find(square);
        return found == unlaid->end() ? all : Sides(all.bits() & ~found->second.bits());
    }
};

/// Doors and gates on their way from one position to the next.
struct LockChange {
    Switches before;
    double share = 1;
};

/// How a thread that is in play differs from one that lies still.
struct ThreadPose {
    std::optional<MazePoint> end = {};  ///< Where the ball is, within a square of the thread's last.
    double swing = 0;                   ///< From -1 to 1: how far its links are bowed.
    std::optional<Square> plucked = {}; ///< Where it swings most. With none, it swings evenly.
};

/// A maze and what lies on its floor.
struct FloorPlan {
    const Maze& maze;
    const Scene* scene = scenes.data(); ///< A flat theme passes over it.
                                        /// A wash of colour for a square's floor.
    std::function<Color(Square)> tint = {};
    std::vector<DrawnTrail> trails = {};
    /// With fog, what has not been seen is not drawn.
    const Grid<Sight>* sight = nullptr;
    /// Draws the lines between squares, in rock too, for those who are about to carve it.
    bool showsGrid = false;

    /// Null for none. Landmarks are left to the caller.
    const Pieces* pieces = nullptr;
    /// How the doors, keys and gates stand. With one, the Minotaur is left to the caller too.
    std::optional<Position> position = {};
    /// From its anchor to the ball, each square beside the last. Empty for none.
    std::vector<Square> thread = {};
    ThreadPose threadPose = {};
    /// Null, or the squares that the thread could still be laid to, which are lighter than the rest.
    const std::set<Square>* inReach = nullptr;
    LockChange lockChange = {};
    double dimming = 0; ///< From 0 to 1: a scene's floor darkens, for gold to shine on it.
    double wallOpacity = 1;
    const GraphMaze* graph = nullptr; ///< See Level.

    MazeGeometry geometry() const { return graph != nullptr ? graph->geometry() : maze.size(); }

    Color dimmed(Color floor) const {
        return mix(floor, mix(scene->far, rgb(0x3c3040), 0.7), 0.78 * dimming);
    }

    Piece pieceOn(Square square) const { return pieces == nullptr ? Piece::none : pieceAt(*pieces, square); }
    bool hasThreadOn(Square square) const { return std::ranges::find(thread, square) != thread.end(); }
    /// F is shut while there is one.
    int pegsLeft() const {
        if (pieces == nullptr || thread.empty()) return 0;
        return static_cast<int>(std::ranges::count_if(*pieces, [this](const auto& placed) {
            return placed.second == Piece::peg && !hasThreadOn(placed.first);
        }));
    }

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

inline FloorPlan planOf(const Level& level, const Scene& scene) {
    return {.maze = level.maze,
            .scene = &scene,
            .pieces = level.details.pieces.empty() ? nullptr : &level.details.pieces,
            .thread = level.details.threadLinks > 0 ? std::vector{level.maze.start()} : std::vector<Square>{},
            .graph = level.graph ? &*level.graph : nullptr};
}

inline FloorPlan planOf(const LoadedLevel& level) {
    return planOf(*level.content, sceneOf(level));
}

} // namespace clew
