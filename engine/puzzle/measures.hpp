#pragma once

#include "engine/generators/random.hpp"
#include "engine/puzzle/search.hpp"

#include <limits>

// Signs that a puzzle is duller than its par suggests. docs/puzzles.md defines them, and bypass.hpp has one
// more.

namespace clew {

inline constexpr int aimlessTries = 2000;

/// A puzzle's luck: how many of `tries` aimless tries win within twice `par`.
///
/// A try takes a winning turn if it has one. Otherwise it picks at random among the turns that change
/// something and are not caught, and goes back to the square of one turn ago only if it must.
int countLuckyWins(const Board& board, std::size_t par, Random& random, int tries = aimlessTries);

/// Whether par changes, or the win is lost, if the Minotaur may walk over the thread. None if that search
/// finds more than `limit` positions.
std::optional<bool> fenceMatters(const Board& board, std::size_t par, std::uint32_t limit = positionLimit,
                                 const Progress& progress = ignoreProgress);

/// How far each square is from F by the walls alone, for telling which moves merely walk towards it.
class WayHome {
public:
    explicit WayHome(const Maze& maze);

    /// None if walls cut it off.
    std::optional<int> movesFrom(Square square) const;
    /// Plays a turn. `walk` goes up by one if the turn is part of a walk home, and otherwise back to 0.
    TurnResult play(const Board& board, const Position& from, Move move, int& walk) const;
    /// The walk home of one win.
    int walkAtEndOf(const Board& board, const Moves& win) const;

private:
    static constexpr int cutOff = std::numeric_limits<int>::max();

    Grid<int> toFinish_;
};

/// The moves at the end of a shortest win that each bring the ball nearer to F by the walls alone, and take
/// no new key, pull no lever and use no portal. Of several shortest wins, it gives the least. None if there
/// is no win within `limit` positions.
std::optional<int> walkHomeOf(const Level& level, std::uint32_t limit = positionLimit,
                              const Progress& progress = ignoreProgress);

} // namespace clew
