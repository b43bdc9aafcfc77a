#pragma once

#include "engine/puzzle/move.hpp"
#include "engine/puzzle/position.hpp"
#include "engine/seconds.hpp"
#include "engine/solvers/hint.hpp"
#include "game/model/trail.hpp"

namespace clew {

/// How much a hint shows: Shift+H the next choice, and H the way to the finish.
enum class HintReach : std::uint8_t { hidden, nextChoice, finish };

/// What H shows. Each sort of level has a hint of its own, which fills in the parts that it has.
class Hint {
public:
    enum class Finding : std::uint8_t {
        none, ///< It is hidden, is still searching, or has nothing to say in words.
        canWin,
        lost,     ///< But an earlier position was not.
        hopeless, ///< The level has no win at all.
        unknown   ///< The search gave up.
    };

    virtual ~Hint() = default;

    virtual HintReach reach() const = 0;
    virtual void show(HintReach reach) = 0;
    // Call one of these two for each change of position, with the square that the ball has left.
    virtual void follow(Square from, Move move) = 0;
    virtual void takeBack(Square from, Square to) = 0;
    /// `positions` are those of the run, from its start to now.
    virtual void update(std::span<const Position> positions, bool isCaught, Seconds elapsed,
                        bool instantly) = 0;

    virtual bool solving() const = 0;
    /// How far its search has got, from 0 to 1.
    virtual double share() const = 0;
    virtual bool moving() const { return false; }

    /// A line on the floor. Null if there is none to draw.
    virtual const Trail* trail() const { return nullptr; }
    /// The stretches of that line which are being pulled straight, and how far that has got, from 0 to 1.
    virtual std::span<const Slack> slack() const { return {}; }
    virtual double pull() const { return 0; }
    /// Where the player can get to. Null unless the hint is showing that there is no path.
    virtual const Grid<Flag>* reachable() const { return nullptr; }

    virtual Finding finding() const { return Finding::none; }
    /// The next few moves of a win, to be numbered on the board.
    virtual std::span<const Move> steps() const { return {}; }
    virtual std::size_t movesToWin() const { return 0; }
    /// Once it is lost: how many turns ago it could last be won.
    virtual std::size_t turnsToUndo() const { return 0; }
};

} // namespace clew
