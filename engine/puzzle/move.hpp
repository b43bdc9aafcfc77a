#pragma once

#include "engine/maze/direction.hpp"

#include <optional>
#include <span>
#include <string>

namespace clew {

/// What the player does with a turn: leave by one of the sides, or wait. A square's sides are the four
/// directions, and those of a round or hexagonal cell are numbered.
class Move {
public:
    constexpr Move() = default;
    constexpr Move(Direction direction) : code_(static_cast<Code>(direction)) {}
    static constexpr Move throughSide(std::size_t side) {
        return Move(static_cast<Code>(firstCellSide + side));
    }

    /// False for a wait.
    constexpr explicit operator bool() const { return code_ != Code::wait; }
    /// Only of a move from a square.
    constexpr Direction operator*() const { return static_cast<Direction>(code_); }
    /// None unless it is a move from a round or hexagonal cell.
    constexpr std::optional<std::size_t> cellSide() const {
        const auto number = static_cast<std::size_t>(code_);
        return number >= firstCellSide ? std::optional(number - firstCellSide) : std::nullopt;
    }

    constexpr bool operator==(const Move&) const = default;

private:
    enum class Code : std::uint8_t { up, right, down, left, wait };
    static constexpr std::size_t firstCellSide = 5;

    constexpr explicit Move(Code code) : code_(code) {}

    Code code_ = Code::wait;
};

using Moves = std::vector<Move>;

inline constexpr Move waitMove;
inline constexpr std::array<Move, 5> everyMove{Direction::up, Direction::right, Direction::down,
                                               Direction::left, waitMove};

/// In a square maze with no pieces, where nobody waits and each move is one square.
inline Route routeOf(std::span<const Move> moves) {
    Route route;
    route.reserve(moves.size());
    for (const Move move : moves) route.push_back(*move);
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
