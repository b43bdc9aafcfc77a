#include "game/view/minimap.hpp"

namespace clew {
namespace {

constexpr double largestMinimap = 200;
constexpr double minimapBorder = 8;

/// Its longer side, where it lies over the maze.
double sideOfMinimap(const Rect& viewport) {
    return std::min(largestMinimap, 0.32 * std::min(viewport.width, viewport.height));
}

/// As large as fits in so much room, with the corner of its border at the origin.
Projection minimapWithin(double width, double height, const MazeGeometry& geometry, double scale) {
    Projection map = Camera().frame(
        scale, {0, 0, std::min(largestMinimap, width), std::min(largestMinimap, height)}, geometry, 0);
    map.origin = {minimapBorder, minimapBorder};
    map.viewport = map.whole().inset(-minimapBorder);
    return map;
}

Projection centredOn(Point centre, Projection map) {
    map.origin = map.origin + centre - map.viewport.centre();
    map.viewport = map.whole().inset(-minimapBorder);
    return map;
}

std::optional<Projection> minimapBeside(const Projection& view, double scale) {
    constexpr double leastSide = 44;
    const Rect board = view.whole().inset(-0.4 * view.squareSize);
    Rect window = view.viewport;
    const Rect below = Rect(window).cutBottom(window.bottom() - board.bottom());
    const Rect right = window.cutRight(window.right() - board.right());
    for (const Rect& empty : {below, right}) {
        const Rect room = empty.inset(minimapBorder + 2);
        if (std::min(room.width, room.height) >= leastSide)
            return centredOn(room.centre(), minimapWithin(room.width, room.height, view.geometry, scale));
    }
    return std::nullopt;
}

std::optional<Projection> minimapOver(const Projection& view, MazePoint ball, Square finish, double scale) {
    const double side = sideOfMinimap(view.viewport);
    const Projection map = minimapWithin(side, side, view.geometry, scale);
    const Rect centres = view.viewport.inset(10 + map.viewport.width / 2, 10 + map.viewport.height / 2);
    // Three squares round the ball stay clear, or only the next ones if they are large.
    const double clearance = std::max(1.5 * view.squareSize, std::min(3.5 * view.squareSize, 84.0));
    std::optional<Projection> overFinish;
    for (const Point centre : {Point{centres.right(), centres.bottom()}, Point{centres.x, centres.bottom()},
                               Point{centres.right(), centres.y}, Point{centres.x, centres.y}}) {
        Projection placed = centredOn(centre, map);
        if (placed.viewport.inset(-clearance).contains(view.pointOf(ball))) continue;
        if (placed.viewport.within(Rect::around(view.middleOf(finish), view.squareSize)).empty())
            return placed;
        overFinish = placed;
    }
    return overFinish;
}

} // namespace

double roomForMinimap(const Rect& viewport) {
    return sideOfMinimap(viewport) + 2 * minimapBorder;
}

std::optional<Projection> minimapOf(const Projection& view, MazePoint ball, Square finish, double scale) {
    if (view.showsAll()) return std::nullopt;
    std::optional<Projection> beside = minimapBeside(view, scale);
    return beside ? beside : minimapOver(view, ball, finish, scale);
}

} // namespace clew
