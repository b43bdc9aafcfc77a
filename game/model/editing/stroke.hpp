#pragma once

#include "engine/level/level.hpp"
#include "engine/maze/maze_point.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace clew {

enum class Tool : std::uint8_t { wall, carve, line, room, select, start, finish, piece, pin };
enum class Mirror : std::uint8_t { off, leftRight, topBottom, both };

/// One drag with a tool. A click, or a hovering pointer, is a stroke of one point.
struct Stroke {
    Tool tool = Tool::wall;
    bool erases = false;
    Mirror mirror = Mirror::off;
    std::vector<MazePoint> path;
    Piece piece = Piece::landmark; ///< For that tool. Any portal stands for a new pair.

    bool placesPortals() const {
        return tool == Tool::piece && !erases && kindOf(piece) == PieceKind::portals;
    }
};

/// The smallest edit: one side of a square or, with no side, one block or one piece, put there or taken away.
struct SquareEdit {
    Square square;
    std::optional<Direction> side;
    bool adds = true;
    std::optional<Piece> piece = {};
};

/// Calls `visit` for each edit of a stroke with a drawing tool.
/// The preview and the edit both come from here, so a click does exactly what hovering showed.
void forEachEdit(const Maze& maze, const Stroke& stroke, const std::function<void(const SquareEdit&)>& visit);

/// Calls `visit` for an edit and its mirror images, except any that is on the outer wall
/// or would bury an end.
void forEachImage(const Maze& maze, const SquareEdit& squareEdit, Mirror mirror,
                  const std::function<void(const SquareEdit&)>& visit);

/// Whether a piece may be put there.
bool hasRoomFor(const Maze& maze, Square square, Piece piece);

void applyEdit(Level& level, const SquareEdit& squareEdit);

} // namespace clew
