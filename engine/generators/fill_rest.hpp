#pragma once

#include "engine/generators/random.hpp"
#include "engine/maze/maze.hpp"
#include "engine/progress.hpp"

#include <functional>

namespace clew {

/// Grows a maze through the untouched squares for which `mayGrow` is true, and joins it to the drawing.
///
/// It only opens walls and never builds one, so the drawing is kept.
/// It never joins two squares that are connected already, so the route gains no shortcut.
Maze fillRest(const Maze& drawing, Random& random, const std::function<bool(Square)>& mayGrow,
              const Progress& progress = ignoreProgress);

} // namespace clew
