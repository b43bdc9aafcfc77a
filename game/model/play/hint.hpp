#pragma once

#include "engine/puzzle/move.hpp"
#include "engine/puzzle/position.hpp"
#include "engine/puzzle/stages.hpp"
#include "engine/seconds.hpp"
#include "engine/solvers/hint.hpp"
#include "game/model/trail.hpp"

namespace clew {

/// How much a hint shows. H shows the way to the finish. In a maze Shift+H shows the next choice, and in a
/// puzzle it climbs to that a rung at a time.
enum class HintReach : std::uint8_t { hidden, check, goal, nextChoice, finish };

/// The most that a player has been shown. A goal costs the laurel, and moves cost two stars and the record as
/// well.
enum class Help : std::uint8_t { none, goal, moves };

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
    /// What Shift+H would show.
    virtual HintReach nextRung() const { return HintReach::nextChoice; }
    /// What it is showing now.
    virtual Help help() const { return reach() == HintReach::hidden ? Help::none : Help::moves; }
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
    /// The stage of a win whose goal is shown. Null for none.
    virtual const Stage* stage() const { return nullptr; }
    /// How many more come after it.
    virtual std::size_t stagesAfter() const { return 0; }
    /// The moves that are shown: the rest of that stage, or only the next.
    virtual std::span<const Move> steps() const { return {}; }

    /// The first of the moves that it shows, whether as steps or as a line.
    virtual Moves nextMoves(std::size_t most) const = 0;
    /// Once it is lost: how many turns ago it could last be won.
    virtual std::size_t turnsToUndo() const { return 0; }
};

} // namespace clew
