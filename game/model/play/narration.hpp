#pragma once

#include "game/model/play/hint.hpp"
#include "game/model/play/motion.hpp"
#include "game/model/play/run.hpp"

// What a screen reader says of play. None of it takes longer in a larger maze.

namespace clew {

/// The level's title, its size and its goal.
std::string spokenOpening(const Run& run);
/// Where the ball is, the ways that it can go, where the Minotaur or the rival is, and what thread is left.
std::string spokenPosition(const Run& run);
/// The key that takes a way out of a round or hexagonal cell: "up", or "Space" for a way that no arrow takes.
std::string_view spokenKeyFor(const Way& way, const KeyedWays& keyed);

/// What has just happened, and then the position.
std::string spokenTurn(const Motion& motion, const Run& run);
/// Why the ball could not go that way.
std::string spokenBump(const Run& run, Direction way, Obstacle obstacle);
/// Its sentence, with the square that "this" or "here" means.
std::string spokenGoal(const Stage& stage);

/// Says a hint's moves, as many at a time as can be kept in mind.
class HintReader {
public:
    /// Empty while the player has moves left of those that were said last.
    std::string wordsDue(const Hint& hint, const Run& run);

private:
    bool isBeingFollowed(const Run& run, const Moves& ahead) const;

    Moves said_;
    std::size_t saidOnTurn_ = 0;
};

} // namespace clew
