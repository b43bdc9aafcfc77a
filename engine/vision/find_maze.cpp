#include "engine/vision/find_maze.hpp"

#include "engine/vision/block_reader.hpp"
#include "engine/vision/ink_blobs.hpp"
#include "engine/vision/match.hpp"
#include "engine/vision/outline.hpp"
#include "engine/vision/patch.hpp"
#include "engine/vision/shading.hpp"
#include "engine/vision/wall_reader.hpp"

#include <functional>

namespace clew {
namespace {

using Guess = std::optional<FoundMaze>;
using LatticeReader = std::function<Guess(const Lattice&)>;

Guess mazeOn(const Raster& raster, const Tones& tones, const Lattice& lattice) {
    const auto isThin = [](const GridLines& gridLines) {
        return gridLines.lineWidth > 0 &&
               3 * gridLines.lineWidth <= 2.06 * (gridLines.pitch - gridLines.lineWidth);
    };
    if (isThin(lattice.across) && isThin(lattice.down)) return wallsOn(raster, tones, lattice);
    // Thick walls are as thick one way as the other, for their pitch. If not, some corridors are two blocks.
    const auto thickness = [](const GridLines& gridLines) { return gridLines.lineWidth / gridLines.pitch; };
    return std::abs(thickness(lattice.across) - thickness(lattice.down)) < 0.12
               ? blocksOn(tones.pixels, lattice)
               : std::nullopt;
}

/// Any drawing fits a fine enough grid of blocks, but its floor is then mostly wide open.
/// A real maze of open rooms is told from that by its larger blocks and its two ends.
bool isGridTooFine(const FoundMaze& found) {
    if (found.maze.style() == Style::walls ||
        (found.across.pitch >= 4 && (found.isMarked || found.gaps == 2)))
        return false;
    std::int64_t wideLessNarrow = 0;
    for (const Square square : everySquare(found.maze.size())) {
        if (!found.maze.isSolid(square)) wideLessNarrow += found.maze.sides(square).count() > 2 ? 1 : -1;
    }
    return wideLessNarrow > 0;
}

/// Whether four open blocks meet anywhere.
bool hasRoom(const Maze& maze) {
    bool found = false;
    for (const Square square : everySquare(maze.size()))
        found = found || (maze.isOpen(square, Direction::right) && maze.isOpen(square, Direction::down) &&
                          maze.isPath(square + Square{1, 1}));
    return found;
}

Guess mazeWithin(const Tones& tones, Area bounds, int threshold, bool isFine, const LatticeReader& read) {
    if (isFine && tones.isFlat) {
        Guess found = read({{1.0 * bounds.first.column, 1, bounds.size.columns},
                            {1.0 * bounds.first.row, 1, bounds.size.rows},
                            bounds});
        // Any speckle is a grid of single pixels, but it has neither a border nor corridors.
        const bool isMaze =
            found && (found->isClosed || (isMostlyConnected(found->maze) && !hasRoom(found->maze)));
        return isMaze && needsItsGrid(*found) ? found : std::nullopt;
    }
    // The coarsest grid wins, unless it only nearly explains the walls and a finer one does far better.
    Guess best;
    double mostMismatch = 0.02;
    for (const Lattice& lattice : likelyLattices(tones.pixels, bounds, threshold)) {
        Guess found = read(lattice);
        if (!found || found->mismatch > mostMismatch || !needsItsGrid(*found) ||
            !isMostlyConnected(found->maze) || isGridTooFine(*found))
            continue;
        if (found->mismatch < 0.001) return found;
        mostMismatch = found->mismatch / 3;
        best = std::move(found);
    }
    return best;
}

Guess mazeOfThreshold(const Tones& tones, int threshold, const LatticeReader& read) {
    const std::optional<MazeBounds> bounds = MazeBounds::in(tones.pixels, threshold);
    if (!bounds) return std::nullopt;
    const auto within = [&](Area area) { return mazeWithin(tones, area, threshold, bounds->isFine, read); };
    Guess outer = within(bounds->main);
    // A frame can happen to lie on the grid. It is an outer wall only if the ends are not both within it.
    if (Guess inner = bounds->inside ? within(*bounds->inside) : std::nullopt;
        inner && inner->isClosed && (!outer || (inner->gaps == 2 && inner->isMarked == outer->isMarked)))
        return inner;
    if (outer && outer->isClosed) return outer;
    // Try without what sticks out of the outer wall, but only if that has no more ink than two arrows.
    // More could be a part of a shaped maze.
    if (Guess walled = bounds->walled != bounds->main ? within(bounds->walled) : std::nullopt;
        walled && walled->isClosed &&
        Patch(tones.pixels, bounds->main).dark - Patch(tones.pixels, bounds->walled).dark <
            0.8 * walled->across.pitch * walled->down.pitch)
        return walled;
    // With no outer wall, nothing tells a part of the maze from a speck beside it.
    if (bounds->all != bounds->main) outer = within(bounds->all);
    return outer && outer->maze.style() == Style::blocks ? outer : std::nullopt;
}

/// Thin lines that have been smoothed are pale, and a frame may be grey.
Guess mazeOfTones(const Raster& raster, const Tones& tones) {
    const auto read = [&](const Lattice& lattice) { return mazeOn(raster, tones, lattice); };
    for (const int threshold : {52, 25, 80}) {
        if (Guess found = mazeOfThreshold(tones, threshold, read); found || tones.isFlat) return found;
    }
    return std::nullopt;
}

Guess mazeOfTwoColours(const Raster& raster) {
    std::optional<Tones> tones = Tones::of(raster);
    if (!tones) return std::nullopt;
    Guess dark = mazeOfTones(raster, *tones);
    // The dark round thin light lines can pass for blocks, but not for blocks of one size.
    const auto isThin = [](const Guess& guess) { return guess && guess->maze.style() == Style::walls; };
    if (dark && dark->isClosed && (isThin(dark) || dark->isEven)) return dark;
    tones->invert();
    Guess light = mazeOfTones(raster, *tones);
    return light && light->isClosed && (isThin(light) || !dark || !dark->isClosed) ? light : dark;
}

Guess mazeOnShadedFloor(const Raster& raster) {
    const Tones tones = Tones::ofDarkest(raster);
    const auto read = [&](const Lattice& lattice) -> Guess {
        const std::optional<Tones> even = withoutShading(raster, lattice, tones.wall);
        Guess found = even ? mazeOn(raster, *even, lattice) : std::nullopt;
        // A paler block may be a wall of another colour. Taken for floor, such walls leave rooms.
        return found && found->isClosed && (found->maze.style() == Style::walls || !hasRoom(found->maze))
                   ? found
                   : std::nullopt;
    };
    // First for a floor that is dark in places, and then for lines that are pale.
    for (const int threshold : {80, 45}) {
        if (Guess found = mazeOfThreshold(tones, threshold, read)) return found;
    }
    return std::nullopt;
}

} // namespace

Guess findMaze(const Raster& raster) {
    Guess plain = mazeOfTwoColours(raster);
    if (plain && plain->isClosed) return plain;
    Guess shaded = mazeOnShadedFloor(raster);
    return shaded ? shaded : plain;
}

} // namespace clew
