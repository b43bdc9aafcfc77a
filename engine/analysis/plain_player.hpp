#pragma once

#include "engine/analysis/effort.hpp"
#include "engine/generators/random.hpp"

#include <limits>
#include <queue>
#include <tuple>

namespace clew {

/// A simulated player with no insight. Of all the moves that it has seen and not played, it plays the one
/// that looks to end nearest its goal, and so it backs up when a line turns away. It never returns to a
/// position.
///
/// A `World` is a maze or a puzzle, and has:
/// - `Spot`, a small value that names a position, and `start()`;
/// - `forEachMove(spot, visit)`, which visits the spot after each move that is not caught;
/// - `isWon(spot)`, and `distanceLeft(spot)`, which is never negative;
/// - `leadsBack(spot, before)`, whether going to `spot` only takes back the move from `before`;
/// - `isKnown(spot)` and `setKnown(spot, bool)`, the player's memory, which must begin empty.
template <class World>
class PlainPlayer {
public:
    static constexpr int movesAhead = 3;

    /// `ties` chooses between moves that look equally good.
    PlainPlayer(World& world, Random& ties) : world_(world), ties_(ties) {}

    /// Plays until it wins, or has wasted enough moves to rate 5. `par` is the fewest that win.
    Effort play(std::int64_t par) {
        Choice last{.from = world_.start(), .to = world_.start()};
        world_.setKnown(last.to, true);
        std::int64_t played = 0;
        for (; !world_.isWon(last.to) && played < par + mostEffort; ++played) {
            noteMovesAfter(last);
            if (choices_.empty()) break;
            last = choices_.top();
            choices_.pop();
        }
        return {static_cast<int>(std::max<std::int64_t>(played - par, 0)), falseLeads_,
                glances_ / glancesToAPosition};
    }

private:
    using Spot = typename World::Spot;
    static constexpr std::int64_t deadEnd = std::numeric_limits<std::int64_t>::max();
    static constexpr int glancesToAPosition = 4;

    struct Choice {
        std::int64_t outlook = 0;
        std::uint64_t tieBreak = 0;
        Spot from;
        Spot to;

        bool operator>(const Choice& other) const {
            return std::tie(outlook, tieBreak) > std::tie(other.outlook, other.tieBreak);
        }
    };

    void noteMovesAfter(const Choice& last) {
        const Spot here = last.to;
        world_.forEachMove(here, [&](Spot to) {
            if (world_.isKnown(to)) {
                if (!world_.leadsBack(to, last.from) && !world_.isWon(to) &&
                    world_.distanceLeft(to) < world_.distanceLeft(here))
                    ++falseLeads_;
                return;
            }
            const std::int64_t outlook = outlookFrom<movesAhead - 1>(to);
            world_.setKnown(to, true);
            if (outlook != deadEnd) choices_.push({outlook, ties_.bits(), here, to});
        });
    }

    /// The least distance that is left after `moves` more, by new positions only. A win is below any
    /// distance, and the sooner the lower.
    template <int moves>
    std::int64_t outlookFrom(Spot spot) {
        ++glances_;
        if (world_.isWon(spot)) return -1 - moves;
        if constexpr (moves == 0) {
            return world_.distanceLeft(spot);
        } else {
            std::int64_t best = deadEnd;
            world_.setKnown(spot, true);
            world_.forEachMove(spot, [&](Spot to) {
                if (!world_.isKnown(to)) best = std::min(best, outlookFrom<moves - 1>(to));
            });
            world_.setKnown(spot, false);
            return best;
        }
    }

    World& world_;
    Random& ties_;
    std::priority_queue<Choice, std::vector<Choice>, std::greater<>> choices_;
    int falseLeads_ = 0;
    std::int64_t glances_ = 0;
};

} // namespace clew
