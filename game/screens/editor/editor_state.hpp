#pragma once

#include "game/model/editing/inspector.hpp"
#include "game/screens/editor/document.hpp"
#include "game/ui/input/bindings.hpp"
#include "game/ui/widgets/controls.hpp"

namespace clew {

/// What a drag does in the touch layout, which has no right button and no Shift to say so.
enum class DragMode : std::uint8_t { usual, erases, addsToSelection };

/// What the parts of the editor share.
struct EditorState {
    explicit EditorState(Context& context) : document(context) {}

    Document document;
    Inspector inspector;
    std::optional<SelectedPart> clipboard;
    DragMode dragMode = DragMode::usual;
    bool showsSolution = true;

    EditSession& editSession() { return document.editSession(); }
    const EditSession& editSession() const { return document.editSession(); }
    /// The board shows a moment of a win, and not the level as it starts.
    bool isShowingWin() const {
        return inspector.player().position() || inspector.player().playing() ||
               inspector.bypassOnShow() != nullptr;
    }
};

/// A button does what this says that its key does.
using CommandActions = std::function<Action(Command)>;

/// What the editor's buttons can ask of its screen.
struct EditorActions {
    CommandActions of;
    std::function<void(Piece)> choosePiece;
    std::function<void(int)> setThread; ///< A length of 0 is no thread.
    std::function<void(Direction)> moveSelection;
    Action leave;
};

} // namespace clew
