#include "game/ui/bindings.hpp"

#include <algorithm>
#include <array>

namespace clew {
namespace {

using enum Command;

// The first row that matches wins, so movement comes first: it wins a clash in any layout.
constexpr auto table = std::to_array<Binding>({
    {up, "p", "@W,Up,Pad Up", "Move up", "up"},
    {left, "p", "@A,Left,Pad Left", "Move left", "left"},
    {down, "p", "@S,Down,Pad Down", "Move down", "down"},
    {right, "p", "@D,Right,Pad Right", "Move right", "right"},
    {up, "mel", "Up,Pad Up", ""},
    {down, "mel", "Down,Pad Down", ""},
    {stepBackward, "l", "Left,Pad Left", "Step back (Shift: ten)"},
    {stepForward, "l", "Right,Pad Right", "Step on (Shift: ten)"},
    {left, "me", "Left,Pad Left", ""},
    {right, "me", "Right,Pad Right", ""},

    {hint, "p", "H,Pad Y", "Show or hide the thread", "hint"},
    {nudge, "p", "Shift+H,Pad X", "Hint for one junction", "nudge"},
    {stepBack, "p", "Backspace,Pad B", "Take a step back", "back"},
    {restart, "p", "R,Pad Back", "Restart", "restart"},
    {ghost, "p", "G", "Race your best run", "ghost"},
    {pause, "p", "Esc,Pad Start", "Pause"},

    {useTool, "e", "Space", "Begin or end a stroke"},
    {wallTool, "e", "@1", ""},
    {carveTool, "e", "@2", ""},
    {lineTool, "e", "@3", ""},
    {roomTool, "e", "@4", ""},
    {selectTool, "e", "@5", ""},
    {startTool, "e", "@6", ""},
    {finishTool, "e", "@7", ""},
    {putStart, "e", "S", "Put S on the cursor"},
    {putFinish, "e", "F", "Put F on the cursor"},
    {mirror, "e", "M", "Mirror drawing"},
    {solution, "e", "H", "Show or hide the solution"},
    {undo, "e", "Ctrl+Z", "Undo"},
    {redo, "e", "Ctrl+Y,Ctrl+Shift+Z", "Redo"},
    {selectAll, "e", "Ctrl+A", "Select all"},
    {cut, "e", "Ctrl+X", "Cut"},
    {copy, "e", "Ctrl+C", "Copy"},
    {paste, "e", "Ctrl+V", "Paste"},
    {erase, "e", "Delete,Backspace", "Erase the selection"},
    {flipAcross, "e", "X", "Flip left to right"},
    {flipDown, "e", "Y", "Flip top to bottom"},
    {rotate, "e", "Z", "Rotate"},
    {generate, "el", "G", "Generate a maze"},
    {fillRest, "e", "Shift+G", "Fill the rest"},
    {resize, "e", "Ctrl+R", "Resize"},
    {clear, "e", "Ctrl+Delete,Ctrl+Backspace", "Clear"},
    {newMaze, "e", "Ctrl+N", "New"},
    {open, "el", "Ctrl+O", "Open"},
    {save, "e", "Ctrl+S", "Save"},
    {saveAs, "e", "Ctrl+Shift+S", "Save as"},
    {exportPicture, "e", "Ctrl+E", "Export a picture"},
    {copyText, "e", "Ctrl+Shift+C", "Copy the maze as text"},
    {pasteText, "e", "Ctrl+Shift+V", "Open the clipboard's maze"},

    {playPause, "l", "Space,Pad A", "Play or pause"},
    {rewind, "l", "Home,Pad LB", "Rewind"},
    {toEnd, "l", "End,Pad RB", "Jump to the end"},
    {faster, "l", "+,=", "Faster"},
    {slower, "l", "-", "Slower"},
    {pickFirst, "l", "@1,Pad X", "Choose an algorithm"},
    {pickSecond, "l", "@2", "Choose the second solver"},
    {compare, "l", "C", "One solver or two"},
    {results, "l", "T,Pad Y", "Table of results"},
    {reseed, "l", "N", "Generate again"},
    {solve, "l", "S", "Solve the maze"},

    {zoomIn, "pe", "+,=,Pad RB", "Zoom in"},
    {zoomOut, "pe", "-,Pad LB", "Zoom out"},
    {zoomIn, "l", "Ctrl++,Ctrl+=", "Zoom in"},
    {zoomOut, "l", "Ctrl+-", "Zoom out"},
    {zoomToFit, "pel", "@0", "Fit the window"},
    {testPlay, "e", "P", "Test play"},
    {goPlay, "e", "F2", ""},
    {goPlay, "l", "P,F2", "Play this maze"},
    {goEdit, "pl", "E,F3", "Edit this maze"},
    {goLab, "pe", "L,F4", "Study it in the Lab"},

    {confirm, "me", "Enter,Space,Pad A", ""},
    {cancel, "mel", "Esc,Pad B,Pad Start", "Go back"},
    {nextControl, "m", "Tab", "Next control"},
    {previousControl, "m", "Shift+Tab", "Previous control"},
    {previousPage, "m", "PageUp,Pad LB", "Previous chapter"},
    {nextPage, "m", "PageDown,Pad RB", "Next chapter"},
    {fullScreen, "mpel", "F11", "Full screen"},
    {help, "mpel", "F1", "Help"},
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

#ifdef __APPLE__
constexpr std::string_view controlLabel = "Cmd ";
#else
constexpr std::string_view controlLabel = "Ctrl ";
#endif

} // namespace

std::span<const Binding> bindingTable() {
    return table;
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
    for (const Binding& binding : table) {
        const auto matches = [&](std::string_view chord) { return Chord(chord).matches(key); };
        if (binding.isIn(scope) && std::ranges::any_of(keysOf(binding), matches)) return &binding;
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
    const auto isWanted = [&](const Binding& row) { return row.command == command && row.isIn(scope); };
    const auto found = std::ranges::find_if(bindingTable(), isWanted);
    if (found == bindingTable().end()) return {};

    const std::vector<std::string_view> keys = keysOf(*found);
    if (preferPad && keys.back().starts_with("Pad ")) {
        const auto isButton = [](std::string_view key) { return key.starts_with("Pad "); };
        return std::string(std::ranges::find_if(keys, isButton)->substr(4));
    }
    const Chord chord(keys.front());
    const std::string key(chord.key);
    return std::string(chord.modifiers.control ? controlLabel : "") +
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
        const bool isTab = owner->command == goEdit || owner->command == goLab; // each has a second key
        const bool canSwap = !owner->name.empty() && Chord(keysOf(*owner).front()).matches(wanted) &&
                             (!isMove(owner->command) || Chord(ours).modifiers == Modifiers{});
        if (!isTab && !canSwap) return std::nullopt;
        if (canSwap) changes[std::string(owner->name)] = ours;
    }
    // Shift on the new move key will run, so whatever had that goes along to the old key.
    if (const Binding* owner = exactMatch({key.name, key.position, {.shift = true}}, Scope::play);
        bindsMove && owner != nullptr) {
        changes[std::string(owner->name)] = "Shift+" + ours;
    }
    changes[std::string(binding.name)] = bindsMove ? '@' + key.position
                                                   : std::string(key.modifiers.control ? "Ctrl+" : "") +
                                                         (key.modifiers.shift ? "Shift+" : "") + key.name;
    // A move can still win over the new key, and then it would be dead.
    if (Bindings(changes, host_).commandFor(wanted, Scope::play) != binding.command) return std::nullopt;
    return changes;
}

} // namespace clew
