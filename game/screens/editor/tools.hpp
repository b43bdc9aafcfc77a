#pragma once

#include "game/model/editing/stroke.hpp"
#include "game/ui/bindings.hpp"

#include <algorithm>
#include <array>

namespace clew {

struct ToolEntry {
    Tool tool;
    Command command;
    const char* name;
    const char* drag;
    const char* rightDrag; ///< Null if the right button does nothing else.
};

inline constexpr auto toolTable = std::to_array<ToolEntry>({
    {Tool::wall, Command::wallTool, "Wall", "Draw walls", "Erase"},
    {Tool::carve, Command::carveTool, "Carve", "Dig a corridor", "Fill it in"},
    {Tool::line, Command::lineTool, "Line", "Draw a line", "Erase a line"},
    {Tool::room, Command::roomTool, "Room", "Build a room", "Clear an area"},
    {Tool::select, Command::selectTool, "Select", "Select", "Deselect"},
    {Tool::start, Command::startTool, "Start", "Move S", nullptr},
    {Tool::finish, Command::finishTool, "Finish", "Move F", nullptr},
    {Tool::landmark, Command::landmarkTool, "Landmark", "Put landmarks", "Remove"},
});

inline const ToolEntry& entryOf(Tool tool) {
    return *std::ranges::find(toolTable, tool, &ToolEntry::tool);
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
