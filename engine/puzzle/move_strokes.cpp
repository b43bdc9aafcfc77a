#include "engine/puzzle/move_strokes.hpp"

#include "engine/puzzle/rules.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace clew {
namespace {

struct Stop {
    Square square;
    Move move = {}; ///< The one that leads here. None at the beginning and after a portal.
    int waits = 0;
    MoveStroke::End at = {};
};

std::vector<Stop> stopsOf(const Board& board, Position from, std::span<const Move> moves) {
    std::vector<Stop> stops{{board.squareOf(from.player)}};
    for (const Move move : moves) {
        const Turn turn = playTurn(board, from, move);
        const auto portal = std::ranges::find(turn.events, Event::Kind::wentThrough, &Event::kind);
        if (!move) {
            ++stops.back().waits;
        } else if (portal != turn.events.end()) {
            stops.insert(stops.end(), {{portal[-1].square, move}, {portal->square}});
        } else {
            stops.push_back({board.squareOf(turn.next.player), move});
        }
        from = turn.next;
    }
    return stops;
}

/// The stops on one square stand along its diagonal, so that the lines there and back lie apart whichever way
/// they run.
void spread(std::vector<Stop>& stops) {
    std::map<Square, std::vector<Stop*>> stopsOn;
    for (Stop& stop : stops) stopsOn[stop.square].push_back(&stop);
    for (const auto& [square, sharing] : stopsOn) {
        const auto count = static_cast<double>(sharing.size());
        const double pitch = std::min(0.26, 0.7 / count);
        for (double shift = 0.5 - pitch * (count - 1) / 2; Stop * stop : sharing) {
            stop->at = {square.column + shift, square.row + shift};
            shift += pitch;
        }
    }
}

void addArrow(std::vector<MoveStroke>& strokes, MoveStroke::End from, MoveStroke::End to, Direction way) {
    constexpr double barb = 0.09;
    const double length = std::hypot(to.x - from.x, to.y - from.y);
    if (length == 0) return; // a slide that ends where it began
    const double x = (to.x - from.x) / length;
    const double y = (to.y - from.y) / length;
    // The head is near the edge of the square, clear of what stands in the middle.
    const double back = std::min(0.38, length / 2 - barb / 2);
    const MoveStroke::End tip{to.x - back * x, to.y - back * y};
    const bool passesUnder = !isHorizontal(way);
    strokes.push_back({from, to, passesUnder});
    for (const double side : {-1.0, 1.0})
        strokes.push_back({tip, {tip.x - barb * (x + side * y), tip.y - barb * (y - side * x)}, passesUnder});
}

/// In the top right of the square, where neither the ball nor the line is.
void addWaits(std::vector<MoveStroke>& strokes, Square square, int earlier, int waits) {
    for (int wait = earlier; wait < std::min(earlier + waits, 3); ++wait) {
        for (const double bar : {0.0, 0.08}) {
            const double x = square.column + 0.85 - bar - 0.24 * wait;
            strokes.push_back({{x, square.row + 0.1}, {x, square.row + 0.22}});
        }
    }
}

} // namespace

std::vector<MoveStroke> strokesOf(const Board& board, Position from, std::span<const Move> moves) {
    std::vector<Stop> stops = stopsOf(board, from, moves);
    spread(stops);
    std::vector<MoveStroke> strokes;
    std::map<Square, int> waitsOn;
    for (const Stop* last = nullptr; const Stop& stop : stops) {
        if (last != nullptr && stop.move) addArrow(strokes, last->at, stop.at, *stop.move);
        addWaits(strokes, stop.square, waitsOn[stop.square], stop.waits);
        waitsOn[stop.square] += stop.waits;
        last = &stop;
    }
    return strokes;
}

} // namespace clew
