#pragma once

#include "engine/seconds.hpp"
#include "engine/solvers/hint.hpp"
#include "game/model/play/run.hpp"
#include "game/system/task.hpp"

#include <optional>

namespace clew {

/// The hint as the player sees it: found, unrolled, and wound in as it is followed.
class GoldenThread {
public:
    enum class Reach : std::uint8_t { hidden, nextJunction, finish };

    Reach reach() const { return reach_; }
    void show(Reach reach);
    /// Call it for each move, with the square that was left.
    void follow(Square from, Direction move);
    void update(const Run& run, Seconds elapsed, bool instantly);

    bool solving() const { return solving_.pending(); }
    double share() const { return solving_.share(); }
    bool unrolling() const { return reach_ != Reach::hidden && hint_ && laid_ < wanted_; }

    /// Null if there is nothing to draw.
    const Trace* trace() const { return reach_ != Reach::hidden && trace_ ? &*trace_ : nullptr; }
    /// Where the player can get to. Null unless the hint is showing that there is no path.
    const Grid<Flag>* reachable() const {
        return reach_ != Reach::hidden && reachable_ ? &*reachable_ : nullptr;
    }

private:
    struct Answer {
        std::optional<Hint> hint;
        std::optional<Grid<Flag>> reachable;
    };

    void solve(const Run& run);
    void beginLaying(const Run& run);

    Reach reach_ = Reach::hidden;
    Task<Answer> solving_;
    std::optional<Hint> hint_;
    std::optional<Grid<Flag>> reachable_;

    std::optional<Trace> trace_;
    bool traceIsStale_ = true;
    std::size_t wanted_ = 0; ///< How many of the hint's moves are to be shown.
    std::size_t laid_ = 0;   ///< How many are in the trace.
    Square tip_;
    Seconds age_ = 0;
};

} // namespace clew
