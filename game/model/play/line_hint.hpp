#pragma once

#include "game/model/play/playable.hpp"

#include <functional>

namespace clew {

/// The hint of a round, hexagonal or woven maze: a shortest way, as a line that unrolls and shortens as it is
/// followed. These mazes are small enough to solve within a frame.
class LineHint final : public Hint {
public:
    using Solve = std::function<SearchResult(const Position& from)>;

    LineHint(std::shared_ptr<const Level> level, std::shared_ptr<const Playable> playable, Solve solve)
        : level_(std::move(level)), playable_(std::move(playable)), solve_(std::move(solve)) {}

    HintReach reach() const override { return reach_; }
    void show(HintReach reach) override;
    void follow(Square from, Move move) override;
    void takeBack(Square /*from*/, Square /*to*/) override { leaveWay(); }
    void update(std::span<const Position> positions, bool isCaught, Seconds elapsed, bool instantly) override;

    bool solving() const override { return false; }
    double share() const override { return 1; }
    bool moving() const override { return way_ && unrolled_ < 1; }
    const Trail* trail() const override { return trail_ ? &*trail_ : nullptr; }
    const Grid<Flag>* reachable() const override { return reachable_ ? &*reachable_ : nullptr; }
    Moves nextMoves(std::size_t most) const override;

private:
    void leaveWay();
    void findWay(const Position& from);

    std::shared_ptr<const Level> level_;
    std::shared_ptr<const Playable> playable_;
    Solve solve_;
    HintReach reach_ = HintReach::hidden;
    std::optional<Moves> way_; ///< What is left of the part that is shown.
    std::optional<Grid<Flag>> reachable_;
    std::optional<Trail> trail_;
    bool trailIsStale_ = true;
    double unrolled_ = 0; ///< From 0 to 1.
};

} // namespace clew
