#pragma once

#include "engine/seconds.hpp"
#include "engine/solvers/hint.hpp"
#include "game/model/play/hint_reach.hpp"
#include "game/model/play/run.hpp"
#include "game/system/task.hpp"

namespace clew {

/// The hint as the player sees it: found, unrolled, pulled taut, and wound in as it is followed.
class MazeHint {
public:
    HintReach reach() const { return reach_; }
    void show(HintReach reach);
    /// Call it for each move, with the square that was left.
    void follow(Square from, Direction move);
    void update(const Run& run, Seconds elapsed, bool instantly);

    bool solving() const { return solving_.pending(); }
    double share() const { return solving_.share(); }
    bool moving() const { return way_ && (laid_ < wanted_ || !way_->slack.empty()); }

    /// What lies on the floor. Null if there is nothing to draw.
    const Trail* trail() const { return trail_ ? &*trail_ : nullptr; }
    /// The stretches that are off the floor while they are pulled, and how far that has got, from 0 to 1.
    std::span<const Slack> slack() const { return pull_ ? std::span(way_->slack) : std::span<const Slack>(); }
    double pull() const { return pull_.value_or(0); }
    /// Where the player can get to. Null unless the hint is showing that there is no path.
    const Grid<Flag>* reachable() const {
        return reach_ != HintReach::hidden && reachable_ ? &*reachable_ : nullptr;
    }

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

    void solve(const Run& run, bool pulls);
    void beginLaying(const Run& run);
    void lay(double share);
    void liftSlack(const Run& run);
    void dropSlack();

    HintReach reach_ = HintReach::hidden;
    Task<Answer> solving_;
    std::optional<Way> way_;
    std::optional<Grid<Flag>> reachable_;

    std::optional<Trail> trail_;
    bool trailIsStale_ = true;
    std::size_t wanted_ = 0; ///< How many of the way's moves are to be shown.
    std::size_t laid_ = 0;   ///< How many are in the trace.
    Square tip_;
    Seconds age_ = 0;
    std::optional<double> pull_;
};

} // namespace clew
