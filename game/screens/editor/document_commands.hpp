#pragma once

#include "game/screens/editor/editor_state.hpp"
#include "game/screens/editor/generator_dialogs.hpp"

namespace clew {

/// The commands that act on the whole level or its file, most of them through a dialog.
class DocumentCommands {
public:
    DocumentCommands(Context& context, EditorState& state)
        : context_(context), state_(state), generatorDialogs_(context, state.document) {}

    /// False if the command is not one of these.
    bool obey(Command command);

private:
    void copyAsText();

    Context& context_;
    EditorState& state_;
    GeneratorDialogs generatorDialogs_;
};

} // namespace clew
