#pragma once

#include "engine/formats/reading.hpp"
#include "game/screens/app.hpp"
#include "game/system/task.hpp"

#include <filesystem>
#include <memory>

namespace clew {

/// Work that may run on another thread, and so touches nothing of the game's. It returns what to do with
/// its result, and that runs on the game's own thread.
using Work = std::function<Action(const Progress&)>;

/// If the work takes more than a moment, a card shows its progress and offers to cancel it.
/// If it throws, a message names `subject` and the cause.
void runWork(App& app, const std::string& subject, Effort effort, Work work);

struct Loaded {
    std::shared_ptr<const Maze> maze;
    Action use;
};
using Loader = std::function<Loaded(std::optional<HeaderOrder>, const Progress&)>;

/// Work that reads a maze. If it can be read in two ways, the user sees both and chooses.
void runLoader(App& app, const std::string& subject, Effort effort, Loader loader);

Effort effortToRead(const std::filesystem::path& file);

} // namespace clew
