#pragma once

#include "game/model/editing/edit_session.hpp"
#include "game/model/editing/inspector.hpp"
#include "game/view/camera.hpp"
#include "game/view/scenery/scene.hpp"

namespace clew {

struct EditorView {
    const EditSession& editSession;
    const Scene& scene;
    const Inspector::Findings* findings;
    bool showsSolution;

    std::optional<MazePoint> hover;
    std::optional<Position> position; ///< Of the solution, while it is being played.
};

/// The maze with its solution, its unreachable squares, the selection, and what a click would do.
void drawEditorView(Canvas& canvas, const Projection& view, const EditorView& editor);

} // namespace clew
