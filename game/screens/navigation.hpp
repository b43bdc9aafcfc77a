#pragma once

#include "game/model/level.hpp"
#include "game/screens/app.hpp"

#include <filesystem>
#include <optional>

// The ways from one screen to another. There is at most one editor on the stack, and nothing closes it
// without going through leaveThen().

namespace clew {

/// What the command line asked for.
struct Launch {
    std::filesystem::path file;
    std::optional<HeaderOrder> header;
    bool edit = false;
    bool lab = false;
};

/// Opens the menu, and over it whatever was asked for.
void begin(App& app, const Launch& launch);

/// Reads the level's maze if need be and plays it, in place of any game that is open. With a saved run,
/// it goes on from there.
void startPlaying(App& app, const LoadedLevel& level, std::optional<SavedRun> saved = {});
void continueSavedRun(App& app);
/// The level after this one in the library.
std::optional<LoadedLevel> levelAfter(App& app, const LoadedLevel& level);

/// The Play, Edit and Lab tabs. A screen that is still open on the same maze is returned to as it was.
void switchTo(App& app, Scope tab, const LoadedLevel& level);
void openEditor(App& app);
/// It does not ask. A game below it whose file was edited begins again on the new maze.
void closeEditor(App& app);
/// On a file, or with an empty path, on a maze to begin with.
void openLab(App& app, const std::filesystem::path& file = {}, std::optional<HeaderOrder> header = {});
void openDropped(App& app, const std::filesystem::path& file);

/// Asks about unsaved edits, if there are any, and then acts.
void leaveThen(App& app, const Action& action);
void goToMenu(App& app);
/// With this level picked out, if it is there.
void goToLevels(App& app, const std::filesystem::path& current = {});

} // namespace clew
