#pragma once

#include "engine/puzzle/move.hpp"
#include "game/model/lab/step_source.hpp"
#include "game/model/level.hpp"
#include "game/ui/input/bindings.hpp"

#include <variant>

// Where a screen can ask to go. Only the router knows what is there.

namespace clew {

struct ToMenu {};

/// With a chapter on show and a level picked out, if they are given. The chapter need not be in the library.
struct ToMap {
    std::filesystem::path folder = {};
    std::filesystem::path file = {};
};

inline ToMap mapShowing(const Source& level) {
    return level.kind == Source::Kind::chapter ? ToMap{level.folder, level.file} : ToMap{};
}

/// Replaces any game that is open. A level with an unfinished run goes on from there.
struct ToPlay {
    std::variant<ListedLevel, LoadedLevel> level;
    Moves opening = {}; ///< Moves that are already made when play begins.
};

/// The next level of a chapter that opens with no question, or the chapter's end if there is none.
struct ToLevelAfter {
    Source level;
};

struct ToLatestRun {};

/// On a file, which need not exist yet, or on an untitled level.
struct ToEditor {
    std::optional<Source> file = {};
};

/// Closes the editor, without asking about unsaved work.
struct OutOfEditor {};

/// Opens a file. With none, the Lab resumes where it was left, or shows a sample maze.
struct ToLab {
    std::optional<Source> file = {};
    std::optional<StepSource> steps = {}; ///< A student's, on that file.
};

/// Play, Edit or Lab, with this level. A screen that is still open on it is returned to as it was.
struct ToTab {
    Scope tab;
    LoadedLevel level;
};

/// Of a chapter or, with no folder, of the campaign.
struct ToEnding {
    std::filesystem::path folder = {};
};

struct ToChapterOrder {
    std::filesystem::path folder;
};

/// Plays a maze file, or the first level of a pack that has not been finished.
struct ToFile {
    std::filesystem::path file;
};

/// The link, the pack, the maze or the code that is on the clipboard.
struct ToPasted {};

struct ToFreePlay {};
struct ToCalendar {};
struct ToSettings {};
struct ToAbout {};
struct ToExit {};

using Destination = std::variant<ToMenu, ToMap, ToPlay, ToLevelAfter, ToLatestRun, ToEditor, OutOfEditor,
                                 ToLab, ToTab, ToEnding, ToChapterOrder, ToFile, ToPasted, ToFreePlay,
                                 ToCalendar, ToSettings, ToAbout, ToExit>;

} // namespace clew
