#include "engine/puzzle/move_strokes.hpp"

#include "engine/puzzle/rules.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace clew {
namespace {

/// One move of the ball, up to any portal.
struct Leg {
    Square from;
    Square to;
    Direction way;
    bool endsInPortal;
};

struct Walk {
    std::vector<Leg> legs;
    std::map<Square, int> waits;
    bool comesBack = false;
};

Walk walkOf(const Board& board, Position now, std::span<const Move> moves) {
    Walk walk;
    std::set<Square> seen{board.squareOf(now.player)};
    for (const Move move : moves) {
        const Turn turn = playTurn(board, now, move);
        const Square from = board.squareOf(now.player);
        now = turn.next;
        if (!move) {
            ++walk.waits[from];
            continue;
        }
        Leg leg{from, from, *move, false};
        for (const Event& event : turn.events) {
            if (event.kind == Event::Kind::wentThrough) leg.endsInPortal = true;
            if (!event.movesBall() || leg.endsInPortal) continue;
            leg.to = event.square;
            if (!seen.insert(event.square).second) walk.comesBack = true;
        }
        walk.legs.push_back(leg);
    }
    return walk;
}

MoveStroke::End moved(MoveStroke::End point, Direction way, double distance) {
    const Square step = next({}, way);
    return {point.x + step.column * distance, point.y + step.row * distance};
}

MoveStroke::End middleOf(Square square) {
    return {square.column + 0.5, square.row + 0.5};
}

/// Near the edge of the square, clear of what stands in the middle.
void addArrowhead(std::vector<MoveStroke>& strokes, MoveStroke::End onLine, Direction way) {
    constexpr double barb = 0.085;
    const MoveStroke::End tip = moved(onLine, way, -0.36);
    for (const double side : {-barb, barb})
        strokes.push_back({tip, moved(moved(tip, way, -barb), turnedRight(way), side), !isHorizontal(way)});
}

/// Up the right of the square, clear of the ball.
void addWaits(std::vector<MoveStroke>& strokes, Square square, int waits) {
    for (int wait = 0; wait < std::min(waits, 3); ++wait) {
        const double y = square.row + 0.8 - 0.24 * wait;
        for (const double x : {square.column + 0.78, square.column + 0.87})
            strokes.push_back({{x, y - 0.14}, {x, y}});
    }
}

} // namespace

std::vector<MoveStroke> strokesOf(const Board& board, Position from, std::span<const Move> moves) {
    const auto [legs, waits, comesBack] = walkOf(board, from, moves);
    const auto inLane = [lane = comesBack ? 0.12 : 0.0](MoveStroke::End point, Direction way) {
        return moved(point, turnedRight(way), lane);
    };

    std::vector<MoveStroke> strokes;
    std::optional<MoveStroke::End> corner; // where the last leg has left the line
    for (std::size_t i = 0; i < legs.size(); ++i) {
        const Leg& leg = legs[i];
        const MoveStroke::End begin = corner.value_or(inLane(middleOf(leg.from), leg.way));
        MoveStroke::End end = inLane(middleOf(leg.to), leg.way);
        addArrowhead(strokes, end, leg.way);
        corner.reset();
        if (i + 1 < legs.size() && !leg.endsInPortal) {
            const Direction onward = legs[i + 1].way;
            if (isHorizontal(onward) != isHorizontal(leg.way)) corner = end = inLane(end, onward);
            if (onward == opposite(leg.way)) strokes.push_back({end, inLane(middleOf(leg.to), onward)});
        }
        strokes.push_back({begin, end, !isHorizontal(leg.way)});
    }
    for (const auto& [square, count] : waits) addWaits(strokes, square, count);
    return strokes;
}

} // namespace clew
