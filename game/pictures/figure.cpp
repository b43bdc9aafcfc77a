#include "game/pictures/figure.hpp"

#include "engine/level/weave.hpp"
#include "game/pictures/graph_drawing.hpp"
#include "game/pictures/piece_drawing.hpp"
#include "game/pictures/weave_drawing.hpp"

namespace clew {
namespace {

bool wantsGaps(const Level& level, PrintedEnds ends) {
    return ends == PrintedEnds::gaps && !printsAsPuzzle(level) && level.maze.start() != level.maze.finish();
}

/// Of the start, and of the finish.
std::array<std::optional<GraphGap>, 2> graphGapsOf(const Level& level, PrintedEnds ends) {
    if (!wantsGaps(level, ends)) return {};
    const Tiling& tiling = level.graph->tiling();
    return {gapBeside(tiling, level.maze.start()), gapBeside(tiling, level.maze.finish())};
}

} // namespace

bool printsAsPuzzle(const Level& level) {
    return level.isPuzzle() && !isWeave(level.details);
}

PagePoint extentOf(const Level& level) {
    const Size extent = level.geometry().extent();
    return {1.0 * extent.columns, 1.0 * extent.rows};
}

PagePoint roomForEnds(const Level& level, PrintedEnds ends, double artSize) {
    PagePoint room{arrowRoom, arrowRoom};
    if (!wantsGaps(level, ends)) return room;
    if (level.graph) {
        for (const std::optional<GraphGap>& gap : graphGapsOf(level, ends)) {
            if (gap && std::abs(gap->out.x) > 0.6) room.x = arrowRoom + artSize;
            if (gap && std::abs(gap->out.y) > 0.3) room.y = arrowRoom + artSize;
        }
        return room;
    }
    const Entrances entrances(level, true);
    for (const std::optional<EntranceGap>& gap : {entrances.in, entrances.out}) {
        if (gap) (isHorizontal(gap->out) ? room.x : room.y) = arrowRoom + artSize;
    }
    return room;
}

void drawFigure(Pen& pen, const Level& level, const SearchResult* answer, Placement placement,
                PrintedEnds ends, const Progress& progress) {
    if (level.graph) {
        const auto gaps = graphGapsOf(level, ends);
        drawGraph(pen, level, answer != nullptr ? answer->moves : Moves{}, placement, gaps);
        drawGraphEnd(pen, level, WhichEnd::finish, gaps[1], placement);
        drawGraphEnd(pen, level, WhichEnd::start, gaps[0], placement);
        progress(1);
        return;
    }
    const Entrances entrances(level, wantsGaps(level, ends));
    const Route route = answer != nullptr ? routeOf(answer->moves) : Route{};
    if (printsAsPuzzle(level)) {
        drawPieceSymbols(pen, level.details.pieces, placement);
        drawRuling(pen, level, placement);
    }
    (isWeave(level.details) ? drawWeave : drawMaze)(pen, level, route, placement, entrances, progress);
    drawEnds(pen, level.maze, entrances, placement);
}

} // namespace clew
