#pragma once

#include "engine/generators/catalogue.hpp"
#include "engine/generators/random.hpp"
#include "engine/level/level.hpp"
#include "engine/shapes/stencil.hpp"

namespace clew {

inline constexpr std::int64_t shapeRoomLimit = 16'000'000;

/// One maze that fills the shape, with rock all round and its ends far apart on the
/// outline. It is larger than the recipe says if a word needs that. Throws ShapeError.
Maze generateInShape(const Stencil& shape, const GeneratorKind& kind, const Recipe& recipe,
                     const Progress& progress = ignoreProgress);

/// The two halves of that, for making many mazes in one shape. The land is the rooms that the shape covers,
/// joined into one piece.
Grid<Flag> landOf(const Stencil& shape, Size rooms);
Maze generateOnLand(const Grid<Flag>& land, const GeneratorKind& kind, const Recipe& recipe,
                    const Progress& progress = ignoreProgress);

/// A perfect maze of thin walls, with about one square in ten made a bridge. It keeps as many of its passages
/// as leave it one way through, and then loses the share `braid` of its dead ends. Throws ShapeError if no
/// bridge fits.
Level woven(const Maze& perfect, double braid, const std::string& seed);

/// `maze` with the chosen squares as they are in `donor`, which has its size and style. They become one
/// piece, which is joined once to each part of the rest that it touches.
Maze grafted(const Maze& maze, const Maze& donor, const std::function<bool(Square)>& isChosen,
             Random& random);

} // namespace clew
