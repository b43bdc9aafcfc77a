#pragma once

#include "game/model/editing/stroke.hpp"
#include "game/ui/drawing/shapes.hpp"
#include "game/ui/input/bindings.hpp"

#include <algorithm>
#include <array>

namespace clew {

struct ToolEntry {
    Tool tool;
    Command command;
    const char* name;
    const char* drag;
    const char* rightDrag; ///< Null if the right button does nothing else.
    Icon icon;
    const char* tip;
    const char* byTouch;
    const char* erasingByTouch = "";
};

inline constexpr auto toolTable = std::to_array<ToolEntry>({
    {Tool::wall, Command::wallTool, "Wall", "Draw walls", "Erase", Icon::wall,
     "Drag along the lines to build walls. The right button takes them away.",
     "Drag along the lines to build walls.", "Drag along walls to take them away."},
    {Tool::carve, Command::carveTool, "Carve", "Dig a corridor", "Fill it in", Icon::carve,
     "Drag through squares to dig a corridor. The right button fills it in.",
     "Drag through squares to dig a corridor.", "Drag through squares to fill them in."},
    {Tool::line, Command::lineTool, "Line", "Draw a line", "Erase a line", Icon::line,
     "Drag a straight wall from one point to another.", "Drag out a straight wall.",
     "Drag out a line to erase."},
    {Tool::room, Command::roomTool, "Room", "Build a room", "Clear an area", Icon::room,
     "Drag out a room with walls round it. The right button clears an area.",
     "Drag out a room with walls round it.", "Drag out an area to clear."},
    {Tool::select, Command::selectTool, "Select", "Select", "Deselect", Icon::select,
     "Drag over squares to move, turn, copy or erase them.", "Drag over squares to select them.",
     "Drag over squares to deselect them."},
    {Tool::start, Command::startTool, "Start", "Move S", nullptr, Icon::target,
     "Click where the ball is to begin.", "Tap where the ball is to begin."},
    {Tool::finish, Command::finishTool, "Finish", "Move F", nullptr, Icon::flag,
     "Click where the ball must get to.", "Tap where the ball must get to."},
    {Tool::piece, Command::pieceTool, "Pieces", "Put pieces", "Remove", Icon::key,
     "Put down the Minotaur, keys, doors, gates, ice, arrows, portals, pegs and bridges, and set the "
     "thread.",
     "Tap a square to put the piece on it.", "Tap a piece to take it away."},
    {Tool::pin, Command::pinTool, "Pin", "Pin a wall or a piece", "Unpin", Icon::diamond,
     "Click a wall or a square, and Make it harder leaves it as it is.",
     "Tap a wall or a square, and Make it harder leaves it alone.", "Tap a pin to take it out."},
});

/// Those of a round or hexagonal maze.
inline constexpr auto cellToolTable = std::to_array<ToolEntry>({
    {Tool::wall, Command::wallTool, "Wall", "Draw walls", "Erase", Icon::wall,
     "Click a wall to open or close it. Drag along the lines to build walls, or with the right button to "
     "take them away.",
     "Tap a wall to open or close it, or drag to build walls.", "Drag along walls to take them away."},
    {Tool::carve, Command::carveTool, "Carve", "Dig a corridor", "Fill it in", Icon::carve,
     "Drag through cells to dig a corridor. The right button fills it in.",
     "Drag through cells to dig a corridor.", "Drag through cells to fill them in."},
    *std::ranges::find(toolTable, Tool::start, &ToolEntry::tool),
    *std::ranges::find(toolTable, Tool::finish, &ToolEntry::tool),
});

inline std::span<const ToolEntry> toolsFor(const Level& level) {
    return level.graph ? std::span<const ToolEntry>(cellToolTable) : toolTable;
}

/// It must be one of that level's.
inline const ToolEntry& entryOf(Tool tool, const Level& level) {
    return *std::ranges::find(toolsFor(level), tool, &ToolEntry::tool);
}

/// What makes or changes the whole maze at once.
struct JobEntry {
    const char* name;
    Command command;
    Icon icon;
    const char* tip;
};

inline constexpr auto jobTable = std::to_array<JobEntry>({
    {"Fill the rest", Command::fillRest, Icon::fill,
     "Grows a maze round the corridors that you have carved."},
    {"Generate…", Command::generate, Icon::die,
     "Makes a new maze in place of this one, or of the selection."},
    {"Shape…", Command::shape, Icon::star, "Makes a maze in a shape, a word or a picture."},
    {"Resize…", Command::resize, Icon::resize, "Adds or takes away rows and columns."},
    {"Clear", Command::clear, Icon::cross, "Takes every wall away. Undo brings them back."},
});

/// The commands of a file, for a menu that has Save beside it.
struct FileEntry {
    const char* name;
    Command command;
    bool needsBrowser = false;
};

inline constexpr auto fileTable = std::to_array<FileEntry>({
    {"New…", Command::newMaze},
    {"Open…", Command::open},
    {"Save as…", Command::saveAs},
    {"Save in a chapter…", Command::saveInChapter},
    {"Export…", Command::exportPicture},
    {"Copy text", Command::copyText},
    {"Download", Command::download, true},
    {"Copy link", Command::copyLink, true},
});

inline Piece pieceAfter(Piece piece, int step) {
    const std::span<const Piece> pieces = palette();
    const auto now = std::ranges::find(pieces, piece) - pieces.begin();
    return pieces[static_cast<std::size_t>((now + step + std::ssize(pieces)) % std::ssize(pieces))];
}

struct MirrorEntry {
    Mirror mirror;
    const char* symbol;
    Mirror next;
};

inline constexpr auto mirrorTable = std::to_array<MirrorEntry>({
    {Mirror::off, "Off", Mirror::leftRight},
    {Mirror::leftRight, "↔", Mirror::topBottom},
    {Mirror::topBottom, "↕", Mirror::both},
    {Mirror::both, "↔ ↕", Mirror::off},
});

inline const MirrorEntry& entryOf(Mirror mirror) {
    return *std::ranges::find(mirrorTable, mirror, &MirrorEntry::mirror);
}

} // namespace clew
