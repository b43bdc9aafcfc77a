#pragma once

#include "engine/maze/direction.hpp"
#include "game/ui/drawing/image.hpp"
#include "game/view/scenery/scene.hpp"

namespace clew {

// A raised maze is laid from tiles, each a square in size and centred on a post, where four squares meet. All
// that a tile shows depends on those four alone, so a few dozen pictures make any maze.

/// A set of the four squares round a post.
/// Each direction stands for the square clockwise from it, so up is the top right.
using Quarters = Sides;

/// What stands at a post.
struct Post {
    Sides walls; ///< The thin walls that leave it.
    Quarters blocks;
    int variety = 0; ///< Hedges differ from post to post.
};

/// Its walls or blocks, with their fronts and shadows.
Image paintPost(int size, const Scene& scene, Post post);

/// A square of floor. Each variety but 0 has specks of its own.
Image paintTile(int size, const Scene& scene, Color color, int variety);

/// The side of the board and its shadow, where only some of the squares are land.
Image paintBoardEdge(int size, const Scene& scene, Quarters land);

} // namespace clew
