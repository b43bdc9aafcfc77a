#include "engine/puzzle/waypoints.hpp"

#include <cmath>
#include <map>

namespace clew {

std::vector<Waypoint> waypointsOf(const Board& board, Position from, std::span<const Move> moves) {
    std::vector<Waypoint> waypoints;
    std::map<Square, std::vector<std::size_t>> stopsOn;
    const auto add = [&](Square square, Waypoint waypoint) {
        waypoint.x = square.column + 0.5;
        waypoint.y = square.row + 0.5;
        if (waypoint.number > 0) stopsOn[square].push_back(waypoints.size());
        waypoints.push_back(waypoint);
    };

    add(board.squareOf(from.player), {});
    for (int number = 0; const Move move : moves) {
        const Turn turn = playTurn(board, from, move);
        const auto portal = std::ranges::find(turn.events, Event::Kind::wentThrough, &Event::kind);
        const bool byPortal = portal != turn.events.end();
        if (byPortal) add(portal[-1].square, {}); // where it rolled in
        add(board.squareOf(turn.next.player), {.number = ++number, .waits = !move, .byPortal = byPortal});
        from = turn.next;
    }

    // The stops on one square stand in a small grid, clear of its walls. Two stand cornerwise, so that the
    // lines there and back lie apart whichever way they run.
    constexpr double usable = 0.84;
    for (const auto& [square, stops] : stopsOn) {
        const auto across = static_cast<std::size_t>(std::ceil(std::sqrt(static_cast<double>(stops.size()))));
        const double room = usable / static_cast<double>(across);
        for (std::size_t i = 0; i < stops.size(); ++i) {
            const std::size_t slot = stops.size() == 2 ? 3 * i : i;
            const std::size_t row = slot / across;
            Waypoint& waypoint = waypoints[stops[i]];
            waypoint.x += (static_cast<double>(slot % across) + 0.5) * room - usable / 2;
            waypoint.y += (static_cast<double>(row) + 0.5) * room - usable / 2;
            waypoint.room = room;
        }
    }
    return waypoints;
}

} // namespace clew
