#pragma once

#include "game/model/play/hint.hpp"
#include "game/system/task.hpp"

namespace clew {

/// The hint of a plain maze. Its line unrolls along the stack solver's path, pulls straight, and shortens as
/// it is followed.
class MazeHint final : public Hint {
public:
    explicit MazeHint(std::shared_ptr<const Maze> maze) : maze_(std::move(maze)) {}

    HintReach reach() const override { return reach_; }
    void show(HintReach reach) override;
    void follow(Square from, Move move) override;
    void takeBack(Square from, Square to) override { follow(from, towards(from, to)); }
    void update(std::span<const Position> positions, bool isCaught, Seconds elapsed, bool instantly) override;

    bool solving() const override { return solving_.pending(); }
    double share() const override { return solving_.share(); }
    bool moving() const override { return way_ && (laid_ < wanted_ || !way_->slack.empty()); }

    const Trail* trail() const override { return trail_ ? &*trail_ : nullptr; }

    std::span<const Slack> slack() const override {
        return pull_ ? std::span(way_->slack) : std::span<const Slack>();
    }
    double pull() const override { return pull_.value_or(0); }

    const Grid<Flag>* reachable() const override {
        return reach_ != HintReach::hidden && reachable_ ? &*reachable_ : nullptr;
    }
    Moves nextMoves(std::size_t most) const override;

private:
    /// It is kept for as long as the player follows it, so that it does not flit between equal ways.
    struct Way {
        Route taut;
        std::size_t followed = 0;
        Route loose = {};              ///< The stack solver's path, until it has been pulled taut.
        std::vector<Slack> slack = {}; ///< Likewise.

        std::span<const Direction> left() const { return std::span(taut).subspan(followed); }
        std::span<const Direction> onShow() const { return slack.empty() ? left() : std::span(loose); }
    };

    struct Answer {
        std::optional<Way> way;
        std::optional<Grid<Flag>> reachable;
    };

    void solve(Square player, bool pulls);
    void beginLaying(Square player);
    void lay(double share);
    void liftSlack(Square player);
    void dropSlack();

    std::shared_ptr<const Maze> maze_;
    HintReach reach_ = HintReach::hidden;
    Task<Answer> solving_;
    std::optional<Way> way_;
    std::optional<Grid<Flag>> reachable_;

    std::optional<Trail> trail_;
    bool trailIsStale_ = true;
    std::size_t wanted_ = 0; ///< How many of the way's moves are to be shown.
    std::size_t laid_ = 0;   ///< How many are in the trail.
    Square tip_;
    Seconds age_ = 0;
    std::optional<double> pull_;
};

} // namespace clew
