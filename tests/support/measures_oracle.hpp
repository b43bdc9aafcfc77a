#pragma once

// Bypasses and the walk home, by plain searches with the referee.

#include "tests/support/puzzle_oracle.hpp"

namespace clew::test {

/// The fewest moves of a win that never ends a turn on one of these squares.
inline std::optional<int> fewestAvoiding(const Level& level, const std::set<Square>& squares) {
    const Referee referee(level);
    std::set<Standing> seen{referee.first()};
    std::set<Standing> layer = seen;
    for (int moves = 1; !layer.empty(); ++moves) {
        for (const Standing& from : std::exchange(layer, {})) {
            for (const char letter : std::string_view("URDLW")) {
                const Played played = referee.play(from, letter);
                if (played.ending == 'w') return moves;
                if (played.ending == '.' && !squares.contains(played.after.player) &&
                    seen.insert(played.after).second)
                    layer.insert(played.after);
            }
        }
    }
    return std::nullopt;
}

/// The square and the length of each, in reading order.
inline std::vector<std::pair<Square, int>> plainBypasses(const Level& level) {
    std::vector<std::pair<Square, int>> found;
    std::string portalsSeen;
    for (const Square square : everySquare(level.maze.size())) {
        const char mark = markOf(pieceAt(level.details.pieces, square));
        if (std::string_view("abcd/1234").find(mark) == std::string_view::npos ||
            portalsSeen.find(mark) != std::string::npos)
            continue;
        std::set<Square> avoided{square};
        if (mark >= '1' && mark <= '4') {
            portalsSeen += mark;
            for (const Square end : squaresOf(level.details.pieces, Piece{mark})) avoided.insert(end);
        }
        if (const std::optional<int> moves = fewestAvoiding(level, avoided))
            found.emplace_back(square, *moves);
    }
    return found;
}

inline std::map<Square, int> movesToFinish(const Level& level) {
    std::map<Square, int> toFinish{{level.maze.finish(), 0}};
    for (std::deque<Square> waiting{level.maze.finish()}; !waiting.empty(); waiting.pop_front()) {
        for (const Direction side : directions) {
            if (level.maze.isOpen(waiting.front(), side) &&
                toFinish.emplace(next(waiting.front(), side), toFinish[waiting.front()] + 1).second)
                waiting.push_back(next(waiting.front(), side));
        }
    }
    return toFinish;
}

/// It follows every shortest win, and keeps each different walk apart.
inline std::optional<int> plainWalkHome(const Level& level) {
    const std::map<Square, int> toFinish = movesToFinish(level);
    const auto isHomeward = [&](const Standing& from, const Standing& to) {
        const bool isOnPortal = kindOf(pieceAt(level.details.pieces, to.player)) == PieceKind::portals;
        return from.keys == to.keys && from.pulls == to.pulls && !isOnPortal &&
               toFinish.contains(from.player) && toFinish.at(to.player) < toFinish.at(from.player);
    };

    const Referee referee(level);
    std::set<Standing> earlier;
    std::set<std::pair<Standing, int>> layer{{referee.first(), 0}};
    std::set<int> walks;
    while (!layer.empty() && walks.empty()) {
        for (const auto& reached : layer) earlier.insert(reached.first);
        for (const auto& [from, walked] : std::exchange(layer, {})) {
            for (const char letter : std::string_view("URDLW")) {
                const Played played = referee.play(from, letter);
                const int walk = isHomeward(from, played.after) ? walked + 1 : 0;
                if (played.ending == 'w') walks.insert(walk);
                if (played.ending == '.' && !earlier.contains(played.after))
                    layer.emplace(played.after, walk);
            }
        }
    }
    return walks.empty() ? std::nullopt : std::optional(*walks.begin());
}

} // namespace clew::test
