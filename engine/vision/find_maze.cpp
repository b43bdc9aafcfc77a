#include "engine/vision/find_maze.hpp"

#include "engine/vision/blots.hpp"
#include "engine/vision/outline.hpp"
#include "engine/vision/sampling.hpp"

namespace clew {
namespace {

using Guess = std::optional<FoundMaze>;

/// Any drawing falls on a fine enough grid of blocks, but then its floor is wide open. Larger blocks with two
/// ends are a maze of rooms.
bool isMerelyTraced(const FoundMaze& found) {
    if (found.maze.style() == Style::walls ||
        (found.across.pitch >= 4 && (found.isMarked || found.gaps == 2)))
        return false;
    std::int64_t wideLessNarrow = 0;
    for (const Square square : everySquare(found.maze.size())) {
        if (!found.maze.isSolid(square)) wideLessNarrow += found.maze.sides(square).count() > 2 ? 1 : -1;
    }
    return wideLessNarrow > 0;
}

Guess mazeWithin(const Tones& tones, Area bounds, int threshold, bool isFine) {
    if (isFine && tones.isFlat)
        return mazeOn(tones.pixels, {{1.0 * bounds.first.column, 1, bounds.size.columns},
                                     {1.0 * bounds.first.row, 1, bounds.size.rows}});
    for (const Lattice& lattice : likelyLattices(tones.pixels, bounds, threshold)) {
        if (Guess found = mazeOn(tones.pixels, lattice);
            found && hangsTogether(found->maze) && !isMerelyTraced(*found))
            return found;
    }
    return std::nullopt;
}

Guess mazeOfThreshold(const Tones& tones, int threshold) {
    const std::optional<MazeBounds> bounds = MazeBounds::in(tones.pixels, threshold);
    if (!bounds) return std::nullopt;
    const auto within = [&](Area area) { return mazeWithin(tones, area, threshold, bounds->isFine); };
    Guess outer = within(bounds->main);
    // A frame can happen to lie on the grid. It is an outer wall only if the ends are not both within it.
    if (Guess inner = bounds->inside ? within(*bounds->inside) : std::nullopt;
        inner && inner->isClosed && (!outer || (inner->gaps == 2 && inner->isMarked == outer->isMarked)))
        return inner;
    if (outer && outer->isClosed) return outer;
    // With no outer wall, nothing tells a part of the maze from a speck beside it.
    if (bounds->all != bounds->main) outer = within(bounds->all);
    return outer && outer->maze.style() == Style::blocks ? outer : std::nullopt;
}

/// Thin lines that have been smoothed are pale, and a frame may be grey.
Guess mazeOfTones(const Tones& tones) {
    for (const int threshold : {52, 25, 80}) {
        if (Guess found = mazeOfThreshold(tones, threshold); found || tones.isFlat) return found;
    }
    return std::nullopt;
}

} // namespace

Guess findMaze(const Raster& raster) {
    std::optional<Tones> tones = Tones::of(raster);
    if (!tones) return std::nullopt;
    Guess dark = mazeOfTones(*tones);
    // The dark round thin light lines can pass for blocks, but not for blocks of one size.
    const auto isThin = [](const Guess& guess) { return guess && guess->maze.style() == Style::walls; };
    if (dark && dark->isClosed && (isThin(dark) || dark->isEven)) return dark;
    tones->invert();
    Guess light = mazeOfTones(*tones);
    return light && light->isClosed && (isThin(light) || !dark || !dark->isClosed) ? light : dark;
}

} // namespace clew
