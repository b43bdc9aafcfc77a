#include "game/screens/editor/key_hints.hpp"

#include "game/screens/editor/tools.hpp"

namespace clew {

std::vector<KeyHint> keyHintsOf(const EditorState& state, bool pointerHasStroke) {
    const EditSession& editSession = state.editSession();
    const ToolEntry& tool = entryOf(editSession.tool, editSession.history().level());
    std::vector<KeyHint> all;
    if (editSession.stroke() && !pointerHasStroke) {
        all = {{{}, tool.drag, "Arrows"}, {Command::useTool, "End the stroke"}};
    } else if (editSession.isPasting()) {
        all = {{{}, "Put it down", "Click"}, {Command::useTool, "The same"}, {{}, "Move it", "Arrows"}};
    } else if (editSession.lonePortal()) {
        all = {{{}, "Put its twin", "Click"}, {Command::useTool, "The same, at the cursor"}};
    } else if (editSession.tool == Tool::piece) {
        all = {{{}, std::string(infoOf(editSession.piece).name), "Click"},
               {{}, tool.rightDrag, "Right click"},
               {Command::nextPiece, "Next piece"},
               {Command::testPlay, "Test play"},
               {Command::runSolution, "Play the solution"},
               {Command::undo, "Undo"},
               {Command::save, "Save"}};
    } else if (editSession.tool == Tool::pin) {
        all = {{{}, "Pin or unpin", "Click"},
               {Command::useTool, "Pin a square"},
               {{}, "Pin a wall", "Shift Arrow"},
               {Command::harder, "Make it harder"}};
    } else if (!editSession.selection().empty()) {
        all = {{Command::cut, "Cut"},       {Command::copy, "Copy"},
               {Command::paste, "Paste"},   {Command::flipAcross, "Flip"},
               {Command::rotate, "Rotate"}, {Command::flipDown, "Flip down"},
               {Command::erase, "Erase"},   {Command::generateAgain, "New maze here"},
               {{}, "Add", "Shift Drag"}};
    } else {
        all = {{{}, tool.drag, "Drag"},
               {Command::testPlay, "Test play"},
               {{}, "Toggle a wall", "Shift Arrow"},
               {Command::solution, state.showsSolution ? "Hide solution" : "Solution"},
               {Command::undo, "Undo"},
               {Command::save, "Save"}};
        if (tool.rightDrag != nullptr) all.insert(all.begin() + 1, {{}, tool.rightDrag, "Right drag"});
        if (editSession.history().level().graph && editSession.tool == Tool::wall) {
            std::erase_if(all, [](const KeyHint& hint) { return hint.key == "Shift Arrow"; });
            all.insert(all.begin() + 3, {{Command::nextPiece, "Next side"}, {Command::useTool, "Toggle it"}});
        }
        if (state.clipboard && editSession.tool == Tool::select)
            all.insert(all.begin() + 1, {Command::paste, "Paste"});
    }
    if (!state.inspector.bypasses().empty() && !editSession.stroke() && !editSession.isPasting())
        all.insert(all.begin() + 1, {Command::nextBypass, "Bypass"});
    all.push_back({Command::cancel, editSession.isPasting() ? "Drop it" : "Back"});
    all.push_back({Command::help, "Help"});
    return all;
}

} // namespace clew
