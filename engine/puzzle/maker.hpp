#pragma once

#include "engine/level/level.hpp"
#include "engine/progress.hpp"

#include <optional>
#include <string>

namespace clew {

/// All that decides a made puzzle. Codes and daily puzzles depend on what each recipe gives, so that must
/// never change.
struct PuzzleRecipe {
    Size size;
    std::vector<PieceKind> kinds;
    std::string seed;
    /// The rating to aim for, in hundredths. With none, it aims for a fairly hard puzzle and takes what
    /// comes.
    std::optional<int> difficulty = {};

    /// 15, or less for an easy puzzle.
    int leastPar() const;
    /// How far a rating in hundredths is from being near enough to the difficulty. It is 0 if it is.
    int missedBy(int rating) const;
};

/// False for a thread with nothing but arrows and bridges. There a shortest route never meets itself, so a
/// thread that is long enough changes nothing.
bool canAllMatter(std::span<const PieceKind> kinds);

/// The largest square board for these kinds. Any other shape may have as many squares. On a larger one, too
/// few changes could be tried.
Size largestBoardFor(std::span<const PieceKind> kinds);

struct MadePuzzle {
    Level level;
    int difficulty; ///< In hundredths. It is the nearest that was found, which may be far from the recipe's.
};

/// A puzzle with these promises, or none if it finds none:
/// - its par is at least the recipe's least, and at least 1.5 times or at most two thirds of its par with no
///   pieces;
/// - each kind matters, and so does the fence if it has the Minotaur and a thread;
/// - it has no bypass, and its walk home is at most a third of par;
/// - from difficulty 3 up, its luck is under 2%;
/// - the box round its shortest win is at least half the board, and no floor is sealed off.
///
/// Its work is counted in positions and never timed, so it is the same on every machine.
std::optional<MadePuzzle> makePuzzle(const PuzzleRecipe& recipe, const Progress& progress = ignoreProgress);

/// For a recipe that is known to work: if one seed finds nothing of that difficulty, it goes on to another.
Level makePuzzleSurely(PuzzleRecipe recipe, const Progress& progress = ignoreProgress);

} // namespace clew
