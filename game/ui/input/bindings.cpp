#include "game/ui/input/bindings.hpp"

#include <algorithm>
#include <array>

namespace clew {
namespace {

using enum Command;
using enum Scope;

// The first row that matches wins, so movement comes first: it wins a clash in any layout.
constexpr auto defaults = std::to_array<Binding>({
    {up, {play}, "@W,Up,Keypad 8,Pad Up", "Move up", "up"},
    {left, {play}, "@A,Left,Keypad 4,Pad Left", "Move left", "left"},
    {down, {play}, "@S,Down,Keypad 2,Pad Down", "Move down", "down"},
    {right, {play}, "@D,Right,Keypad 6,Pad Right", "Move right", "right"},
    {up, {menus, editor, lab}, "Up,Keypad 8,Pad Up", ""},
    {down, {menus, editor, lab}, "Down,Keypad 2,Pad Down", ""},
    {stepBackward, {lab}, "Left,PageUp,Keypad 4,Pad Left", "Step back (Shift: ten)"},
    {stepForward, {lab}, "Right,PageDown,Keypad 6,Pad Right", "Step forward (Shift: ten)"},
    {left, {menus, editor}, "Left,Keypad 4,Pad Left", ""},
    {right, {menus, editor}, "Right,Keypad 6,Pad Right", ""},

    {hint, {play}, "H,Pad Y", "Show or hide the hint", "hint"},
    {nudge, {play}, "Shift+H,Pad X", "A smaller hint", "nudge"},
    {stepBack, {play}, "Backspace,Pad B", "Undo a move", "back"},
    {restart, {play}, "R,Pad Back", "Restart", "restart"},
    {ghost, {play}, "G", "Race your best run", "ghost"},
    {Command::wait, {play}, "Space,Keypad 5,Pad A", "Wait for the Minotaur", "wait"},
    {peek, {play}, "@Q", "Hold, and move, to see his reply", "peek"},
    {redo, {play}, "Y,Ctrl+Y,Ctrl+Shift+Z", "Redo", "redo"},
    {describe, {play}, "B", "Describe to a screen reader", "describe"},
    // These come after the keys that can be changed, so a user who has bound Z or Enter keeps that binding.
    {stepBack, {play}, "Z,Ctrl+Z", ""},
    {undoToWinnable, {play}, "Enter", ""},
    {pause, {play}, "Esc,Pad Start", "Pause"},

    // Before the digits, since some layouts have "+" or "-" on a digit's key.
    {zoomIn, {play, editor}, "+,=,Pad RB", "Zoom in"},
    {zoomOut, {play, editor}, "-,Pad LB", "Zoom out"},

    {useTool, {editor}, "Space", "Begin or end a stroke"},
    {wallTool, {editor}, "@1", ""},
    {carveTool, {editor}, "@2", ""},
    {lineTool, {editor}, "@3", ""},
    {roomTool, {editor}, "@4", ""},
    {selectTool, {editor}, "@5", ""},
    {startTool, {editor}, "@6", ""},
    {finishTool, {editor}, "@7", ""},
    {pieceTool, {editor}, "@8", ""},
    {pinTool, {editor}, "@9", ""},
    {nextPiece, {editor}, "Tab", "Next piece (Shift: back)"},
    {previousPiece, {editor}, "Shift+Tab", ""},
    {solutionOn, {editor}, "N", "Solution step (Shift: back)"},
    {solutionBack, {editor}, "Shift+N", ""},
    {runSolution, {editor}, "R", "Play a puzzle's solution"},
    {nextStage, {editor}, "J,PageDown", "Solution stage (Shift: back)"},
    {previousStage, {editor}, "Shift+J,PageUp", ""},
    {nextBypass, {editor}, "B", "Play the next bypass"},
    {countPositions, {editor}, "C", "Count a puzzle's positions"},
    {harder, {editor}, "Shift+H", "Make it harder"},
    {details, {editor}, "T", "Title and rules (Shift: tips)"},
    {tips, {editor}, "Shift+T", ""},
    {putStart, {editor}, "S", "Put S on the cursor"},
    {putFinish, {editor}, "F", "Put F on the cursor"},
    {mirror, {editor}, "M", "Mirror drawing"},
    {solution, {editor}, "H", "Show or hide the solution"},
    {undo, {editor}, "Ctrl+Z", "Undo"},
    {redo, {editor}, "Ctrl+Y,Ctrl+Shift+Z", "Redo"},
    {selectAll, {editor}, "Ctrl+A", "Select all"},
    {cut, {editor}, "Ctrl+X", "Cut"},
    {copy, {editor}, "Ctrl+C", "Copy"},
    {paste, {editor}, "Ctrl+V", "Paste"},
    {erase, {editor}, "Delete,Backspace", "Erase the selection"},
    {flipAcross, {editor}, "X", "Flip left to right"},
    {flipDown, {editor}, "Y", "Flip top to bottom"},
    {rotate, {editor}, "Z", "Rotate"},
    {generate, {editor, lab}, "G", "Generate a maze"},
    {shape, {editor}, "W", "Maze in a shape or word"},
    {generateAgain, {editor}, "A", "Generate again"},
    {fillRest, {editor}, "Shift+G", "Fill the rest"},
    {resize, {editor}, "Ctrl+R,Shift+R", "Resize"},
    {clear, {editor}, "Ctrl+Delete,Ctrl+Backspace", "Clear"},
    {newMaze, {editor}, "Ctrl+N,Shift+B", "New"},
    {open, {editor, lab}, "Ctrl+O", "Open"},
    {save, {editor}, "Ctrl+S", "Save"},
    {saveAs, {editor}, "Ctrl+Shift+S", "Save as"},
    {saveInChapter, {editor}, "Ctrl+K,Shift+K", "Save in a chapter"},
    {exportPicture, {editor}, "Ctrl+E,Shift+E", "Export a picture"},
    {copyText, {editor}, "Ctrl+Shift+C,Shift+C", "Copy the maze as text"},
    {pasteText, {editor}, "Ctrl+Shift+V", "Open the clipboard's maze"},

    {playPause, {lab}, "Space,Pad A", "Play or pause"},
    {rewind, {lab}, "Home,Pad LB", "Rewind"},
    {toEnd, {lab}, "End,Pad RB", "Jump to the end"},
    {faster, {lab}, "+,=", "Faster"},
    {slower, {lab}, "-", "Slower"},
    {pickFirst, {lab}, "@1,Pad X", "Choose an algorithm"},
    {pickSecond, {lab}, "@2", "Choose the second solver"},
    {compare, {lab}, "C", "Show one solver or two"},
    {results, {lab}, "T,Pad Y", "Table of results"},
    {reseed, {lab}, "N", "Generate again"},
    {solve, {lab}, "S", "Solve the maze"},
    {pseudocode, {lab}, "A", "Show or hide the algorithm"},
    {present, {lab}, "F5,V,Pad Back", "Present to a class"},
    {distances, {lab}, "D", "Distances, or the order of visits"},
    {neighbourOrder, {lab}, "O", "Choose the order of neighbours"},
    {ownMaze, {lab}, "B", "Back to your maze"},
    {runAgain, {lab}, "R", "Run your solver again"},

    {zoomIn, {lab}, "Ctrl++,Ctrl+=,]", "Zoom in"},
    {zoomOut, {lab}, "Ctrl+-,[", "Zoom out"},
    // With Ctrl held, no desktop says what a key would type, so the places of a US keyboard work too.
    {zoomIn, {lab}, "Ctrl+@=", ""},
    {zoomOut, {lab}, "Ctrl+@-", ""},
    {zoomToFit, {play, editor, lab}, "@0", "Fit the window"},
    {testPlay, {editor}, "P", "Test play (Shift: from this step)"},
    {testPlayFromStep, {editor}, "Shift+P", ""},
    {goPlay, {editor}, "F2", ""},
    {goPlay, {lab}, "P,F2", "Play this maze"},
    {goEdit, {play, lab}, "E,F3", "Edit this maze"},
    {goLab, {play, editor}, "L,F4", "Study it in the Lab"},

    {confirm, {menus, editor}, "Enter,Space,Pad A", ""},
    {cancel, {menus, editor, lab}, "Esc,Pad B,Pad Start", "Go back"},
    {nextControl, {menus}, "Tab", ""},
    {previousControl, {menus}, "Shift+Tab", ""},
    {previousPage, {menus}, "PageUp,Pad LB", "Previous chapter"},
    {nextPage, {menus}, "PageDown,Pad RB", "Next chapter"},
    {newChapter, {menus}, "N,Pad Y", "New chapter"},
    {book, {menus}, "B", "Make a book of the chapter"},
    {arrangeChapter, {menus}, "A,Pad X", "Arrange, or keep, the chapter"},
    {ending, {menus}, "E,Pad Back", "See its ending again"},
    {rewind, {menus}, "Home", "The chapter's first level"},
    {toEnd, {menus}, "End", "The chapter's last level"},
    {levelMenu, {menus}, "M", "The menu of your level"},
    {chapterMenu, {menus}, "C", "The menu of the chapter"},
    {Command::rename, {menus}, "F2", "Rename your level"},
    {erase, {menus}, "Delete", "Delete your level"},
    {undo, {menus}, "Ctrl+Z", "Undo a deletion"},
    {Command::openPasted, {menus, play, lab}, "Ctrl+V", "Paste a link, pack, maze or code"},
    {fullScreen, {menus, play, editor, lab}, "F11", "Full screen"},
    {help, {menus, play, editor, lab}, "F1,?,Shift+/", "Help"},
});

struct Chord {
    Modifiers modifiers;
    bool byPosition = false;
    std::string_view key;

    explicit Chord(std::string_view text) : key(text) {
        modifiers.control = dropPrefix("Ctrl+");
        modifiers.shift = dropPrefix("Shift+");
        byPosition = dropPrefix("@");
    }

    bool dropPrefix(std::string_view prefix) {
        const bool present = key.size() > prefix.size() && key.starts_with(prefix);
        if (present) key.remove_prefix(prefix.size());
        return present;
    }

    bool matches(const KeyDown& pressed) const {
        return modifiers == pressed.modifiers && key == (byPosition ? pressed.position : pressed.name);
    }
};

} // namespace

std::span<const Binding> bindingTable() {
    return defaults;
}

std::vector<std::string_view> Bindings::keysOf(const Binding& binding) const {
    std::vector<std::string_view> keys;
    for (std::string_view rest = binding.keys; !rest.empty();) {
        keys.push_back(rest.substr(0, rest.find(',')));
        rest.remove_prefix(std::min(rest.size(), keys.back().size() + 1));
    }
    const auto changed = changes_.find(std::string(binding.name));
    if (!binding.name.empty() && changed != changes_.end()) keys.front() = changed->second;
    return keys;
}

const Binding* Bindings::exactMatch(const KeyDown& key, Scope scope) const {
    for (const Binding& binding : defaults) {
        const auto matches = [&](std::string_view chord) { return Chord(chord).matches(key); };
        if (binding.scopes.has(scope) && std::ranges::any_of(keysOf(binding), matches)) return &binding;
    }
    return nullptr;
}

std::optional<Command> Bindings::commandFor(const KeyDown& key, Scope scope) const {
    // Shift or Ctrl on a move is still that move, and some layouts need Shift to type "+".
    KeyDown bare = key;
    bare.modifiers = {};
    const Binding* plain = exactMatch(bare, scope);
    if (plain != nullptr && isMove(plain->command) && (scope == Scope::editor || !key.modifiers.control))
        return plain->command;

    KeyDown unshifted = key;
    unshifted.modifiers.shift = false;
    for (const Binding* found : {exactMatch(key, scope), exactMatch(unshifted, scope)}) {
        if (found != nullptr) return found->command;
    }
    return std::nullopt;
}

std::string Bindings::label(Command command, Scope scope, bool preferPad) const {
    const auto isWanted = [&](const Binding& row) { return row.command == command && row.scopes.has(scope); };
    const auto found = std::ranges::find_if(bindingTable(), isWanted);
    if (found == bindingTable().end()) return {};

    const std::vector<std::string_view> keys = keysOf(*found);
    if (preferPad && keys.back().starts_with("Pad ")) {
        const auto isButton = [](std::string_view key) { return key.starts_with("Pad "); };
        return std::string(std::ranges::find_if(keys, isButton)->substr(4));
    }
    const auto reachesUs = [this](std::string_view key) {
        return host_.browser() == nullptr || !host_.browser()->keeps(Chord(key).key, Chord(key).modifiers);
    };
    const auto usable = std::ranges::find_if(keys, reachesUs);
    const Chord chord(usable != keys.end() ? *usable : keys.front());
    const std::string key(chord.key);
    return (chord.modifiers.control ? std::string(host_.controlKey()) + ' ' : "") +
           (chord.modifiers.shift ? "Shift " : "") + (chord.byPosition ? host_.keyAt(key) : key);
}

std::optional<KeyChanges> Bindings::rebound(const Binding& binding, const KeyDown& key) const {
    // A move is bound by position and with no modifier, which leaves Shift free to run.
    const bool bindsMove = isMove(binding.command);
    KeyDown wanted = key;
    if (bindsMove) wanted.modifiers = {};
    if (key.name.starts_with("Pad ")) return std::nullopt;

    KeyChanges changes = changes_;
    const std::string ours(keysOf(binding).front());
    if (const Binding* owner = exactMatch(wanted, Scope::play); owner != nullptr && owner != &binding) {
        // These may lose the key, since each has another key or is one that a player can do without.
        const bool givesWay = owner->command == goEdit || owner->command == goLab || owner->meaning.empty();
        const bool canSwap = !owner->name.empty() && Chord(keysOf(*owner).front()).matches(wanted) &&
                             (!isMove(owner->command) || Chord(ours).modifiers == Modifiers{});
        if (!givesWay && !canSwap) return std::nullopt;
        if (canSwap) changes[std::string(owner->name)] = ours;
    }
    // Shift with the new move key will mean "run", so a command that had it moves to Shift with the old key.
    if (const Binding* owner = exactMatch({key.name, key.position, {.shift = true}}, Scope::play);
        bindsMove && owner != nullptr) {
        changes[std::string(owner->name)] = "Shift+" + ours;
    }
    changes[std::string(binding.name)] = bindsMove ? '@' + key.position
                                                   : std::string(key.modifiers.control ? "Ctrl+" : "") +
                                                         (key.modifiers.shift ? "Shift+" : "") + key.name;
    // Refuse the key if a move would match it first, since the binding would then never work.
    if (Bindings(changes, host_).commandFor(wanted, Scope::play) != binding.command) return std::nullopt;
    return changes;
}

} // namespace clew
