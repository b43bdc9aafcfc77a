#pragma once

#include "engine/puzzle/annealing.hpp"

namespace clew {

/// What the maker wants of a puzzle.
struct Wishes {
    std::vector<PieceKind> kinds;
    int leastPar = 0;
    int par = 0;
    int difficulty = 0;       ///< In hundredths.
    bool mayBeHarder = false; ///< Than that difficulty.

    bool has(PieceKind kind) const { return std::ranges::count(kinds, kind) > 0; }
};

struct Critique : Appraisal {
    std::size_t par = 0;
    int difficulty = 0;          ///< In hundredths.
    std::vector<Square> route{}; ///< Every square that a shortest win passes, in order.
};

/// Scores the maker's drafts, and says whether they keep the promises that maker.hpp lists.
class Critic {
public:
    Critic(const Wishes& wishes, Budget& budget) : wishes_(wishes), budget_(budget) {}

    /// None if the level cannot be won, or scores under `least`. It only samples the level's luck.
    std::optional<Critique> judge(const Level& level, std::int64_t least);
    /// The full count of luck, which is too slow for every draft.
    bool needsNoLuck(const Level& level, const Critique& critique);

private:
    SearchResult solve(Board board);
    bool changesPar(const Maze& maze, const Details& details, std::size_t par);
    bool matters(const Level& level, PieceKind kind, std::size_t par);
    int luckyWins(const Board& board, std::size_t par, Random& random, int tries);
    bool mustNotBeLucky(const Critique& critique) const;

    void judgeRoute(const Level& level, const Board& board, const Moves& moves, Critique& critique) const;
    void judgePieces(const Level& level, Critique& critique) const;
    void judgeDifficulty(const Board& board, Critique& critique);
    void judgeBypass(const Board& board, Square piece, Critique& critique);

    const Wishes& wishes_;
    Budget& budget_;
};

} // namespace clew
