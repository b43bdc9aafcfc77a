#pragma once

#include "game/model/editing/stroke.hpp"

// What the tools do in a round or hexagonal maze.

namespace clew {

/// The other tools need squares.
constexpr bool worksOnCells(Tool tool) {
    return tool == Tool::wall || tool == Tool::carve || tool == Tool::start || tool == Tool::finish;
}

/// The smallest edit: one wall, built or taken away.
struct WallEdit {
    WallNumber wall;
    bool adds;
};

/// The edits of a stroke with the Wall or the Carve tool. None is on the outer wall.
/// The preview and the edit both come from here, so a click does exactly what hovering showed.
std::vector<WallEdit> wallEditsOf(const GraphMaze& maze, const Stroke& stroke);

} // namespace clew
