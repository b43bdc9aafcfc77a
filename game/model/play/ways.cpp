#include "game/model/play/ways.hpp"
#include "engine/level/weave.hpp"

namespace clew {

std::vector<Way> waysFrom(const Level& level, Square square) {
    std::vector<Way> ways;
    if (level.graph) {
        const Tiling& tiling = level.graph->tiling();
        for (std::size_t side = 0; side < mostCellSides; ++side) {
            const std::optional<Square> to = level.graph->through(square, side);
            if (!to) continue;
            const MazePoint step = tiling.middleOf(*to) - tiling.middleOf(square);
            ways.push_back(
                {Move::throughSide(side), *to, step * (1 / step.length()), to->column == square.column});
        }
        return ways;
    }

    for (const Direction side : directions) {
        const std::optional<Square> to = landingOf(level, square, side);
        if (!to) continue;
        const Square first = next(square, side);
        ways.push_back({side, *to, headingOf(side), !isHorizontal(side),
                        first == *to ? Area{} : Area::between(first, next(*to, opposite(side)))});
    }
    return ways;
}

const Way* wayNearest(std::span<const Way> ways, MazePoint heading, Square before) {
    constexpr double leastNearness = 0.3; // the cosine of 72 degrees
    const auto nearnessOf = [&](const Way& way) {
        const bool winsTie = ways.size() == 2 && std::ranges::count(ways, before, &Way::to) > 0
                                 ? way.to != before
                                 : way.keepsColumn;
        return std::llround(1000 * way.heading.dot(heading) / heading.length()) + (winsTie ? 1 : 0);
    };
    const auto nearest = std::ranges::max_element(ways, {}, nearnessOf);
    return nearest != ways.end() && nearnessOf(*nearest) > std::llround(1000 * leastNearness) ? &*nearest
                                                                                              : nullptr;
}

KeyedWays KeyedWays::from(const Level& level, Square cell, Square before) {
    KeyedWays keyed;
    const std::vector<Way> ways = waysFrom(level, cell);
    for (const Direction arrow : directions) {
        if (const Way* way = wayNearest(ways, headingOf(arrow), before))
            keyed.byArrow[indexOf(arrow)] = way->move;
    }
    for (const Way& way : ways) {
        const auto isTakenBy = [&](Direction arrow) { return keyed.byArrow[indexOf(arrow)] == way.move; };
        if (std::ranges::none_of(directions, isTakenBy)) {
            keyed.others.push_back(way);
        } else if (!isTakenBy(directionNearest(way.heading))) {
            keyed.surprises.emplace_back(way, *std::ranges::find_if(directions, isTakenBy));
        }
    }
    return keyed;
}

} // namespace clew
