#pragma once

#include "game/model/editing/edit_session.hpp"
#include "game/model/editing/inspector.hpp"
#include "game/view/scenery/scene.hpp"

namespace clew {

/// Smaller squares have no room for marks.
inline constexpr double leastSizeForDetail = 12;

/// All that the editor's picture of the maze shows.
struct EditorView {
    const EditSession& editSession;
    const Scene& scene;
    const Inspector::Findings* findings;
    bool showsSolution;

    std::optional<MazePoint> hover;
    const SolutionPlayer& player;
    bool showsCursor;

    /// Whether it is floor that S cannot reach.
    bool isCutOff(Square square) const {
        if (findings == nullptr || findings->analysis.reachable[square] == Flag::yes) return false;
        // Only squares can be rock. A corridor that is being carved in it now has not been judged yet.
        return findings->grid ||
               (!editSession.maze().isRock(square) && !editSession.history().maze().isRock(square));
    }
};

} // namespace clew
