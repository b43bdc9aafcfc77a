#pragma once

#include "game/screens/editor/editor_state.hpp"

namespace clew {

/// What can be done with the selection and the clipboard. In a large maze it is done on another thread.
class SelectionCommands {
public:
    SelectionCommands(Context& context, EditorState& state) : context_(context), state_(state) {}

    /// False if the command is not one of these. A paste begins with its top left at `pasteAt`.
    bool obey(Command command, Square pasteAt);
    void move(Square offset);

    /// The paste in hand, if there is one, becomes part of the level.
    void putPasteDown();
    /// The same, but done before it returns, for a command that is to act on what is seen.
    void putPasteDownAtOnce();

private:
    EditSession& editSession() { return state_.editSession(); }
    void rearrange(const std::string& subject, const std::function<Rearrangement(const SelectedPart&)>& how);
    void reorient(Reorientation reorientation);
    void paste(Square at);

    Context& context_;
    EditorState& state_;
};

} // namespace clew
