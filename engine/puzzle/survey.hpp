#pragma once

#include "engine/puzzle/bypass.hpp"
#include "engine/puzzle/rating.hpp"
#include "engine/puzzle/search.hpp"

// What a designer wants to know about a puzzle. docs/editor.md has the method.

namespace clew {

/// Counts the positions that searches visit, so that work can be bounded with no clock.
class Budget {
public:
    explicit Budget(std::int64_t positions) : whole_(positions), left_(positions) {}

    bool isSpent() const { return left_ <= 0; }
    /// From 0 to 100.
    int percentLeft() const { return static_cast<int>(std::max<std::int64_t>(left_, 0) * 100 / whole_); }
    void spend(std::int64_t positions) { left_ -= positions; }
    std::int64_t spent() const { return whole_ - left_; }

    /// A shortest win with these pieces and this thread. It gives up past `limit` positions.
    SearchResult solve(const Maze& maze, const Details& details, std::uint32_t limit,
                       const Progress& progress = ignoreProgress);

private:
    std::int64_t whole_;
    std::int64_t left_;
};

struct Exploration {
    std::int64_t positions = 0;
    std::int64_t lost = 0; ///< Those from which there is no win.

    int percentLost() const { return static_cast<int>(lost * 100 / positions); }
};

/// Every position that can be reached without being caught. None if there are more than `limit`.
std::optional<Exploration> explore(const Board& board, std::uint32_t limit,
                                   const Progress& progress = ignoreProgress);

/// A survey does not count more positions than this. Each takes five times the memory that a search needs.
inline constexpr std::uint32_t mostToExplore = 2'000'000;

/// Of a puzzle or a plain maze whose shortest win has `par` moves.
Effort effortOf(const Level& level, std::size_t par);

struct PuzzleRating {
    Effort effort;
    double difficulty = 0; ///< From 1 to 5, or 0 if it is not rated.
};

/// `solution` must be a shortest win.
PuzzleRating ratePuzzle(const Level& level, const Moves& solution, const Progress& progress = ignoreProgress);

/// Of a puzzle or a plain maze. None if no win is found.
std::optional<double> difficultyOf(const Level& level, const Progress& progress = ignoreProgress);

/// What could go without changing par.
struct IdleParts {
    std::vector<PieceKind> kinds;
    std::vector<Square> pieces; ///< Each on its own, or a portal with its twin.
    bool complete = true;       ///< False if there was too much to try.
};

IdleParts findIdleParts(const Level& level, std::size_t par, const Progress& progress = ignoreProgress);

struct PuzzleSurvey {
    SearchResult answer;
    std::optional<Grid<Flag>> reach; ///< Only if there is no win. See squaresInReach().
    // The rest are filled in only if its par is known.
    std::optional<int> shortestWins;
    Bypasses bypasses;
    Effort effort;
    double difficulty = 0;
    IdleParts idle;
};

PuzzleSurvey surveyPuzzle(const Level& level, const Progress& progress = ignoreProgress);

} // namespace clew
