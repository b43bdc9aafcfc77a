#pragma once

#include "game/screens/editor/button_sheet.hpp"
#include "game/screens/editor/editor_state.hpp"

namespace clew {

/// Which buttons the touch layout offers, as the editor now stands. It knows nothing of where they go.
class TouchMenus {
public:
    TouchMenus(Ui& ui, EditorState& state, EditorActions actions)
        : ui_(ui), state_(state), actions_(std::move(actions)) {}

    /// Each has no more buttons than `room`. What is left out is in a sheet.
    std::vector<TouchButton> dock(std::size_t room) const;
    std::vector<TouchButton> options(std::size_t room) const;

    Action leave() const { return actions_.leave; }
    TouchButton save() const { return button("Save", Command::save); }
    TouchButton testPlay() const { return button("Test play", Command::testPlay, Icon::play); }
    TouchButton menu() const { return {"Menu", opens(&TouchMenus::menuSheet)}; }
    Action openAnalysis() const { return opens(&TouchMenus::analysisSheet); }

private:
    const Level& level() const { return state_.editSession().history().level(); }
    TouchButton button(std::string label, Command command, std::optional<Icon> icon = {}) const;
    TouchButton toolButton(Tool tool) const;
    TouchButton mirrorButton() const;
    TouchButton pasteButton() const;
    Action opens(SheetContents (TouchMenus::*contents)() const) const;

    std::vector<TouchButton> playerDock() const;
    std::vector<TouchButton> playerOptions() const;
    std::vector<TouchButton> toolOptions() const;
    std::vector<TouchButton> selectionButtons() const;

    SheetContents toolSheet() const;
    SheetContents pieceSheet() const;
    SheetContents selectionSheet() const;
    SheetContents threadSheet() const;
    SheetContents analysisSheet() const;
    SheetContents menuSheet() const;

    Ui& ui_;
    EditorState& state_;
    EditorActions actions_;
};

} // namespace clew
