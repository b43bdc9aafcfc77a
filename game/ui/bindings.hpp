#pragma once

#include "game/ui/host.hpp"
#include "game/ui/input.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace clew {

enum class Command : std::uint8_t {
    // Everywhere. The first four are in the order of Direction.
    up,
    right,
    down,
    left,
    confirm,
    cancel,
    help,
    fullScreen,
    nextControl,
    previousControl,
    previousPage,
    nextPage,
    // On a maze
    zoomIn,
    zoomOut,
    zoomToFit,
    goPlay,
    goEdit,
    goLab,
    // Play
    hint,
    nudge,
    stepBack,
    restart,
    ghost,
    pause,
    // Editor
    testPlay,
    useTool,
    wallTool,
    carveTool,
    lineTool,
    roomTool,
    selectTool,
    startTool,
    finishTool,
    putStart,
    putFinish,
    mirror,
    solution,
    undo,
    redo,
    selectAll,
    cut,
    copy,
    paste,
    erase,
    flipAcross,
    flipDown,
    rotate,
    generate,
    fillRest,
    resize,
    clear,
    newMaze,
    open,
    save,
    saveAs,
    exportPicture,
    copyText,
    pasteText,
    // Lab
    playPause,
    stepForward,
    stepBackward,
    rewind,
    toEnd,
    faster,
    slower,
    pickFirst,
    pickSecond,
    compare,
    results,
    solve,
    reseed
};

constexpr bool isMove(Command command) {
    return command <= Command::left;
}

enum class Scope : std::uint8_t { menus, play, editor, lab };

/// One row of the table that decides what keys do, and that the help and the key labels are made from.
struct Binding {
    Command command;
    std::string_view scopes; ///< The first letter of each scope that has it.
    /// Separated by commas. The first is the one shown. "@W" is the key where a US keyboard has W.
    std::string_view keys;
    std::string_view meaning;   ///< Empty if the help leaves it out.
    std::string_view name = {}; ///< In the settings file. Only a binding with a name can be changed.

    bool isIn(Scope scope) const {
        return scopes.find("mpel"[static_cast<int>(scope)]) != std::string_view::npos;
    }
};

std::span<const Binding> bindingTable();

/// The user's changes: for a binding's name, the key that replaces its first.
using KeyChanges = std::map<std::string, std::string>;

/// The table as the user has changed it.
class Bindings {
public:
    Bindings(const KeyChanges& changes, Host& host) : changes_(changes), host_(host) {}

    std::optional<Command> commandFor(const KeyDown& key, Scope scope) const;

    /// The first key, as the user's keyboard has it: "Ctrl Z". Or the controller's button, if it has one.
    std::string label(Command command, Scope scope, bool preferPad = false) const;

    /// The changes that give `key` to `binding`. A binding that had the key gets this one's old key.
    /// None if the key has a job in play that cannot be changed.
    std::optional<KeyChanges> rebound(const Binding& binding, const KeyDown& key) const;

private:
    std::vector<std::string_view> keysOf(const Binding& binding) const;
    const Binding* exactMatch(const KeyDown& key, Scope scope) const;

    const KeyChanges& changes_;
    Host& host_;
};

} // namespace clew
