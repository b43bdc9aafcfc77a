#pragma once

#include "engine/puzzle/blueprint.hpp"
#include "engine/puzzle/critic.hpp"
#include "engine/puzzle/mutator.hpp"

namespace clew {

/// A puzzle in the making.
struct PuzzleDraft {
    RoomPlan plan;
    Level bare; ///< The plan's walls, with the ends and the pieces, but no ice.
    int untidiness = 0;
    Critique critique = {}; ///< From when it was last judged.

    /// Whether the ends and the pieces all stand on open floor.
    bool isSound() const;
    /// With ice wherever the plan has it and nothing else stands.
    Level level() const;
};

/// Draws one place, and proposes puzzles in it and changes to them.
class Drafter {
public:
    Drafter(Size size, const Wishes& wishes, Random& random);

    /// It may be unsound, or have no win.
    PuzzleDraft firstDraft();
    void change(PuzzleDraft& draft);

private:
    void changeOnce(PuzzleDraft& draft);
    void changePlan(PuzzleDraft& draft);
    void rebuild(PuzzleDraft& draft) const;
    void obstructRoute(PuzzleDraft& draft);
    Square anySquare();

    const Wishes& wishes_;
    Random& random_;
    Blueprint blueprint_;
    std::vector<PieceKind> looseKinds_; ///< Those that stand on a square each, which ice and a thread do not.
    Mutator mutator_;
};

} // namespace clew
