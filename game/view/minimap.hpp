#pragma once

#include "game/view/camera.hpp"

namespace clew {

/// The room that a minimap would like beside the maze.
double roomForMinimap(const Rect& viewport);

/// Where the minimap lies: in the empty space beside the maze, or else over a corner that is clear of the
/// ball and, if it can be, of F. None if the view shows all of the maze, or the ball is near every corner.
std::optional<Projection> minimapOf(const Projection& view, MazePoint ball, Square finish, double scale);

} // namespace clew
