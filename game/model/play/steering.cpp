#include "game/model/play/steering.hpp"

namespace clew {

std::optional<Route> straightRoute(const Maze& maze, Square from, Square to) {
    if (from.column != to.column && from.row != to.row) return std::nullopt;
    Route route = pulledRoute(maze, from, to);
    if (std::ssize(route) != gridDistance(from, to)) return std::nullopt;
    return route;
}

Route pulledRoute(const Maze& maze, Square from, Square target) {
    Route route;
    for (Square here = from; here != target; here = next(here, route.back())) {
        const Direction best = towards(here, target);
        const Square inLine =
            isHorizontal(best) ? Square{here.column, target.row} : Square{target.column, here.row};
        if (maze.isOpen(here, best)) {
            route.push_back(best);
        } else if (inLine != here && maze.isOpen(here, towards(here, inLine))) {
            route.push_back(towards(here, inLine));
        } else {
            break;
        }
    }
    return route;
}

} // namespace clew
