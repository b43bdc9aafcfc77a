#pragma once

#include "engine/maze/direction.hpp"

#include <optional>
#include <span>
#include <string>

namespace clew {

/// What the player does with a turn: a direction or, with none, a wait.
using Move = std::optional<Direction>;
using Moves = std::vector<Move>;

inline constexpr Move waitMove = std::nullopt;
inline constexpr std::array<Move, 5> everyMove{Direction::up, Direction::right, Direction::down,
                                               Direction::left, waitMove};

/// In a maze with no pieces, where nobody waits and each move is one square.
inline Route routeOf(std::span<const Move> moves) {
    Route route;
    route.reserve(moves.size());
    for (const Move move : moves) route.push_back(move.value());
    return route;
}

/// Such as "RRWU".
inline std::string lettersOf(std::span<const Move> moves) {
    std::string letters;
    for (const Move move : moves) letters += move ? letterOf(*move) : 'W';
    return letters;
}

/// The same in groups of five, if there are ten or more, to be read aloud or copied.
inline std::string spacedLettersOf(std::span<const Move> moves) {
    std::string letters = lettersOf(moves);
    if (letters.size() < 10) return letters;
    for (std::size_t gap = 5; gap < letters.size(); gap += 6) letters.insert(gap, 1, ' ');
    return letters;
}

} // namespace clew
