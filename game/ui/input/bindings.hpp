#pragma once

#include "engine/maze/direction.hpp"
#include "game/ui/host.hpp"
#include "game/ui/input/input.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace clew {

enum class Command : std::uint8_t {
    // Everywhere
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
    newChapter,
    book,
    arrangeChapter,
    ending,
    levelMenu,
    chapterMenu,
    rename,
    openPasted,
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
    wait,
    peek,
    undoToWinnable,
    restart,
    ghost,
    describe,
    swipeRuns,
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
    pieceTool,
    pinTool,
    nextPiece,
    previousPiece,
    solutionOn,
    solutionBack,
    runSolution,
    nextStage,
    previousStage,
    nextBypass,
    testPlayFromStep,
    countPositions,
    tips,
    harder,
    details,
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
    shape,
    generateAgain,
    fillRest,
    resize,
    clear,
    newMaze,
    open,
    save,
    saveAs,
    saveInChapter,
    exportPicture,
    copyText,
    pasteText,
    copyLink,
    download,
    fingerErases,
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
    reseed,
    pseudocode,
    present,
    runAgain,
    distances,
    neighbourOrder,
    ownMaze
};

/// None for a command that is not a move.
constexpr std::optional<Direction> directionOf(Command command) {
    switch (command) {
    case Command::up: return Direction::up;
    case Command::right: return Direction::right;
    case Command::down: return Direction::down;
    case Command::left: return Direction::left;
    default: return std::nullopt;
    }
}

constexpr bool isMove(Command command) {
    return directionOf(command).has_value();
}

enum class Scope : std::uint8_t { menus, play, editor, lab };

class Scopes {
public:
    constexpr Scopes(std::initializer_list<Scope> scopes) {
        for (const Scope scope : scopes) bits_ |= bitOf(scope);
    }

    constexpr bool has(Scope scope) const { return (bits_ & bitOf(scope)) != 0; }

private:
    static constexpr unsigned bitOf(Scope scope) { return 1U << static_cast<unsigned>(scope); }

    unsigned bits_ = 0;
};

/// One row of the table that decides what keys do, and that the help and the key labels are made from.
struct Binding {
    Command command;
    Scopes scopes;
    /// Separated by commas. The first is the one shown. "@W" is the key where a US keyboard has W.
    std::string_view keys;
    std::string_view meaning;   ///< Empty if the help leaves it out.
    std::string_view name = {}; ///< In the settings file. Only a binding with a name can be changed.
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
