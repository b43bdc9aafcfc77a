#pragma once

#include "game/model/editing/edit_session.hpp"
#include "game/model/editing/inspector.hpp"
#include "game/ui/widgets/controls.hpp"
#include "game/view/camera.hpp"
#include "game/view/scenery/scene.hpp"

namespace clew {

/// Smaller squares have no room for marks.
inline constexpr double leastSizeForDetail = 12;

struct EditorView {
    const EditSession& editSession;
    const Scene& scene;
    const Inspector::Findings* findings;
    bool showsSolution;

    std::optional<MazePoint> hover;
    const SolutionPlayer& player;
    bool showsCursor;

    /// Whether it is floor that S cannot reach.
    bool isCutOff(Square square) const;
};

/// The maze with its solution, its unreachable squares, the selection, and what a click would do.
void drawEditorView(Canvas& canvas, const Projection& view, const EditorView& editor);

/// A mark on each piece that a win can skip. A click on it plays that win, if there are `controls`: it is too
/// small for a finger.
void drawBypassMarks(Canvas& canvas, Controls* controls, const Projection& view, Inspector& inspector);

} // namespace clew
